import { Counter, type PerfCounters } from '../../perf/index.ts';
import { Dependency } from '../properties/index.ts';
import { ContainerDependency, NO_NAMES, type NodeStyle } from './node-style.ts';

/** A dependency flag, or the name of a custom property. */
type Key = number | string;

const LISTED_FLAGS = [
  Dependency.Viewport, Dependency.FontMetrics, Dependency.Container, ContainerDependency.Asks, ContainerDependency.Answers,
];
/** A subtree this small is searched without an index of custom properties. */
const SMALL_SUBTREE = 64;
const NOBODY: ReadonlySet<NodeStyle> = new Set();

function isBelow(data: NodeStyle, ancestor: NodeStyle): boolean {
  let above = data.parent;
  while (above && above !== ancestor) above = above.parent;
  return above !== null;
}

/** Knows which elements read the viewport, a container, font metrics or a custom property, so that a change finds them alone. */
export class Readers {
  /** Those that use `rem` are too many to list. */
  rootFontReaders = 0;
  private readonly byKey = new Map<Key, Set<NodeStyle>>();
  /** From the first change that needs it: most pages never change a custom property above many elements. */
  private listsVariables = false;

  constructor(private readonly root: NodeStyle, private readonly perf: PerfCounters) {}

  of(key: Key): ReadonlySet<NodeStyle> {
    return this.byKey.get(key) ?? NOBODY;
  }

  /** The one way in which an element's `dependencies` and `variablesRead` change. */
  record(data: NodeStyle, dependencies: number, variablesRead: readonly string[]): void {
    const changed = data.dependencies ^ dependencies;
    if (changed & Dependency.RootFont) this.rootFontReaders += dependencies & Dependency.RootFont ? 1 : -1;
    if (changed & ~Dependency.RootFont) {
      for (const flag of LISTED_FLAGS) {
        if (changed & flag & dependencies) this.add(flag, data);
        else if (changed & flag) this.delete(flag, data);
      }
    }
    if (this.listsVariables && variablesRead !== data.variablesRead) {
      for (const name of data.variablesRead) this.delete(name, data);
      for (const name of variablesRead) this.add(name, data);
    }
    data.dependencies = dependencies;
    data.variablesRead = variablesRead;
  }

  forget(data: NodeStyle): void {
    this.record(data, 0, NO_NAMES);
  }

  forEachBelow(ancestor: NodeStyle, flag: number, visit: (reader: NodeStyle) => void): void {
    this.search(ancestor, [flag], (data) => (data.dependencies & flag) !== 0, visit);
  }

  forEachVariableReaderBelow(ancestor: NodeStyle, names: ReadonlySet<string>, visit: (reader: NodeStyle) => void): void {
    const reads = (data: NodeStyle): boolean => data.variablesRead.some((name) => names.has(name));
    if (!this.listsVariables) {
      if (this.walk(ancestor, SMALL_SUBTREE, reads, visit)) return;
      this.listsVariables = true;
      this.walk(this.root, Infinity, () => true, (data) => data.variablesRead.forEach((name) => this.add(name, data)));
    }
    this.search(ancestor, [...names], reads, visit);
  }

  /** Goes through the subtree or through the readers, whichever is smaller. */
  private search(ancestor: NodeStyle, keys: readonly Key[], reads: (data: NodeStyle) => boolean, visit: (reader: NodeStyle) => void): void {
    const count = keys.reduce((sum: number, key) => sum + this.of(key).size, 0);
    if (count === 0 || this.walk(ancestor, count, reads, visit)) return;
    this.perf.add(Counter.StyleNodesVisited, count);
    for (const key of keys) for (const reader of this.of(key)) if (isBelow(reader, ancestor)) visit(reader);
  }

  /** Gives up, having visited none, in a subtree of more than `limit` elements. */
  private walk(ancestor: NodeStyle, limit: number, reads: (data: NodeStyle) => boolean, visit: (reader: NodeStyle) => void): boolean {
    const found: NodeStyle[] = [];
    let walked = 0;
    const isComplete = ancestor.everyDescendant((data) => {
      if (reads(data)) found.push(data);
      return ++walked <= limit;
    });
    this.perf.add(Counter.StyleNodesVisited, walked);
    if (isComplete) for (const reader of found) visit(reader);
    return isComplete;
  }

  private add(key: Key, data: NodeStyle): void {
    const readers = this.byKey.get(key);
    if (readers) readers.add(data);
    else this.byKey.set(key, new Set([data]));
  }

  private delete(key: Key, data: NodeStyle): void {
    const readers = this.byKey.get(key);
    if (readers?.delete(data) && readers.size === 0) this.byKey.delete(key);
  }
}
