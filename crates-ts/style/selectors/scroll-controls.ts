// The selectors of scroll markers and scroll buttons: https://drafts.csswg.org/css-overflow-5/#scroll-navigation
import type { PseudoElement } from '../computed/index.ts';
import { type Compound, type Simple, SimpleKind } from './selector.ts';

/** What layout has found out about an element's scroll marker and scroll buttons. */
export enum ScrollState {
  MarkerCurrent = 1 << 0,
  MarkerBefore = 1 << 1,
  MarkerAfter = 1 << 2,
  BlockStartEnabled = 1 << 3,
  InlineStartEnabled = 1 << 4,
  InlineEndEnabled = 1 << 5,
  BlockEndEnabled = 1 << 6,
}

/** In the order of their boxes. */
export const SCROLL_BUTTONS = [
  'scroll-button(block-start)', 'scroll-button(inline-start)', 'scroll-button(inline-end)', 'scroll-button(block-end)',
] as const;
export const SCROLL_CONTROLS: readonly PseudoElement[] = ['scroll-marker', 'scroll-marker-group', ...SCROLL_BUTTONS];

export const SCROLL_BUTTON_ARGUMENT = /^(?:\*|up|down|left|right|(?:block|inline)-(?:start|end))$/;

const MARKER_STATES: Partial<Record<string, ScrollState>> = {
  'target-current': ScrollState.MarkerCurrent, 'target-before': ScrollState.MarkerBefore, 'target-after': ScrollState.MarkerAfter,
};

export const isScrollControl = (pseudo: string | null): boolean => pseudo !== null && pseudo.startsWith('scroll-');
export const isScrollButton = (pseudo: string | null): boolean => pseudo !== null && pseudo.startsWith('scroll-button');

/** The name that a pseudo-element's rules are filed under: one rule may style several buttons. */
export const filingNameOf = (pseudo: string | null): string | null => (isScrollButton(pseudo) ? 'scroll-button' : pseudo);

export function enabledFlagOf(button: PseudoElement): ScrollState {
  return ScrollState.BlockStartEnabled << (SCROLL_BUTTONS as readonly string[]).indexOf(button);
}

/** Null when the argument of `::scroll-button()` names no one button. */
export function scrollButtonFor(argument: string, isRtl: boolean): PseudoElement | null {
  const physical = ['up', isRtl ? 'right' : 'left', isRtl ? 'left' : 'right', 'down'];
  return SCROLL_BUTTONS.find((button, index) => argument === physical[index] || button === `scroll-button(${argument})`) ?? null;
}

export interface ScrollControl {
  readonly pseudo: PseudoElement;
  /** These two are of the originating element. */
  readonly isRtl: boolean;
  readonly scrollState: number;
}

/** Tests what a selector has after the name of the pseudo-element. */
export function matchesScrollControl(argument: string | undefined, compound: Compound, control: ScrollControl): boolean {
  const isNamed = argument === undefined || argument === '*' || scrollButtonFor(argument, control.isRtl) === control.pseudo;
  return isNamed && matchesCompound(compound, control);
}

function matchesCompound({ simples, left }: Compound, control: ScrollControl): boolean {
  return !left && simples.every((simple) => matchesSimple(simple, control));
}

function matchesSimple({ kind, name, selectors }: Simple, control: ScrollControl): boolean {
  const { pseudo, scrollState } = control;
  if (kind === SimpleKind.Is) return selectors.some((selector) => matchesCompound(selector, control));
  if (kind === SimpleKind.Not) return !selectors.some((selector) => matchesCompound(selector, control));
  if (kind !== SimpleKind.State) return false;
  if (pseudo === 'scroll-marker') return (scrollState & (MARKER_STATES[name] ?? 0)) !== 0;
  return isScrollButton(pseudo) && name === (scrollState & enabledFlagOf(pseudo) ? 'enabled' : 'disabled');
}
