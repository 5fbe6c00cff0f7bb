import { type Element, type HTMLInputElement, findDescendant } from '../../dom/index.ts';
import { ORIGIN, type Point } from '../../geometry/index.ts';
import { styleOf } from '../../style/index.ts';
import type { Gesture } from './gesture.ts';

const STEPS_WITHOUT_A_STEP = 100;
const PAGES = 10;

const isRightToLeft = (input: Element): boolean => styleOf(input)?.text.direction === 'rtl';

function partOf({ attachedShadow: shadow }: Element, name: string): Element | null {
  return shadow && findDescendant(shadow, ({ pseudoName }) => pseudoName === name);
}

export function pressSliderKey(input: HTMLInputElement, key: string): boolean {
  const { min, max, step } = input.limits;
  const small = step ?? (max - min) / STEPS_WITHOUT_A_STEP;
  const large = Math.max(small, (max - min) / PAGES);
  const rightward = isRightToLeft(input) ? -small : small;
  const change = new Map(Object.entries({
    ArrowUp: small, ArrowDown: -small, ArrowRight: rightward, ArrowLeft: -rightward,
    PageUp: large, PageDown: -large, End: max - min, Home: min - max,
  })).get(key);
  if (change === undefined) return false;
  if (!input.chooseNumber(input.valueAsNumber + change)) return true;
  input.announceInput();
  input.announceChange();
  return true;
}

/** A press beside the thumb brings it there at once. */
export function dragSlider(input: HTMLInputElement, pressed: Element, start: Point): Gesture {
  const shareAt = measureTrack(input);
  const original = input.value;
  const move = (point: Point): void => {
    if (input.type !== 'range' || input.disabled) return;
    const { min, max } = input.limits;
    if (input.chooseNumber(min + shareAt(point) * (max - min))) input.announceInput();
  };
  if (pressed.pseudoName !== '-webkit-slider-thumb') move(start);
  return {
    holder: input,
    move,
    end(): void {
      if (input.value !== original) input.announceChange();
    },
  };
}

/** How far along the thumb's travel a point is. It is measured once, through any transform, so that a drag forces no layouts. */
function measureTrack(input: HTMLInputElement): (point: Point) => number {
  const { services } = input.nodeDocument;
  const track = partOf(input, '-webkit-slider-runnable-track') ?? input;
  const thumb = partOf(input, '-webkit-slider-thumb');
  const thumbWidth = (thumb && services.offsetRect(thumb)?.width) ?? 0;
  const travel = Math.max(1, (services.clientRect(track)?.width ?? 0) - thumbWidth);
  const [origin, across, down] = [ORIGIN, { x: 1, y: 0 }, { x: 0, y: 1 }].map((point) => services.pointInPaddingBox(track, point)?.x ?? 0);
  const isReversed = isRightToLeft(input);
  return ({ x, y }) => {
    const share = (origin + x * (across - origin) + y * (down - origin) - thumbWidth / 2) / travel;
    return isReversed ? 1 - share : share;
  };
}
