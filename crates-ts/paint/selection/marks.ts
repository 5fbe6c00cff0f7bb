import { type Rect, type Rgba, isEmptyRect, rectsOverlap, scaleRect, translateRect, unionRects } from '../../geometry/index.ts';
import type { Fragment } from '../../layout/index.ts';
import { snapToDevice } from '../display/index.ts';
import type { Spot } from '../order/spot.ts';

/** A rectangle that is drawn with a fragment: a piece of the selection, the caret, or the line under a composition. */
export interface Mark {
  /** In whole device pixels of the fragment's plane. */
  readonly area: Rect;
  readonly color: Rgba;
  readonly isBehind: boolean;
  /** For the glyphs between its left and right edges; null leaves them as they are. */
  readonly textColor: Rgba | null;
}

interface PlacedMark extends Mark {
  readonly spot: Spot;
  /** The device pixels of the viewport that it can change. */
  readonly pixels: Rect;
}

export type MarkLook = Omit<Mark, 'area'>;

/** The marks of one frame. They can reach beyond their fragments' ink, so painting is told which fragments to enter for them. */
export class Marks {
  private readonly placed: PlacedMark[] = [];
  private readonly byFragment = new Map<Fragment, Mark[]>();

  /** `local` is in CSS pixels, from the fragment's top left. What cannot be seen is left out, and gives false. */
  add(spot: Spot, local: Rect, look: MarkLook): boolean {
    const { scale } = spot.walk.context;
    const area = snapToDevice(translateRect(local, spot.x, spot.y), scale);
    const drawn = scaleRect(area, 1 / scale);
    const pixels = spot.frame.pixelsOf(look.textColor === null ? drawn : unionRects(drawn, translateRect(spot.ink.own, spot.x, spot.y)));
    if (isEmptyRect(pixels)) return false;
    const mark = { color: look.color, textColor: look.textColor, isBehind: look.isBehind, area, spot, pixels };
    this.placed.push(mark);
    this.byFragment.set(spot.fragment, [...this.of(spot.fragment), mark]);
    return true;
  }

  /** The device pixels of the mark that was added last. */
  get lastPixels(): Rect | null {
    return this.placed.at(-1)?.pixels ?? null;
  }

  get pixels(): Rect[] {
    return this.placed.map(({ pixels }) => pixels);
  }

  of(fragment: Fragment): readonly Mark[] {
    return this.placed.length === 0 ? NO_MARKS : (this.byFragment.get(fragment) ?? NO_MARKS);
  }

  /** The fragments on the way to each mark that touches an area of device pixels. */
  fragmentsToward(pixels: Rect): Set<Fragment> | undefined {
    if (this.placed.length === 0) return undefined;
    const fragments = new Set<Fragment>();
    for (const mark of this.placed) {
      if (!rectsOverlap(mark.pixels, pixels)) continue;
      for (let spot: Spot | null = mark.spot; spot && !fragments.has(spot.fragment); spot = spot.parent) fragments.add(spot.fragment);
    }
    return fragments;
  }

  /** After a scroll, pixels move under the marks, so not even one that stayed in its place is spared. */
  damageSince(old: Marks, hasScrolled: boolean): Rect[] {
    const gone = new Map(old.placed.map((mark) => [keyOf(mark), mark]));
    const kept = new Set<PlacedMark>();
    for (const mark of hasScrolled ? [] : this.placed) {
      const twin = gone.get(keyOf(mark));
      if (twin && !kept.has(twin) && sameSurroundings(mark.spot, twin.spot)) kept.add(twin).add(mark);
    }
    return [...old.placed, ...this.placed].filter((mark) => !kept.has(mark)).map((mark) => mark.pixels);
  }
}

const NO_MARKS: readonly Mark[] = [];

const rectKey = ({ x, y, width, height }: Rect): string => `${x} ${y} ${width} ${height}`;

function keyOf({ area, pixels, color, textColor, isBehind }: PlacedMark): string {
  return `${rectKey(area)} ${rectKey(pixels)} ${isBehind} ${color} ${textColor}`;
}

/** Whether the same clips, effects and stacking apply to both. */
function sameSurroundings(first: Spot, second: Spot): boolean {
  let [a, b]: (Spot | null)[] = [first, second];
  for (; a && b; a = a.parent, b = b.parent) {
    const [one, other] = [a.fragment, b.fragment];
    if (one.box !== other.box || one.style !== other.style) return false;
    if (one.type === 'box' && (a.x !== b.x || a.y !== b.y || one.width !== other.width)) return false;
  }
  return a === b;
}
