import {
  AnimationPlaybackEvent, type Document, EventTarget, type PlayState, type WebAnimation, defineEventHandlers,
} from '../../dom/index.ts';
import type { KeyframeEffect } from './keyframe-effect.ts';
import type { Timeline } from './timeline.ts';
import { DEFAULT_TIMING, type Phase, TIME_GRAIN, type Timing, activeInterval, endTime, phaseAt, roundTime } from './timing.ts';

/** In composite order: later kinds are applied over earlier ones. */
export enum Origin { Transition, Css, Script }

type PlaybackHandler = ((event: AnimationPlaybackEvent) => unknown) | null;

class Outcome {
  readonly promise: Promise<Animation>;
  resolve!: (animation: Animation) => void;
  reject!: (reason: unknown) => void;

  constructor() {
    this.promise = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
    // Cancelling is no error for a program that does not wait.
    this.promise.catch(() => {});
  }
}

function finiteNumber(name: string, value: unknown): number {
  if (value !== null && Number.isFinite(Number(value))) return Number(value);
  throw new TypeError(`${name} must be a finite number, not ${String(value)}`);
}

/**
 * https://drafts.csswg.org/web-animations-1/#the-animation-interface
 * Deviation: nothing is ever pending, for no compositor has to be waited for.
 */
export class Animation extends EventTarget implements WebAnimation {
  declare onfinish: PlaybackHandler;
  declare oncancel: PlaybackHandler;
  declare onremove: PlaybackHandler;
  id = '';
  readonly pending = false;
  replaceState: 'active' | 'removed' | 'persisted' = 'active';
  /** Its place among those of its origin. */
  order: number;
  /** When its phase next changes, as of the last review. */
  boundaryAt = Infinity;
  private start: number | null = null;
  private hold: number | null = null;
  private rate = 1;
  private hasFinished = false;
  private outcome: Outcome | null = null;

  constructor(readonly timeline: Timeline, readonly effect: KeyframeEffect | null) {
    super();
    this.order = timeline.created++;
    if (effect?.animation) throw new DOMException('the effect already belongs to an animation', 'NotSupportedError');
    if (effect) effect.animation = this;
  }

  override get eventDocument(): Document {
    return this.timeline.document;
  }

  get origin(): Origin {
    return Origin.Script;
  }

  get currentTime(): number | null {
    return this.hold ?? this.runningTime;
  }

  set currentTime(time: number | null) {
    if (time === null && this.currentTime === null) return;
    this.seek(finiteNumber('currentTime', time));
    this.changed(true);
  }

  get startTime(): number | null {
    return this.start;
  }

  set startTime(time: number | null) {
    const start = time === null ? null : finiteNumber('startTime', time);
    if (start === null) this.hold = this.currentTime;
    else if (this.rate !== 0) this.hold = null;
    this.start = start;
    this.changed(true);
  }

  get playbackRate(): number {
    return this.rate;
  }

  set playbackRate(rate: number) {
    const time = this.currentTime;
    this.rate = finiteNumber('playbackRate', rate);
    if (time !== null) this.currentTime = time;
  }

  get playState(): PlayState {
    if (this.start === null) return this.hold === null ? 'idle' : 'paused';
    return this.isPastLimit(this.currentTime) ? 'finished' : 'running';
  }

  get ready(): Promise<Animation> {
    return Promise.resolve(this);
  }

  get finished(): Promise<Animation> {
    this.outcome ??= new Outcome();
    if (this.hasFinished) this.outcome.resolve(this);
    return this.outcome.promise;
  }

  get timing(): Timing {
    return this.effect?.timing ?? DEFAULT_TIMING;
  }

  get phase(): Phase {
    return phaseAt(this.timing, this.currentTime, this.rate);
  }

  /** Whether it has an effect now, or is on its way to one. */
  get isRelevant(): boolean {
    const isAhead = this.rate !== 0 && this.phase === (this.rate > 0 ? 'before' : 'after');
    return this.replaceState !== 'removed' && (isAhead || Boolean(this.effect?.progress));
  }

  /** When its values next change: the present while they move. */
  get nextChangeAt(): number {
    const { effect, rate, timeline: { currentTime: now } } = this;
    if (this.playState !== 'running' || rate === 0 || !effect?.tracks.size) return Infinity;
    const progress = this.phase === 'active' ? effect.progress : null;
    if (!progress) return this.nextBoundary();
    const share = effect.stillFor(progress, progress.isForwards === rate > 0);
    const isMoving = share === 0 && effect.timing.easing.type !== 'steps';
    return isMoving ? now : Math.min(this.nextBoundary(), this.timeAfter(share * effect.timing.duration));
  }

  play(): void {
    this.resume(true);
  }

  pause(): void {
    this.suspend();
  }

  finish(): void {
    if (this.rate === 0) throw new DOMException('an animation with a playback rate of 0 cannot finish', 'InvalidStateError');
    this.hold = this.rate > 0 ? this.finiteEnd() : 0;
    this.start = this.timeline.currentTime - this.hold / this.rate;
    this.changed(true);
  }

