import {
  IntersectionObserver, type IntersectionObserverCallback, IntersectionObserverEntry, type IntersectionObserverInit,
  type IntersectionObservers,
} from './intersection-observer.ts';
import { ResizeObserver, type ResizeObserverCallback, ResizeObserverEntry, type ResizeObservers } from './resize-observer.ts';

/** The constructors that belong to one page. */
export interface WindowObservers {
  ResizeObserver: new (callback: ResizeObserverCallback) => ResizeObserver;
  ResizeObserverEntry: typeof ResizeObserverEntry;
  IntersectionObserver: new (callback: IntersectionObserverCallback, init?: IntersectionObserverInit) => IntersectionObserver;
  IntersectionObserverEntry: typeof IntersectionObserverEntry;
}

export function windowObservers(resizes: ResizeObservers, intersections: IntersectionObservers): WindowObservers {
  return {
    ResizeObserver: class extends ResizeObserver {
      constructor(callback: ResizeObserverCallback) {
        super(resizes, callback);
      }
    },
    ResizeObserverEntry,
    IntersectionObserver: class extends IntersectionObserver {
      constructor(callback: IntersectionObserverCallback, init?: IntersectionObserverInit) {
        super(intersections, callback, init);
      }
    },
    IntersectionObserverEntry,
  };
}
