import { Counter, type PerfCounters } from '../../perf/index.ts';
import { parseTokens } from '../names.ts';
import type { Attribute } from './element.ts';

const MOST_KEPT = 2048;
const LONGEST_KEPT = 1024;

export interface ClassList {
  readonly attribute: Attribute;
  /** The attributes of an element that has no other. */
  readonly alone: readonly Attribute[];
  readonly tokens: readonly string[];
}

/** One document's `class` attributes by value, so that like elements share all that stands for theirs. */
export class ClassLists {
  private readonly byValue = new Map<string, ClassList>();

  constructor(private readonly perf: PerfCounters) {}

  get(value: string): ClassList {
    return this.byValue.get(value) ?? this.add(value);
  }

  private add(value: string): ClassList {
    const attribute = { name: 'class', localName: 'class', namespaceURI: null, value };
    const list = { attribute, alone: [attribute], tokens: parseTokens(value) };
    if (value.length > LONGEST_KEPT) return list;
    if (this.byValue.size === MOST_KEPT) {
      this.perf.add(Counter.ClassListEvictions, MOST_KEPT);
      this.byValue.clear();
    }
    this.byValue.set(value, list);
    return list;
  }
}
