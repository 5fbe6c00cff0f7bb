import { DEFAULT_LIMITS, LIMITS, type LimitName, type Limits, describeExcess } from './limits.ts';

export interface SourceLocation {
  /** A path under the page's root, a URL, or a name such as `<html>` for text that came from no file. */
  readonly file: string;
  /** From 1. */
  readonly line?: number;
}

/** Something that was ignored, missing or refused. */
export interface Diagnostic {
  /** Stable and kebab-case, such as `css-unknown-property`. */
  readonly code: string;
  readonly message: string;
  readonly source?: SourceLocation;
}

const MOST_DIAGNOSTICS = 10_000;

/** One document's diagnostics, each kept once, in the order in which they arose. */
export class Diagnostics {
  readonly list: Diagnostic[] = [];
  readonly limits: Limits;
  private readonly seen = new Set<string>();
  private readonly places = new Map<string, SourceLocation>();

  constructor(limits = DEFAULT_LIMITS) {
    this.limits = limits;
  }

  /** Notes where a URL is first named, for the report if it later fails to load. */
  mention(url: string, source: SourceLocation): void {
    if (this.places.size < MOST_DIAGNOSTICS && !this.places.has(url)) this.places.set(url, source);
  }

  placeOf(url: string): SourceLocation | undefined {
    return this.places.get(url);
  }

  reportExcess(name: LimitName, subject: string, source?: SourceLocation): void {
    this.report(LIMITS[name].code, describeExcess(this.limits, name, subject), source);
  }

  report(code: string, message: string, source?: SourceLocation): void {
    if (this.list.length > MOST_DIAGNOSTICS) return;
    const diagnostic = source ? { code, message, source } : { code, message };
    const key = formatDiagnostic(diagnostic);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const isOverLimit = this.list.length === MOST_DIAGNOSTICS;
    this.list.push(
      isOverLimit ? { code: 'too-many-diagnostics', message: `only the first ${MOST_DIAGNOSTICS} are kept` } : diagnostic,
    );
  }
}

/** One line, in the form that editors and terminals link: `theme.css:12: message [code]`. */
export function formatDiagnostic({ code, message, source }: Diagnostic): string {
  const place = source ? `${source.file}${source.line === undefined ? '' : `:${source.line}`}: ` : '';
  return `${place}${message} [${code}]`;
}
