import { IDENTITY, type Rect, type Rgba, TRANSPARENT, translateRect } from '../../geometry/index.ts';
import { type Fragment, hasTransform, isScrollContainer, scrollableArea } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { paintControl } from '../controls/index.ts';
import { drawsItself } from '../damage/appearance.ts';
import { type DecoratedBox, paintBackgroundOver, paintBorder, paintOutline, paintShadowAndBackground } from '../decorations/index.ts';
import { type DisplayItem, type PaintContext, rectShape } from '../display/index.ts';
import { applyEffects, hasEffects } from '../effects/index.ts';
import type { Marks } from '../selection/marks.ts';
import { paintMarkedText, paintMarks } from '../selection/paint-marks.ts';
import { cellBackgroundBox, hidesEmptyCell, paintCollapsedBorders, paintTablePartBackground, paintsOwnBorder } from '../table/index.ts';
import { paintTextMask } from '../text/index.ts';
import { decoratedBoxOf } from './box-shapes.ts';
import type { Clip } from './frame.ts';
import { PaintOrder, type Painter } from './paint-order.ts';
import { paintThumb, shownThumbsOf } from './scrollbars.ts';
import { paintReplaced } from './replaced.ts';
import { Spot } from './spot.ts';

/** So many for a fragment are in line with the size of the page. */
const USUAL_ITEMS = 8;

/** What painting needs from the page, beyond the fragments. */
export interface Scene {
  readonly root: Fragment;
  readonly context: PaintContext;
  /** What the page's own background is drawn on. */
  readonly baseColor: Rgba;
  /** The selection and the caret. */
  readonly marks?: Marks;
}

/** The items that draw an area of the viewport, which is given in device pixels. */
export function paintArea(scene: Scene, pixels: Rect): DisplayItem[] {
  const { root, context, baseColor } = scene;
  const { scale } = context;
  const visible = { x: pixels.x / scale, y: pixels.y / scale, width: pixels.width / scale, height: pixels.height / scale };
  const walk = { context, snapsToPixels: true, marked: scene.marks?.fragmentsToward(pixels) };
  const items = context.allowance.during(() => new PaintOrder(new DisplayPainter(scene)).itemsOf(Spot.ofViewport(root, visible, walk)));
  return baseColor === TRANSPARENT ? items : [{ type: 'fill', shape: rectShape(pixels), brush: baseColor }, ...items];
}

class DisplayPainter implements Painter<DisplayItem> {
  readonly visits = Counter.PaintNodesVisited;
  private readonly context: PaintContext & { visible: Rect };
  private readonly marks: Marks | undefined;
  private drawn: DisplayItem[] = [];

  constructor(scene: Scene) {
    const { scale, perf, viewport, visible, images, imageOf, text, diagnostics, allowance } = scene.context;
    this.context = { scale, perf, viewport, visible, images, imageOf, text, diagnostics, allowance };
    this.marks = scene.marks;
  }

  decorations(spot: Spot, out: DisplayItem[]): void {
    const { fragment, x, y } = spot;
    const { box: { kind }, style } = fragment;
    if (style.ink.visibility !== 'visible' || (kind === 'table-cell' && hidesEmptyCell(fragment))) return;
    if (isUndecorated(fragment) || !this.context.allowance.has('displayItems')) return;
    const { drawn } = this;
    const context = this.contextAt(spot);
    if (kind === 'viewport') this.paintCanvas(spot);
    else if (kind.startsWith('table-') && kind !== 'table-cell') paintTablePartBackground(spot, context, drawn);
    else if (fragment.type !== 'box' || !paintControl(fragment, x, y, context, drawn)) {
      const box = this.withBackgroundInputs(spot);
      paintShadowAndBackground(kind === 'table-cell' ? cellBackgroundBox(fragment, box) : box, context, drawn);
      if (paintsOwnBorder(fragment)) paintBorder(box, context, drawn);
    }
    this.flush(spot.frame.clip, out);
  }

  overBlocks(spot: Spot, out: DisplayItem[]): void {
    const { fragment, x, y } = spot;
    if (fragment.box.kind !== 'table' || fragment.style.ink.visibility !== 'visible') return;
    paintCollapsedBorders(fragment, x, y, this.contextAt(spot), this.drawn);
    this.flush(spot.frame.clip, out);
  }

  content(spot: Spot, out: DisplayItem[]): void {
    const { fragment } = spot;
    const marks = this.marks?.of(fragment) ?? [];
    if (marks.length === 0 && fragment.type !== 'text' && fragment.box.kind !== 'replaced') return;
    if (!this.context.allowance.has('displayItems')) return;
    paintMarks(marks, true, this.drawn);
    if (fragment.type === 'text' && fragment.style.ink.visibility === 'visible') {
      paintMarkedText(spot, marks, this.contextAt(spot), this.drawn);
    } else if (fragment.box.kind === 'replaced') paintReplaced(fragment, spot.x, spot.y, this.contextAt(spot), this.drawn);
    paintMarks(marks, false, this.drawn);
    this.flush(spot.frame.clip, out);
  }

  outline(spot: Spot, out: DisplayItem[]): void {
    const { fragment, x, y } = spot;
    if (fragment.style.decoration.outlineStyle === 'none' || fragment.style.ink.visibility !== 'visible') return;
    if (fragment.box.kind.startsWith('table-column')) return;
    paintOutline(decoratedBoxOf(fragment, x, y), this.contextAt(spot), this.drawn);
    this.flush(spot.frame.clip, out);
  }

