import { Counter } from '../../perf/index.ts';
import type { Document } from '../tree/document.ts';
import type { Node } from '../tree/node.ts';
import { type Mutation, MutationRecord } from './mutation-record.ts';

export interface MutationObserverInit {
  childList?: boolean;
  attributes?: boolean;
  characterData?: boolean;
  subtree?: boolean;
  attributeOldValue?: boolean;
  characterDataOldValue?: boolean;
  attributeFilter?: Iterable<string>;
}

type MutationCallback = (records: MutationRecord[], observer: MutationObserver) => unknown;

interface Registration {
  readonly observer: MutationObserver;
  readonly options: MutationObserverInit;
  readonly filter: ReadonlySet<string> | null;
  /** For a transient one, which follows a removed subtree until the next delivery: the registration that it came from. */
  readonly source: Registration | null;
}

/** The number of targets at which an observer first forgets those that have been collected. */
const FIRST_SWEEP = 64;

const registrations = new WeakMap<Node, readonly Registration[]>();
const pending = new Set<MutationObserver>();
let observerCount = 0;

/** https://dom.spec.whatwg.org/#interface-mutationobserver */
export class MutationObserver {
  readonly order = observerCount++;
  /** A test library's, whose records are no part of the app's work. */
  isTool = false;
  private records: MutationRecord[] = [];
  /** Weakly, for an observer must not keep a removed tree alive. */
  private targets: WeakRef<Node>[] = [];
  private sweepsAt = FIRST_SWEEP;
  private transientTargets: Node[] = [];
  private document: Document | null = null;

  constructor(private readonly callback: MutationCallback) {
    if (typeof callback !== 'function') throw new TypeError('MutationObserver needs a callback');
  }

  observe(target: Node, init: MutationObserverInit = {}): void {
    if (!target?.nodeDocument) throw new TypeError('MutationObserver.observe needs a Node');
    const options = checkedOptions(init);
    const earlier = registrations.get(target)?.find(({ observer, source }) => observer === this && !source);
    if (!earlier) this.addTarget(target);
    else for (const node of [target, ...this.transientTargets]) unregister(node, (each) => each === earlier || each.source === earlier);
    register(target, { observer: this, options, filter: init.attributeFilter ? new Set(init.attributeFilter) : null, source: null });
    this.document = target.nodeDocument;
    this.document.hasMutationObservers = true;
    this.isTool = this.document.isToolCalling?.() ?? false;
  }

  disconnect(): void {
    for (const node of [...this.targets.map((target) => target.deref()), ...this.transientTargets]) {
      if (node) unregister(node, ({ observer }) => observer === this);
    }
    this.targets = [];
    this.transientTargets = [];
    this.records = [];
  }

  takeRecords(): MutationRecord[] {
    return this.records.splice(0);
  }

  /** For the DOM's own use, as are the next two. */
  enqueue(record: MutationRecord): void {
    this.records.push(record);
    schedule(this);
  }

  follow(removed: Node, registration: Registration): void {
    register(removed, { ...registration, source: registration.source ?? registration });
    this.transientTargets.push(removed);
    schedule(this);
  }

  deliver(): void {
    const records = this.takeRecords();
    for (const node of this.transientTargets.splice(0)) unregister(node, ({ observer, source }) => observer === this && source !== null);
    if (records.length > 0) this.document?.invoke(() => this.callback.call(this, records, this));
  }

  private addTarget(target: Node): void {
    if (this.targets.length >= this.sweepsAt) {
      this.targets = this.targets.filter((each) => each.deref());
      this.sweepsAt = 2 * this.targets.length + FIRST_SWEEP;
    }
    this.targets.push(new WeakRef(target));
  }
}

function checkedOptions(init: MutationObserverInit): MutationObserverInit {
  const attributes = init.attributes ?? (init.attributeOldValue !== undefined || init.attributeFilter !== undefined);
  const characterData = init.characterData ?? init.characterDataOldValue !== undefined;
  if (!init.childList && !attributes && !characterData) throw new TypeError('one of childList, attributes and characterData must be true');
  if (!attributes && (init.attributeOldValue || init.attributeFilter)) {
    throw new TypeError('attributeOldValue and attributeFilter need attributes to be true');
  }
  if (!characterData && init.characterDataOldValue) throw new TypeError('characterDataOldValue needs characterData to be true');
  return { ...init, attributes, characterData };
}

function register(node: Node, registration: Registration): void {
  registrations.set(node, [...(registrations.get(node) ?? []), registration]);
}

function unregister(node: Node, isEnded: (registration: Registration) => boolean): void {
  registrations.set(node, registrations.get(node)?.filter((each) => !isEnded(each)) ?? []);
}

function schedule(observer: MutationObserver): void {
  if (pending.size === 0) queueMicrotask(notifyObservers);
  pending.add(observer);
}

/** https://dom.spec.whatwg.org/#notify-mutation-observers */
function notifyObservers(): void {
  const observers = [...pending].sort((a, b) => a.order - b.order);
  pending.clear();
  for (const observer of observers) observer.deliver();
}

function wants({ options, filter }: Registration, { type, name = '', namespace }: Mutation): boolean {
  return Boolean(options[type]) && (type !== 'attributes' || !filter || (!namespace && filter.has(name)));
}

/** https://dom.spec.whatwg.org/#queue-a-mutation-record. Callers first check `document.hasMutationObservers`. */
export function recordMutation(mutation: Mutation): void {
  const { target, type } = mutation;
  const wantsOldValue = new Map<MutationObserver, boolean>();
  for (let node: Node | null = target; node; node = node.parentNode) {
    for (const registration of registrations.get(node) ?? []) {
      const { observer, options } = registration;
      if ((node !== target && !options.subtree) || !wants(registration, mutation)) continue;
      const asks = type === 'attributes' ? options.attributeOldValue : options.characterDataOldValue;
      wantsOldValue.set(observer, Boolean(asks || wantsOldValue.get(observer)));
    }
  }
  for (const [observer, hasOldValue] of wantsOldValue) {
    if (!observer.isTool) target.nodeDocument.perf.add(Counter.MutationRecords);
    observer.enqueue(new MutationRecord(mutation, hasOldValue));
  }
}

/** Those who watch a subtree go on hearing of a node that has left it, until their records are delivered. */
export function followRemovedNode(removed: Node, parent: Node): void {
  for (let node: Node | null = parent; node; node = node.parentNode) {
    for (const each of registrations.get(node) ?? []) if (each.options.subtree) each.observer.follow(removed, each);
  }
}
