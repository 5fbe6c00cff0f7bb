import { type Element, Event, fireEvent, isHeard } from '../../dom/index.ts';
import type { MediaEnvironment } from '../../style/index.ts';
import type { Host } from '../host.ts';
import type { PageResources } from '../resources/index.ts';

/** Fires `load` and `error` at images and linked sheets, always after the code that set their source has returned. */
export class LoadEvents {
  private readonly tasks: (() => void)[] = [];
  private readonly changed = new Set<Element>();
  /** By the URL that is on its way. */
  private readonly waiting = new Map<string, Set<Element>>();
  private isClosed = false;

  constructor(
    private readonly resources: PageResources, private readonly host: Host, private readonly environment: () => MediaEnvironment,
  ) {}

  get isPending(): boolean {
    return this.tasks.length > 0;
  }

  /** https://html.spec.whatwg.org/#dom-img-complete */
  isComplete(image: Element): boolean {
    const url = this.urlOf(image);
    return url === null || (!this.changed.has(image) && !this.isLoading(url));
  }

  sourceChanged(image: Element): void {
    if (this.changed.has(image)) return;
    this.changed.add(image);
    this.post(() => {
      this.changed.delete(image);
      // A file is read when it is first needed, and a listener is such a need.
      if (this.host.hasNetwork || isHeard(image, 'load') || isHeard(image, 'error')) this.settle(image);
    });
  }

  imageChanged(url: string): void {
    for (const image of this.waiting.get(url) ?? []) this.post(() => this.urlOf(image) === url && this.settle(image));
    this.waiting.delete(url);
  }

  announce(element: Element, hasLoaded: boolean): void {
    this.post(() => this.fire(element, hasLoaded));
  }

  close(): void {
    this.isClosed = true;
    this.tasks.length = 0;
    this.waiting.clear();
  }

  private post(task: () => unknown): void {
    if (this.isClosed) return;
    if (this.tasks.push(task) === 1) queueMicrotask(() => this.tasks.splice(0).forEach((each) => this.isClosed || each()));
  }

  private settle(image: Element): void {
    const url = this.urlOf(image);
    if (url === null) {
      if (image.hasAttribute('src')) this.fire(image, false);
    } else if (this.isLoading(url)) this.waiting.set(url, (this.waiting.get(url) ?? new Set<Element>()).add(image));
    else this.fire(image, !this.resources.hasFailed(url));
  }

  private fire(element: Element, hasLoaded: boolean): void {
    const type = hasLoaded ? 'load' : 'error';
    if (isHeard(element, type)) fireEvent(element, new Event(type));
  }

  private urlOf(image: Element): string | null {
    const environment = this.environment();
    return this.resources.imageFor(image, environment.scale, environment)?.url ?? null;
  }

  private isLoading(url: string): boolean {
    return this.resources.images.get(url) === null && !this.resources.hasFailed(url);
  }
}
