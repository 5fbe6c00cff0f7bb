import type { Alignment, ComputedStyle, FlexGroup, LengthPercentage } from '../../style/index.ts';
import type { AlignmentAxis } from '../core/alignment.ts';
import type { ContainingBlock } from '../core/constraint-space.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { usedLength } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { isLegacyBox, legacyContainerStyle, legacyItemStyle } from './legacy-box.ts';

/** A flex container's settings. Both axes are kept physical: offsets run from the left and the top. */
export class FlexContainer {
  readonly flex: FlexGroup;
  readonly isLegacy: boolean;
  readonly content: ContainingBlock;
  readonly pass: LayoutPass;
  readonly isRow: boolean;
  readonly isSingleLine: boolean;
  readonly balances: boolean;
  /** The least number of lines that it balances, and the number that share its cross size while items are measured. */
  readonly lineCount: number;
  readonly mainAxis: AlignmentAxis;
  readonly crossAxis: AlignmentAxis;
  readonly mainGap: number;
  readonly crossGap: number;

  constructor(style: ComputedStyle, content: ContainingBlock, pass: LayoutPass) {
    this.isLegacy = isLegacyBox(style);
    this.flex = this.isLegacy ? legacyContainerStyle(style) : style.flex;
    const { flexDirection, flexWrap, flexLineCount, rowGap, columnGap } = this.flex;
    this.content = content;
    this.pass = pass;
    this.isRow = flexDirection === 'row' || flexDirection === 'row-reverse';
    this.isSingleLine = flexWrap === 'nowrap';
    this.mainAxis = flexAxis(this.isRow, content, flexDirection === 'row-reverse' || flexDirection === 'column-reverse');
    this.crossAxis = flexAxis(!this.isRow, content, !this.isSingleLine && flexWrap.startsWith('wrap-reverse'));
    this.balances = !this.isSingleLine && flexWrap.endsWith('balance');
    this.lineCount = this.balances ? flexLineCount : 1;
    const across = usedGap(columnGap, content.width);
    const down = usedGap(rowGap, content.height ?? 0);
    this.mainGap = this.isRow ? across : down;
    this.crossGap = this.isRow ? down : across;
  }

  /** The flex properties that count for a child. */
  flexOf({ style }: Box): FlexGroup {
    return this.isLegacy ? legacyItemStyle(style) : style.flex;
  }

  alignmentOf(child: Box): Alignment {
    const { alignSelf } = this.flexOf(child);
    return alignSelf.keyword === 'auto' ? this.flex.alignItems : alignSelf;
  }

  /** The cross axis as one item sees it, with its own `self-start`. */
  crossAxisFor(item: ComputedStyle): AlignmentAxis {
    const isSelfReversed = !this.isRow && item.text.direction === 'rtl';
    return isSelfReversed === this.crossAxis.isSelfReversed ? this.crossAxis : { ...this.crossAxis, isSelfReversed };
  }
}

function flexAxis(isHorizontal: boolean, { direction }: ContainingBlock, isFlipped: boolean): AlignmentAxis {
  const isReversed = isHorizontal && direction === 'rtl';
  return { isHorizontal, isReversed, isSelfReversed: isReversed, isFlexReversed: isReversed !== isFlipped };
}

function usedGap(gap: LengthPercentage | 'normal', basis: number): number {
  return gap === 'normal' ? 0 : usedLength(gap, basis);
}
