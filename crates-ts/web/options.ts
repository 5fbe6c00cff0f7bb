import { refuseOption } from '../diagnostics/index.ts';
import { COMMON_RULES, type CommonPageOptions, FUNCTION_RULE, type OptionRule, checkRules, isBytes, oneOf } from '../page/index.ts';
import type { FrameStats } from '../perf/index.ts';

export interface WebPageOptions extends CommonPageOptions {
  /** The page's address, against which its URLs resolve: by default, that of the browser's page. Only `fetch` loads any. */
  readonly url?: string;
  /** Font files. Each is known by the family in its name table. */
  readonly fonts?: readonly Uint8Array[];
  /** Hears of each frame as it ends. */
  readonly onFrame?: (frame: FrameStats) => void;
}

/** The size is the canvas's. The scale, the colour scheme, reduced motion and touch are the browser's, unless they are given. */
export interface CanvasOptions extends Omit<WebPageOptions, 'width' | 'height'> {
  /** `cpu` by default. Without WebGL 2, `gpu` gives the CPU too. */
  readonly backend?: 'cpu' | 'gpu';
}

const PAGE_RULES: Record<keyof WebPageOptions, OptionRule> = {
  ...COMMON_RULES,
  fonts: ['an array of bytes', (value) => Array.isArray(value) && value.every(isBytes)],
  onFrame: FUNCTION_RULE,
};
const { width: _width, height: _height, ...SIZELESS_RULES } = PAGE_RULES;
const RULES = { openPage: PAGE_RULES, openCanvas: { ...SIZELESS_RULES, backend: oneOf('cpu', 'gpu') } };
const LONGEST_SHOWN = 60;

const show = (value: unknown): string => (typeof value === 'string' ? `'${value.slice(0, LONGEST_SHOWN)}'` : String(value));

export function checkOptions(options: WebPageOptions | CanvasOptions, name: keyof typeof RULES): void {
  if (typeof options !== 'object' || options === null) refuseOption(`${name} takes options, such as { html: '<p>' }`);
  checkRules(options, { name, rules: RULES[name], show });
}
