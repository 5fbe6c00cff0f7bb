import { EMPTY_RECT, type Rect, containsRect, intersectRects, isEmptyRect, rect, unionRects } from '../geometry/index.ts';
import { type FrameLoop, type Page, WindowInput } from '../page/index.ts';
import type { Pixels } from '../raster/index.ts';
import type { NativeWindow, WindowEvent } from './native-window.ts';

/** Lies between a window and its page, which knows nothing of it. */
export interface WindowLayer {
  /** True keeps the event from the page. */
  intercept(event: WindowEvent): boolean;
  /** What to present in place of the page's pixels. */
  cover(surface: Pixels): Pixels;
}

/** One page in one window: it hands the page the window's events, and the window the page's pixels, title and cursor. */
export class WindowedPage {
  private readonly page: Page;
  private readonly input: WindowInput;
  private isVisible = true;
  private isClosed = false;
  /** Pixels that the window has lost, and that no frame has presented since. */
  private exposed: Rect;
  private readonly shown: { title?: string; cursor?: string; caret?: Rect } = {};
  /** Events keep their order while one waits for the clipboard, and promises are followed between them. */
  private handled = Promise.resolve();

  constructor(
    private readonly loop: FrameLoop, private readonly window: NativeWindow, private readonly requestClose: () => void,
    private readonly layer: WindowLayer,
  ) {
    const page = (this.page = loop.page);
    this.exposed = this.area;
    this.input = new WindowInput(loop, window);
    window.listener = (event) => this.enqueue(event);
    page.clipboard.onWrite = () => window.writeClipboard(page.clipboard.readText());
    page.onPresent((_surface, damage) => this.present(damage));
    page.onClose(() => (this.isClosed = true));
    loop.onSettled(() => this.catchUp());
  }

  /** The window tells only of changes, so a page that replaces another starts from what that one knew. */
  takeOverFrom(old: WindowedPage): void {
    this.page.setFocused(old.page.document.hasFocus());
    this.handle({ type: 'visibility', isVisible: old.isVisible });
  }

  /** Presents the whole of the last frame, without a new one. */
  presentAgain(): void {
    if (!this.isClosed) this.present([this.area]);
  }

  private get area(): Rect {
    return rect(0, 0, this.window.size.width, this.window.size.height);
  }

  private enqueue(event: WindowEvent): void {
    this.handled = this.handled.then(async () => {
      if ((event.type === 'key' || event.type === 'focus') && this.input.mayPaste(event)) await this.fetchClipboard();
      if (!this.isClosed && !this.layer.intercept(event)) this.handle(event);
    }).catch((error: unknown) => this.page.document.services.reportError(error));
  }

  private handle(event: WindowEvent): void {
    const { loop, window: { size, scale } } = this;
    switch (event.type) {
      case 'close': return this.requestClose();
      case 'resize': return loop.resize(size.width / scale, size.height / scale, scale);
      case 'expose':
        this.exposed = unionRects(this.exposed, event.area);
        return loop.review();
      case 'visibility':
        this.isVisible = event.isVisible;
        return loop.setPaused(!event.isVisible);
      case 'pointer-lost': return this.input.releaseButtons();
      default: this.input.handle(event);
    }
  }

  private async fetchClipboard(): Promise<void> {
    if (!this.isClosed) this.page.clipboard.receive((await this.window.readClipboard()) ?? '');
  }

  private present(areas: readonly Rect[]): void {
    const { window, page: { surface } } = this;
    if (this.shown.title === undefined) this.updateTitle();
    window.show();
    const common = intersectRects(this.area, rect(0, 0, surface.width, surface.height));
    const clipped = areas.map((area) => intersectRects(area, common)).filter((area) => !isEmptyRect(area));
    if (clipped.some((area) => containsRect(area, intersectRects(this.exposed, common)))) this.exposed = EMPTY_RECT;
    if (clipped.length > 0) window.present(this.layer.cover(surface), clipped);
  }

  private catchUp(): void {
    const { page, window, shown } = this;
    this.updateTitle();
    if (!this.isVisible) return;
    if (!isEmptyRect(this.exposed)) this.present([this.exposed]);
    const { cursor, caretPixels: caret } = page;
    if (cursor !== shown.cursor) window.setCursor((shown.cursor = cursor));
    if (caret && (caret.x !== shown.caret?.x || caret.y !== shown.caret.y)) window.setCaret((shown.caret = caret));
  }

  private updateTitle(): void {
    const { document, perf } = this.page;
    // Where there is no title, `document.title` searches the whole document.
    const title = perf.uncounted(() => (document.head?.querySelector('title') ? document.title : ''));
    if (title !== this.shown.title) this.window.setTitle((this.shown.title = title));
  }
}
