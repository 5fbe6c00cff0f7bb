import { Counter } from '../../perf/index.ts';
import type { IntrinsicWidths } from '../core/constraint-space.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { widthContributions } from '../core/widths.ts';
import type { Box } from '../tree/box.ts';
import { PieceKind } from './content.ts';
import type { Line } from './line.ts';
import { Paragraph } from './paragraph.ts';

/** The widest line when every opportunity is taken, and when none is. https://drafts.csswg.org/css-sizing/#block-intrinsic */
export function paragraphWidths(box: Box, height: number | null, pass: LayoutPass): IntrinsicWidths {
  const { host } = pass;
  const container = box.parent as Box;
  // https://quirks.spec.whatwg.org/#the-table-cell-width-calculation-quirk
  const joinsImages = host.mode === 'quirks' && container.kind === 'table-cell' && container.style.size.width === 'auto';
  const known = new Map<Box, IntrinsicWidths>();
  const contributionsOf = (child: Box): IntrinsicWidths => {
    let widths = known.get(child);
    if (!widths) known.set(child, (widths = widthContributions(child, height, pass)));
    return widths;
  };
  const widest = (size: 'min' | 'max'): number => {
    const atomicWidth = (atomic: Box): number => contributionsOf(atomic)[size];
    const measures = { text: host.text, percentWidth: 0, words: 'anywhere', joinsImages, atomicWidth } as const;
    const paragraph = new Paragraph(box, measures, host);
    let most = 0;
    for (let start = paragraph.startAfter(null); start; ) {
      host.perf.add(Counter.LinesMeasured);
      const indent = paragraph.indentAt(start);
      const line = paragraph.lineFrom(start, { width: size === 'min' ? Math.min(0, indent) : Infinity, indent, startOffset: 0 });
      most = Math.max(most, widthWithFloats(line, size, contributionsOf));
      start = paragraph.startAfter(line);
    }
    return most;
  };
  return { min: widest('min'), max: widest('max') };
}

/** At their widest, floats sit beside the line and each other, unless they clear. */
function widthWithFloats(line: Line, size: 'min' | 'max', contributionsOf: (box: Box) => IntrinsicWidths): number {
  const own = line.isPhantom ? 0 : line.width;
  const floated = { left: 0, right: 0 };
  let most = own;
  for (const { piece: { kind, box } } of line.items) {
    if (kind !== PieceKind.Float || !box) continue;
    const { float, clear } = box.style.box;
    const width = Math.max(0, contributionsOf(box)[size]);
    if (clear === 'left' || clear === 'both') floated.left = 0;
    if (clear === 'right' || clear === 'both') floated.right = 0;
    floated[float === 'right' ? 'right' : 'left'] += width;
    most = Math.max(most, size === 'min' ? width : own + floated.left + floated.right);
  }
  return most;
}
