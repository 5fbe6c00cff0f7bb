import { defineEventHandlers, type Document, Event, type EventListener, EventTarget, fireEvent } from '../../dom/index.ts';

interface MediaView {
  readonly document: Document;
  matchesMedia(query: string): boolean;
}

export class MediaQueryListEvent extends Event {
  constructor(readonly media: string, readonly matches: boolean) {
    super('change');
  }
}

/** https://drafts.csswg.org/cssom-view/#the-mediaquerylist-interface */
export class MediaQueryList extends EventTarget {
  declare onchange: ((event: MediaQueryListEvent) => unknown) | null;

  constructor(readonly media: string, private readonly view: MediaView, private readonly onListen: (list: MediaQueryList) => void) {
    super();
  }

  get matches(): boolean {
    return this.view.matchesMedia(this.media);
  }

  override get eventDocument(): Document {
    return this.view.document;
  }

  override listenerAdded(): void {
    this.onListen(this);
  }

  addListener(callback: EventListener<MediaQueryListEvent> | null): void {
    this.addEventListener('change', callback);
  }

  removeListener(callback: EventListener<MediaQueryListEvent> | null): void {
    this.removeEventListener('change', callback);
  }
}
defineEventHandlers(MediaQueryList.prototype);

/** Makes a window's lists, and keeps only those that someone listens to. */
export class MediaQueryLists {
  private readonly lastMatches = new Map<MediaQueryList, boolean>();

  constructor(private readonly view: MediaView) {}

  create(query: string): MediaQueryList {
    return new MediaQueryList(query, this.view, (list) => {
      if (!this.lastMatches.has(list)) this.lastMatches.set(list, list.matches);
    });
  }

  reportChanges(): void {
    for (const [list, matched] of this.lastMatches) {
      if (!list.listenerLists?.get('change')?.length) this.lastMatches.delete(list);
      else if (list.matches !== matched) {
        this.lastMatches.set(list, !matched);
        fireEvent(list, new MediaQueryListEvent(list.media, !matched));
      }
    }
  }
}
