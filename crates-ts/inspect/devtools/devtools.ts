import type { Element } from '../../dom/index.ts';
import { type Point, type Rect, roundOutRect, sameRect, scaleRect } from '../../geometry/index.ts';
import { type Page, type Tint, tintDamage } from '../../page/index.ts';
import { type FrameStats, WORK_COUNTER_NAMES } from '../../perf/index.ts';
import type { Pixels } from '../../raster/index.ts';
import { batch, h, mount, signal } from '../../ui/index.ts';
import { type ElementDetails, detailsOf } from './element-details.ts';
import { MOST_FRAMES } from './frame-graph.ts';
import { Panel, type PanelState, type TabName } from './panel.ts';

const FLASH_TIME = 250;
const OUTLINE: Tint = { color: [30, 120, 255], strength: 0.25 };

/** Watches an app's page from a page of its own. It changes nothing in the app, and counts nothing there. */
export class DevTools implements PanelState {
  readonly frames = signal<readonly FrameStats[]>([]);
  readonly pinned = signal<FrameStats | null>(null);
  readonly tab = signal<TabName>('causes');
  readonly isFlashing = signal(false);
  readonly isPicking = signal(false);
  readonly details = signal<ElementDetails | null>(null);
  private app: Page | null = null;
  private detach = (): void => {};
  private picked: Element | null = null;
  private underPointer: Element | null = null;
  private outline: readonly Rect[] = [];
  private flashed: readonly Rect[] = [];
  private flashTimer = 0;

  /** It ends when `panel` closes. `presentAgain` must show the app's last frame anew, through `cover`. */
  constructor(private readonly panel: Page, private readonly presentAgain: () => void) {
    // With RINCH_PERF set, its own frames would be taken for the app's.
    panel.perf.log = null;
    panel.explain(false);
    mount(panel, () => h(Panel, { state: this }));
    panel.onClose(() => this.watch(null));
  }

  /** Turns to another page, as after a reload. */
  watch(app: Page | null): void {
    this.detach();
    this.app = app;
    this.picked = this.underPointer = null;
    this.show([], []);
    batch(() => {
      this.frames.set([]);
      this.pinned.set(null);
      this.details.set(null);
    });
    if (!app) return;
    const wasExplaining = app.isExplaining;
    app.explain();
    const stops = [app.perf.onFrame((frame) => this.frameEnded(app, frame)), app.onClose(() => this.watch(null))];
    this.detach = () => {
      this.detach = () => {};
      for (const stop of stops) stop();
      if (!wasExplaining) app.explain(false);
    };
  }

  /** What to show in place of the app's pixels. */
  cover(surface: Pixels): Pixels {
    const flashing = this.flashed.length > 0 ? tintDamage(surface, this.flashed) : surface;
    return this.outline.length > 0 ? tintDamage(flashing, this.outline, OUTLINE) : flashing;
  }

  setPicking(isPicking: boolean): void {
    this.isPicking.set(isPicking);
    this.pointAt(null);
  }

  /** While picking. The point is in the app's CSS pixels, or null outside its window. */
  pointAt(point: Point | null): void {
    const { app } = this;
    this.underPointer = app && point && app.inspector.read(() => app.document.elementFromPoint(point.x, point.y));
    this.show(this.flashed, this.outlineNow());
  }

  pickAt(point: Point): void {
    this.pointAt(point);
    this.picked = this.underPointer;
    batch(() => {
      this.setPicking(false);
      this.tab.set('element');
      this.readPicked();
    });
  }

  private frameEnded(app: Page, frame: FrameStats): void {
    if (WORK_COUNTER_NAMES.every((name) => frame.get(name) === 0)) return;
    batch(() => {
      this.frames.update((frames) => [...frames, frame].slice(-MOST_FRAMES));
      if (frame.get('style_resolves') + frame.get('layout_resolves') > 0) this.readPicked();
    });
    const flashes = this.isFlashing.peek() && frame.get('paint_frames') > 0;
    this.show(flashes ? (frame.explanation?.damage ?? app.damage) : this.flashed, this.outlineNow());
    if (!flashes) return;
    // On the panel's clock, so that the app has no timer of ours.
    const { window } = this.panel;
    window.clearTimeout(this.flashTimer);
    this.flashTimer = window.setTimeout(() => this.show([], this.outline), FLASH_TIME);
  }

  private readPicked(): void {
    const { app, picked } = this;
    if (!picked?.isConnected) this.picked = null;
    this.details.set(app && this.picked && detailsOf(app, this.picked));
  }

  private outlineNow(): Rect[] {
    const { app, underPointer } = this;
    if (!app || !underPointer) return [];
    const { inspector } = app;
    const areas = inspector.read(() => inspector.visibleRects(underPointer));
    return areas.map((area) => roundOutRect(scaleRect(area, inspector.environment.scale)));
  }

  private show(flashed: readonly Rect[], outline: readonly Rect[]): void {
    if (sameRects(flashed, this.flashed) && sameRects(outline, this.outline)) return;
    this.flashed = flashed;
    this.outline = outline;
    this.presentAgain();
  }
}

function sameRects(a: readonly Rect[], b: readonly Rect[]): boolean {
  return a.length === b.length && a.every((area, index) => sameRect(area, b[index]));
}