  cancel(): void {
    if (this.playState === 'idle') return;
    this.outcome?.reject(new DOMException('the animation was cancelled', 'AbortError'));
    this.outcome = null;
    this.reportCancel();
    this.queuePlaybackEvent('cancel', null);
    this.start = this.hold = null;
    this.changed(true);
  }

  reverse(): void {
    if (this.rate > 0 && !this.currentTime) this.finiteEnd();
    const time = this.currentTime;
    this.rate = -this.rate || 0;
    this.hold = time;
    this.play();
  }

  updatePlaybackRate(rate: number): void {
    this.playbackRate = rate;
  }

  persist(): void {
    this.replaceState = 'persisted';
    this.timeline.animationChanged(this);
  }

  commitStyles(): void {
    this.timeline.commitStyles(this);
  }

  effectChanged(): void {
    this.changed(false);
  }

  /** Takes note of the time: finishes if it is over, and queues the events that are due. */
  review(didSeek = false): void {
    this.holdAtLimit(didSeek);
    const isFinished = this.playState === 'finished';
    if (isFinished && !this.hasFinished) {
      this.outcome?.resolve(this);
      this.queuePlaybackEvent('finish', this.currentTime);
    } else if (!isFinished && this.hasFinished) this.outcome = null;
    this.hasFinished = isFinished;
    this.boundaryAt = this.nextBoundary();
    this.reportPhase();
    this.timeline.animationReviewed(this);
  }

  /** When it must next be reviewed. */
  get reviewAt(): number {
    return this.boundaryAt;
  }

  queuePlaybackEvent(type: string, currentTime: number | null): void {
    this.timeline.queueEvent(this, this, new AnimationPlaybackEvent(type, { currentTime, timelineTime: this.timeline.currentTime }));
  }

  /** The animations that CSS makes have events of their own. */
  protected reportPhase(): void {}

  protected reportCancel(): void {}

  /** https://drafts.csswg.org/web-animations-1/#play-an-animation */
  protected resume(rewinds: boolean): void {
    let time = this.currentTime;
    const end = endTime(this.timing);
    if (time === null || (rewinds && this.rate > 0 && (time < 0 || time >= end))) time = this.rate < 0 ? this.finiteEnd() : 0;
    else if (rewinds && this.rate < 0 && (time <= 0 || time > end)) time = this.finiteEnd();
    this.start = this.timeline.currentTime - (this.rate === 0 ? 0 : time / this.rate);
    this.hold = this.rate === 0 ? time : null;
    this.changed(true);
  }

  protected suspend(): void {
    this.hold = this.currentTime ?? (this.rate < 0 ? this.finiteEnd() : 0);
    this.start = null;
    this.changed(false);
  }

  /** The time on the clock at which this much of its own time will have passed. It lies in the future, whatever the rounding. */
  protected timeAfter(span: number): number {
    return roundTime(this.timeline.currentTime + Math.max(span / Math.abs(this.rate), TIME_GRAIN));
  }

  private get runningTime(): number | null {
    return this.start === null ? null : roundTime((this.timeline.currentTime - this.start) * this.rate);
  }

  private nextBoundary(): number {
    const { currentTime: time, rate, timing } = this;
    if (time === null || rate === 0 || this.playState !== 'running') return Infinity;
    const distances = [0, ...activeInterval(timing), endTime(timing)].map((boundary) => (boundary - time) * Math.sign(rate));
    return this.timeAfter(Math.min(...distances.filter((distance) => distance > 0)));
  }

  private isPastLimit(time: number | null): boolean {
    return time !== null && ((this.rate > 0 && time >= endTime(this.timing)) || (this.rate < 0 && time <= 0));
  }

  private finiteEnd(): number {
    const end = endTime(this.timing);
    if (end === Infinity) throw new DOMException('the animation never ends', 'InvalidStateError');
    return end;
  }

  private seek(time: number): void {
    if (this.hold !== null || this.start === null || this.rate === 0) this.hold = time;
    else this.start = this.timeline.currentTime - time / this.rate;
  }

  /** https://drafts.csswg.org/web-animations-1/#update-an-animations-finished-state */
  private holdAtLimit(didSeek: boolean): void {
    const time = didSeek ? this.currentTime : this.runningTime;
    if (time === null || this.start === null || this.rate === 0) return;
    if (this.isPastLimit(time)) {
      this.hold = didSeek ? time : this.rate > 0 ? Math.max(this.hold ?? 0, endTime(this.timing)) : Math.min(this.hold ?? 0, 0);
      return;
    }
    if (didSeek && this.hold !== null) this.start = this.timeline.currentTime - this.hold / this.rate;
    this.hold = null;
  }

  private changed(didSeek: boolean): void {
    this.review(didSeek);
    this.timeline.animationChanged(this);
  }
}
defineEventHandlers(Animation.prototype, ['finish', 'cancel', 'remove']);

export const inCompositeOrder = (a: Animation, b: Animation): number => a.origin - b.origin || a.order - b.order;
