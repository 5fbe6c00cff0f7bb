import { inspect } from 'node:util';
import { refuseOption } from '../diagnostics/index.ts';
import { COMMON_RULES, type CommonPageOptions, FUNCTION_RULE, type OptionRule, checkRules, isBytes, oneOf } from '../page/index.ts';

export interface PageOptions extends CommonPageOptions {
  /** The path of an HTML file. Give this or `html`. */
  readonly file?: string | URL;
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
  /** Hears the absolute path of each sheet, font and image that the page reads: what a watcher or a build tool depends on. */
  readonly onFileRead?: (path: string) => void;
  /** Hears the path of each that it asks for under its root, and that is not there. */
  readonly onFileMissed?: (path: string) => void;
}

const isPath = (value: unknown): boolean =>
  (typeof value === 'string' && value !== '') || (value instanceof URL && value.protocol === 'file:');
const PATH: OptionRule = ['a path', isPath];

const RULES: Record<keyof PageOptions, OptionRule> = {
  file: PATH,
  ...COMMON_RULES,
  root: PATH,
  fonts: ['an array of paths or bytes', (value) => Array.isArray(value) && value.every((font) => isPath(font) || isBytes(font))],
  systemFonts: oneOf(true, false),
  pixels: oneOf(true, false),
  scripts: oneOf(true, false),
  serve: FUNCTION_RULE,
  onFileRead: FUNCTION_RULE,
  onFileMissed: FUNCTION_RULE,
};

/** `taker` is the function that errors name, and `others` are the options that it has checked itself. */
export function checkOptions(options: PageOptions, taker = 'openPage', others: readonly string[] = []): void {
  if (typeof options !== 'object' || options === null) refuseOption("openPage takes options, such as { file: 'page.html' } or { html: '<p>' }");
  checkRules(options, { name: taker, rules: RULES, others, show: (value) => inspect(value, { depth: 1, maxStringLength: 60 }) });
  if ((options.file === undefined) === (options.html === undefined)) refuseOption(`${taker} needs exactly one of the options "file" and "html"`);
}
