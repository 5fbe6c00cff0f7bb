import { inspect } from 'node:util';
import { type Limits, RinchError, limitsWith } from '../diagnostics/index.ts';
import type { Fetch } from '../page/index.ts';

export interface PageOptions {
  /** The path of an HTML file. Give this or `html`. */
  readonly file?: string | URL;
  /** Markup, as text or as the bytes of a file. */
  readonly html?: string | Uint8Array;
  /** The viewport in CSS pixels: 800 by 600 by default. */
  readonly width?: number;
  readonly height?: number;
  /** Device pixels for each CSS pixel: 1 by default. */
  readonly scale?: number;
  readonly colorScheme?: 'light' | 'dark';
  /** Whether `prefers-reduced-motion: reduce` matches: false by default. */
  readonly reducedMotion?: boolean;
  /** What lies behind the page: white by default. */
  readonly background?: 'white' | 'transparent';
  /**
   * `/x.css` resolves here, and nothing outside is read. By default it is the current directory if `file` lies under it, and else
   * the file's folder. With `html` and no root, no file is read.
   */
  readonly root?: string | URL;
  /** Font files, as paths or bytes. Each is known by the family in its name table. */
  readonly fonts?: readonly (string | URL | Uint8Array)[];
  /** Whether installed fonts are used: true by default. */
  readonly systemFonts?: boolean;
  /** False opens the page for layout alone. */
  readonly pixels?: boolean;
  /** Runs the page's scripts, with all the rights of this process: it is no sandbox. False by default. */
  readonly scripts?: boolean;
  /** The page's address, such as `http://localhost:3000/`. Its origin is served from the root, and never from the network. */
  readonly url?: string;
  /** Is asked for a path of that origin, such as `/logo.png`, before the root is. Null leaves it to the root. */
  readonly serve?: (path: string) => Uint8Array | null;
  /** Loads `http:` and `https:` URLs. Without it the network is off. */
  readonly fetch?: Fetch;
  /** Changes what the page may ask for: see docs/limits.md. */
  readonly limits?: Partial<Limits>;
  /** Hears the absolute path of each sheet, font and image that the page reads: what a watcher or a build tool depends on. */
  readonly onFileRead?: (path: string) => void;
  /** Hears the path of each that it asks for under its root, and that is not there. */
  readonly onFileMissed?: (path: string) => void;
}

type Rule = readonly [expected: string, test: (value: unknown) => boolean];

const isPath = (value: unknown): boolean =>
  (typeof value === 'string' && value !== '') || (value instanceof URL && value.protocol === 'file:');
const isBytes = (value: unknown): boolean => ArrayBuffer.isView(value) && 'length' in value;
const oneOf = (...values: unknown[]): Rule => [values.map((value) => inspect(value)).join(' or '), (value) => values.includes(value)];
const PATH: Rule = ['a path', isPath];
const FUNCTION: Rule = ['a function', (value) => typeof value === 'function'];
const POSITIVE: Rule = ['a number above 0', (value) => Number.isFinite(value) && (value as number) > 0];

const RULES: Record<keyof PageOptions, Rule> = {
  file: PATH,
  html: ['a string or bytes', (value) => typeof value === 'string' || isBytes(value)],
  width: POSITIVE,
  height: POSITIVE,
  scale: POSITIVE,
  colorScheme: oneOf('light', 'dark'),
  reducedMotion: oneOf(true, false),
  background: oneOf('white', 'transparent'),
  root: PATH,
  fonts: ['an array of paths or bytes', (value) => Array.isArray(value) && value.every((font) => isPath(font) || isBytes(font))],
  systemFonts: oneOf(true, false),
  pixels: oneOf(true, false),
  scripts: oneOf(true, false),
  url: ['an http: or https: URL', (value) => typeof value === 'string' && /^https?:/.test(value) && URL.canParse(value)],
  serve: FUNCTION,
  fetch: FUNCTION,
  limits: ['an object of names and numbers', (value) => typeof value === 'object' && value !== null && !Array.isArray(value)],
  onFileRead: FUNCTION,
  onFileMissed: FUNCTION,
};

function refuse(message: string): never {
  throw new RinchError('invalid-option', message);
}

/** `taker` is the function that errors name, and `others` are the options that it has checked itself. */
export function checkOptions(options: PageOptions, taker = 'openPage', others: readonly string[] = []): void {
  if (typeof options !== 'object' || options === null) refuse("openPage takes options, such as { file: 'page.html' } or { html: '<p>' }");
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(RULES, name)) refuse(`${taker} has no option "${name}": it has ${[...others, ...Object.keys(RULES)].join(', ')}`);
    const [expected, test] = RULES[name as keyof PageOptions];
    if (!test(value)) refuse(`the option "${name}" must be ${expected}, not ${inspect(value, { depth: 1, maxStringLength: 60 })}`);
  }
  limitsWith(options.limits);
  if ((options.file === undefined) === (options.html === undefined)) refuse(`${taker} needs exactly one of the options "file" and "html"`);
}
