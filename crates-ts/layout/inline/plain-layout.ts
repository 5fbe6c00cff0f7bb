// The answers of the line breaker, found without it, for a plain text that makes one line. Each is null where that does not hold.
import { Counter } from '../../perf/index.ts';
import { breaksOnlyAtSpaces } from '../../text/index.ts';
import type { ConstraintSpace, IntrinsicWidths } from '../core/constraint-space.ts';
import { Fragment } from '../core/fragment.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { snapUp } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { truncatesLines } from './ellipsis.ts';
import { FIT_TOLERANCE } from './line-breaker.ts';
import { plainTextOf } from './prepare.ts';
import { ascentWithLeading, usedLineHeight } from './vertical-alignment.ts';


export function layoutPlainLine(box: Box, space: ConstraintSpace, host: LayoutHost): Fragment | null {
  const { style } = box;
  const { textIndent, textAlignLast, textWrapMode, lineHeight: declaredHeight } = style.text;
  if (space.floats || space.linesLeft !== Infinity || textIndent.length !== 0 || textAlignLast === 'justify') return null;
  const plain = plainTextOf(box, host);
  if (!plain || (declaredHeight === 'normal' && plain.shaped.hasFallback)) return null;
  // Preserved spaces at the end of a line that wraps may hang.
  if (textWrapMode === 'wrap' && plain.shaped.text.endsWith(' ')) return null;
  if (plain.width > space.width + FIT_TOLERANCE && (textWrapMode === 'wrap' || truncatesLines(box))) return null;
  host.perf.add(Counter.LinesBuilt);
  const { metrics } = plain.shaped.font;
  const lineHeight = usedLineHeight(style, metrics);
  const baseline = ascentWithLeading(metrics, lineHeight);
  const parts = { firstBaseline: baseline, lastBaseline: baseline, plainLine: plain };
  return new Fragment('box', box, space.width, Math.max(0, lineHeight), parts);
}

export function plainTextWidths(box: Box, host: LayoutHost): IntrinsicWidths | null {
  const { textIndent, textWrapMode, wordBreak, lineBreak, overflowWrap, whiteSpaceCollapse } = box.style.text;
  const plain = textIndent.length === 0 ? plainTextOf(box, host) : null;
  if (!plain) return null;
  const { shaped, width } = plain;
  if (textWrapMode !== 'wrap') {
    host.perf.add(Counter.LinesMeasured, 2);
    return { min: width, max: width };
  }
  if (wordBreak !== 'normal' || lineBreak !== 'auto' || overflowWrap === 'anywhere' || !breaksOnlyAtSpaces(shaped.text)) return null;
  if (whiteSpaceCollapse !== 'collapse' || shaped.font.letterSpacing < 0 || shaped.font.wordSpacing < 0) return null;
  const words = shaped.measureWords();
  host.perf.add(Counter.LinesMeasured, words.count + 1);
  return { min: snapUp(words.widest), max: width };
}
