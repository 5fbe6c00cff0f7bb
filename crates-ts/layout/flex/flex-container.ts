import type { Alignment, ComputedStyle, LengthPercentage } from '../../style/index.ts';
import type { AlignmentAxis } from '../core/alignment.ts';
import type { ContainingBlock } from '../core/constraint-space.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { usedLength } from '../core/units.ts';

/** A flex container's settings. Both axes are kept physical: offsets run from the left and the top. */
export class FlexContainer {
  readonly style: ComputedStyle;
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
    const { flexDirection, flexWrap, rowGap, columnGap } = style.flex;
    const isLegacy = style.box.display.startsWith('-webkit-');
    this.style = style;
    this.content = content;
    this.pass = pass;
    this.isRow = isLegacy ? style.box.webkitBoxOrient === 'horizontal' : flexDirection === 'row' || flexDirection === 'row-reverse';
    this.isSingleLine = isLegacy || flexWrap === 'nowrap';
    this.mainAxis = flexAxis(this.isRow, content, !isLegacy && flexDirection.endsWith('reverse'));
    this.crossAxis = flexAxis(!this.isRow, content, !isLegacy && flexWrap.startsWith('wrap-reverse'));
    this.balances = !isLegacy && flexWrap.endsWith('balance');
    this.lineCount = this.isSingleLine ? 1 : style.flex.flexLineCount;
    const across = usedGap(columnGap, content.width);
    const down = usedGap(rowGap, content.height ?? 0);
    this.mainGap = this.isRow ? across : down;
    this.crossGap = this.isRow ? down : across;
  }

  alignmentOf({ flex: { alignSelf } }: ComputedStyle): Alignment {
    return alignSelf.keyword === 'auto' ? this.style.flex.alignItems : alignSelf;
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
