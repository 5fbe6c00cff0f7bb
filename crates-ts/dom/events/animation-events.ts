import { Event, type EventInit } from './event.ts';

interface TimedEventInit extends EventInit {
  /** In seconds. */
  elapsedTime?: number;
  pseudoElement?: string;
}

class TimedEvent extends Event {
  readonly elapsedTime: number;
  readonly pseudoElement: string;

  constructor(type: string, init: TimedEventInit) {
    super(type, init);
    this.elapsedTime = init.elapsedTime ?? 0;
    this.pseudoElement = init.pseudoElement ?? '';
  }
}

export class AnimationEvent extends TimedEvent {
  readonly animationName: string;

  constructor(type: string, init: TimedEventInit & { animationName?: string } = {}) {
    super(type, init);
    this.animationName = init.animationName ?? '';
  }
}

export class TransitionEvent extends TimedEvent {
  readonly propertyName: string;

  constructor(type: string, init: TimedEventInit & { propertyName?: string } = {}) {
    super(type, init);
    this.propertyName = init.propertyName ?? '';
  }
}

export class AnimationPlaybackEvent extends Event {
  readonly currentTime: number | null;
  readonly timelineTime: number | null;

  constructor(type: string, init: EventInit & { currentTime?: number | null; timelineTime?: number | null } = {}) {
    super(type, init);
    this.currentTime = init.currentTime ?? null;
    this.timelineTime = init.timelineTime ?? null;
  }
}
