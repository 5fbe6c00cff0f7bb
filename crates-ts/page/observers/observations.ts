import type { Element } from '../../dom/index.ts';
import type { FrameStep } from '../frame-step.ts';
import type { Pipeline } from '../pipeline.ts';

/** One observer's interest in one element. */
export interface Observation<Observer, State> {
  readonly observer: Observer;
  readonly target: Element;
  /** What was last reported. */
  state: State;
  readonly place: Place<Observer, State>;
}

/** An observation's place in the order of reports. */
interface Place<Observer, State> {
  /** Null once it has been reported that the target left the document. Only the target then keeps the observation alive. */
  held: Observation<Observer, State> | null;
  weak: WeakRef<Observation<Observer, State>> | null;
  /** All of its observer's. */
  readonly siblings: Set<Place<Observer, State>>;
}

/** The observations of one kind in a page. As in browsers, an observer keeps no removed element alive. */
export abstract class Observations<Observer extends { readonly order: number }, State> implements FrameStep {
  /** Numbers the observers. */
  created = 0;
  protected checkedVersion = -1;
  private readonly places = new Set<Place<Observer, State>>();
  private readonly byObserver = new WeakMap<Observer, Set<Place<Observer, State>>>();
  private readonly byTarget = new WeakMap<Element, Map<Observer, Observation<Observer, State>>>();

  constructor(protected readonly pipeline: Pipeline) {}

  get dueAt(): number {
    return this.places.size > 0 && this.checkedVersion !== this.version ? -Infinity : Infinity;
  }

  abstract run(): void;

  stateOf(observer: Observer, target: Element): State | undefined {
    return this.byTarget.get(target)?.get(observer)?.state;
  }

  add(observer: Observer, target: Element, state: State): void {
    this.remove(observer, target);
    const place: Place<Observer, State> = { held: null, weak: null, siblings: this.byObserver.get(observer) ?? new Set() };
    place.held = { observer, target, state, place };
    this.places.add(place);
    this.byObserver.set(observer, place.siblings.add(place));
    this.byTarget.set(target, (this.byTarget.get(target) ?? new Map<Observer, typeof place.held>()).set(observer, place.held));
    this.checkedVersion = -1;
    this.pipeline.waker.wake();
  }

  remove(observer: Observer, target: Element): void {
    const place = this.byTarget.get(target)?.get(observer)?.place;
    if (!place) return;
    this.byTarget.get(target)?.delete(observer);
    this.forget(place);
  }

  removeAll(observer: Observer): void {
    for (const { held, weak } of this.byObserver.get(observer) ?? []) {
      const target = (held ?? weak?.deref())?.target;
      if (target) this.remove(observer, target);
    }
  }

  /** Grows with each change that may call for a report. */
  protected abstract get version(): number;

  protected get isEmpty(): boolean {
    return this.places.size === 0;
  }

  /** Those that may have something to report, oldest observer first. */
  protected active(): Observation<Observer, State>[] {
    const found: Observation<Observer, State>[] = [];
    for (const place of this.places) {
      const observation = place.held ?? place.weak?.deref();
      if (!observation) this.forget(place);
      else if (place.held || observation.target.isConnected) found.push((place.held = observation));
    }
    return found.sort((a, b) => a.observer.order - b.observer.order);
  }

  /** Called once nothing is left to report of it. */
  protected settle(observation: Observation<Observer, State>): void {
    if (observation.target.isConnected) return;
    observation.place.held = null;
    observation.place.weak ??= new WeakRef(observation);
  }

  private forget(place: Place<Observer, State>): void {
    place.siblings.delete(place);
    this.places.delete(place);
  }
}