  scrollbars({ fragment, frame, x, y }: Spot, out: DisplayItem[]): void {
    for (const thumb of shownThumbsOf(fragment, x, y, this.context)) this.drawn.push(paintThumb(thumb, this.context.scale));
    this.flush(frame.clip, out);
  }

  group(spot: Spot, items: DisplayItem[], out: DisplayItem[]): void {
    const { fragment, outerFrame, frame: { plane } } = spot;
    // What blends with the root's content also blends with the canvas behind it.
    const isolates = spot.ink.holdsBlending && spot.parent?.parent !== null && spot.parent !== null;
    let result = items;
    if (isolates || hasEffects(fragment.style)) {
      if (!this.context.allowance.has('displayItems')) return;
      applyEffects(decoratedBoxOf(fragment, spot.x, spot.y), items, spot.inkBounds, isolates, this.contextAt(spot), (result = []));
    }
    if (outerFrame && plane.matrix !== IDENTITY) {
      const matrix = { ...plane.matrix, e: plane.matrix.e * plane.scale, f: plane.matrix.f * plane.scale };
      result = [{ type: 'transform', matrix, items: result }];
    }
    const list = listWithin(outerFrame?.clip ?? null, out);
    for (const item of result) list.push(item);
  }

  /** https://drafts.csswg.org/css-backgrounds/#root-background */
  private paintCanvas(viewport: Spot): void {
    const { style, children, scroll } = viewport.fragment;
    const { fragment, x, y } = children[0] ?? { fragment: viewport.fragment, x: 0, y: 0 };
    const box = Object.assign(decoratedBoxOf(fragment, x - scroll.x, y - scroll.y), { style });
    paintBackgroundOver(box, viewport.frame.visible, this.context, this.drawn);
  }

  private withBackgroundInputs(spot: Spot): DecoratedBox {
    const { fragment, x, y } = spot;
    const { backgroundClip, backgroundAttachment } = fragment.style.background;
    let box = decoratedBoxOf(fragment, x, y);
    if (backgroundAttachment.includes('fixed') && isTransformed(spot)) box = withScrollingBackgrounds(box);
    if (backgroundClip.includes('text')) box = { ...box, textMask: () => this.textMaskOf(spot, spot.frame.clip, []) };
    if (backgroundAttachment.includes('local') && isScrollContainer(fragment.box, fragment.style)) {
      const { scroll } = fragment;
      box = { ...box, scrolledArea: translateRect(scrollableArea(fragment, this.context.perf), x - scroll.x, y - scroll.y) };
    }
    return box;
  }

  /** `applied` is the clip that the background has anyway. */
  private textMaskOf(spot: Spot, applied: Clip | null, out: DisplayItem[]): DisplayItem[] {
    const { fragment, x, y } = spot;
    this.context.perf.add(Counter.IndexSteps, fragment.children.length);
    if (fragment.type === 'text' && fragment.style.ink.visibility === 'visible') {
      paintTextMask(fragment, x, y, this.context, listWithin(spot.frame.clip, out, applied));
    }
    for (const placement of fragment.children) {
      const child = spot.mayShow(placement) ? spot.child(placement) : null;
      if (child && !child.outerFrame) this.textMaskOf(child, applied, out);
    }
    return out;
  }

  private contextAt({ frame }: Spot): PaintContext {
    this.context.visible = frame.visible;
    return this.context;
  }

  private flush(clip: Clip | null, out: DisplayItem[]): void {
    if (this.drawn.length === 0) return;
    this.context.allowance.spend('displayItems', Math.max(0, this.drawn.length - USUAL_ITEMS));
    const list = listWithin(clip, out);
    for (const item of this.drawn) list.push(item);
    this.drawn = [];
  }
}

function isUndecorated(fragment: Fragment): boolean {
  const { kind, rare } = fragment.box;
  const isOrdinary = (kind === 'block' || kind === 'flex' || kind === 'grid' || kind === 'inline') && !rare.isWidget && !rare.isControlPart;
  return isOrdinary && !drawsItself(fragment);
}

/** The list at the end of `out` whose items are cut by these clips. */
function listWithin(clip: Clip | null, out: DisplayItem[], applied: Clip | null = null): DisplayItem[] {
  if (!clip || clip === applied) return out;
  const list = listWithin(clip.outer, out, applied);
  const last = list.at(-1);
  if (last?.type === 'clip' && last.shape === clip.shape) return last.items as DisplayItem[];
  const items: DisplayItem[] = [];
  list.push({ type: 'clip', shape: clip.shape, items });
  return items;
}

function isTransformed({ fragment, parent }: Spot): boolean {
  return (fragment.type === 'box' && hasTransform(fragment.box, fragment.style)) || (parent !== null && isTransformed(parent));
}

/** https://drafts.csswg.org/css-transforms/#transform-rendering */
function withScrollingBackgrounds(box: DecoratedBox): DecoratedBox {
  const { background } = box.style;
  const backgroundAttachment = background.backgroundAttachment.map((attachment) => (attachment === 'fixed' ? 'scroll' : attachment));
  return { ...box, style: { ...box.style, background: { ...background, backgroundAttachment } } };
}
