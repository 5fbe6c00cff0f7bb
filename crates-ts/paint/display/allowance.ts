import type { Diagnostics } from '../../diagnostics/index.ts';

type Spent = 'displayItems' | 'svgReferenceNodes';
type Nested = 'svgDepth' | 'svgReferenceDepth';

const STOPS_PER_ITEM = 16;

const SUBJECTS = {
  displayItems: 'the number of things to draw',
  svgReferenceNodes: 'the number of elements that SVG patterns, clips, masks, markers and images repeat',
  svgDepth: 'the nesting of SVG elements',
  svgReferenceDepth: 'the nesting of SVG patterns, clips, masks, markers and images',
};

/** What one repaint may still make: a short page can multiply shadows by boxes, or patterns by markers. Its SVG images share it. */
export class Allowance {
  /** Goes up whenever something is left out. A drawing during which it did must not be kept. */
  refusals = 0;
  private readonly diagnostics: Diagnostics;
  private readonly used = { displayItems: 0, svgReferenceNodes: 0, svgDepth: 0, svgReferenceDepth: 0 };
  private isOpen = false;
  private lastRefused: Spent | Nested | null = null;

  constructor(diagnostics: Diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Whether an SVG is being drawn, into which anything new is nested. */
  get isInSvg(): boolean {
    return this.used.svgDepth > 0 || this.used.svgReferenceDepth > 0;
  }

  /** Starts afresh, unless this is part of a larger painting. */
  during<Result>(paint: () => Result): Result {
    if (this.isOpen) return paint();
    const { used } = this;
    used.displayItems = used.svgReferenceNodes = used.svgDepth = used.svgReferenceDepth = 0;
    this.isOpen = true;
    try {
      return paint();
    } finally {
      this.isOpen = false;
    }
  }

  spend(name: Spent, count: number): void {
    this.used[name] += count;
  }

  spendStops(count: number): void {
    this.used.displayItems += count / STOPS_PER_ITEM;
  }

  /** False, with a diagnostic, once the limit has been reached. */
  has(name: Spent | Nested): boolean {
    if (this.used[name] < this.diagnostics.limits[name]) return true;
    if (this.lastRefused !== name) this.diagnostics.reportExcess((this.lastRefused = name), SUBJECTS[name]);
    this.refusals++;
    return false;
  }

  /** One level deeper, or `otherwise` at the limit. */
  nest<Result>(name: Nested, otherwise: Result, draw: () => Result): Result {
    if (!this.has(name)) return otherwise;
    this.used[name]++;
    const result = draw();
    this.used[name]--;
    return result;
  }
}

/** The list, or as much of it as the limit allows. */
export function withinLimit<Item>(
  list: readonly Item[], name: 'shadows' | 'filters' | 'gradientStops', diagnostics: Diagnostics,
): readonly Item[] {
  const most = diagnostics.limits[name];
  if (list.length <= most) return list;
  diagnostics.reportExcess(name, `a list of ${list.length} ${name === 'gradientStops' ? 'gradient stops' : name}`);
  return list.slice(0, most);
}
