import { Counter } from '../../perf/index.ts';
import type { IntrinsicWidths } from '../core/constraint-space.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { widestChild } from '../core/runs.ts';
import { widthContributions } from '../core/widths.ts';
import { isFormattingRoot, isOutOfFlow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';

const NO_WIDTH: IntrinsicWidths = { min: 0, max: 0 };

/** https://drafts.csswg.org/css-sizing/#block-intrinsic */
export function blockContentWidths(box: Box, height: number | null, pass: LayoutPass): IntrinsicWidths {
  const paragraph = loneParagraphOf(box);
  return paragraph ? pass.contentWidths(paragraph, height) : widthsOfChildren(box, height, pass);
}

export function loneParagraphOf({ children }: Box): Box | null {
  const only = children.size === 1 ? children.first : null;
  return only?.kind === 'paragraph' ? only : null;
}

function widthsOfChildren(box: Box, height: number | null, pass: LayoutPass): IntrinsicWidths {
  const widthsOf = (child: Box): IntrinsicWidths => {
    if (child.kind === 'paragraph') return pass.contentWidths(child, height);
    return isOutOfFlow(child.style) ? NO_WIDTH : widthContributions(child, height, pass);
  };
  const unlessFloating = (child: Box): IntrinsicWidths | null => (child.style.box.float === 'none' ? widthsOf(child) : null);
  return widestChild(box, height, unlessFloating, pass) ?? widthsWithFloats(box, widthsOf, pass);
}

/** Floats that follow each other sit side by side, and so does a formatting root or a paragraph after them. */
function widthsWithFloats(box: Box, widthsOf: (child: Box) => IntrinsicWidths, pass: LayoutPass): IntrinsicWidths {
  let min = 0;
  let max = 0;
  const floated = { left: 0, right: 0 };
  pass.host.perf.add(Counter.IndexSteps, box.children.size);
  for (const child of box.children.toArray()) {
    if (isOutOfFlow(child.style)) continue;
    const { float, clear } = child.style.box;
    const widths = widthsOf(child);
    if (clear === 'left' || clear === 'both') floated.left = 0;
    if (clear === 'right' || clear === 'both') floated.right = 0;
    min = Math.max(min, widths.min);
    if (float !== 'none') {
      floated[float] += Math.max(0, widths.max);
      max = Math.max(max, floated.left + floated.right);
    } else {
      max = Math.max(max, widths.max + (isFormattingRoot(child) || child.kind === 'paragraph' ? floated.left + floated.right : 0));
      floated.left = floated.right = 0;
    }
  }
  return { min, max };
}
