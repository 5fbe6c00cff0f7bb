import { type StyleEnvironment, evaluateLength } from '../properties/index.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { type Condition, negate, parseCondition } from './condition.ts';
import { type Feature, type FeatureSubject, parseFeature } from './feature.ts';

export type MediaQueryList = (environment: StyleEnvironment) => boolean;

interface Screen extends FeatureSubject {
  readonly environment: StyleEnvironment;
}

/** A feature whose value is always the first of these. */
function fixed(...keywords: string[]): Feature<Screen> {
  return { type: 'keyword', keywords, read: () => keywords[0] };
}

const width: Feature<Screen> = { type: 'length', read: ({ environment }) => environment.width };
const height: Feature<Screen> = { type: 'length', read: ({ environment }) => environment.height };
const aspectRatio: Feature<Screen> = { type: 'ratio', read: ({ environment }) => environment.width / environment.height };
const HOVER: Feature<Screen> = {
  type: 'keyword', keywords: ['hover', 'none'], read: ({ environment }) => (environment.touch ? 'none' : 'hover'),
};
const POINTER: Feature<Screen> = {
  type: 'keyword', keywords: ['fine', 'coarse', 'none'], read: ({ environment }) => (environment.touch ? 'coarse' : 'fine'),
};

/** The device is a screen as large as the viewport, with a mouse or a finger. */
const MEDIA_FEATURES = new Map<string, Feature<Screen>>(Object.entries({
  width,
  height,
  'aspect-ratio': aspectRatio,
  'device-width': width,
  'device-height': height,
  'device-aspect-ratio': aspectRatio,
  orientation: {
    type: 'keyword', keywords: ['portrait', 'landscape'],
    read: ({ environment }) => (environment.width > environment.height ? 'landscape' : 'portrait'),
  },
  'prefers-color-scheme': { type: 'keyword', keywords: ['light', 'dark'], read: ({ environment }) => environment.colorScheme },
  resolution: { type: 'resolution', read: ({ environment }) => environment.scale },
  '-webkit-device-pixel-ratio': { type: 'number', read: ({ environment }) => environment.scale },
  color: { type: 'integer', read: () => 8 },
  'color-index': { type: 'integer', read: () => 0 },
  monochrome: { type: 'integer', read: () => 0 },
  grid: { type: 'integer', read: () => 0 },
  'horizontal-viewport-segments': { type: 'integer', read: () => 1 },
  'vertical-viewport-segments': { type: 'integer', read: () => 1 },
  // Pages test this one to tell Chromium from older browsers.
  '-webkit-transform-3d': { type: 'integer', read: () => 1 },
  'device-posture': fixed('continuous', 'folded'),
  scan: fixed('none', 'interlace', 'progressive'),
  update: fixed('fast', 'slow', 'none'),
  hover: HOVER,
  'any-hover': HOVER,
  pointer: POINTER,
  'any-pointer': POINTER,
  'overflow-block': fixed('scroll', 'paged', 'none'),
  'overflow-inline': fixed('scroll', 'none'),
  'color-gamut': fixed('srgb', 'p3', 'rec2020'),
  'dynamic-range': fixed('standard', 'high'),
  'display-mode': fixed('browser', 'fullscreen', 'standalone', 'minimal-ui', 'picture-in-picture'),
  scripting: fixed('enabled', 'initial-only', 'none'),
  'forced-colors': fixed('none', 'active'),
  'prefers-contrast': fixed('no-preference', 'more', 'less', 'custom'),
  'prefers-reduced-motion': {
    type: 'keyword', keywords: ['no-preference', 'reduce'],
    read: ({ environment }) => (environment.reducedMotion ? 'reduce' : 'no-preference'),
  },
  'prefers-reduced-transparency': fixed('no-preference', 'reduce'),
} satisfies Record<string, Feature<Screen>>));

const RESERVED_MEDIA_TYPES = new Set(['', 'only', 'not', 'and', 'or', 'layer']);

function parseMediaFeature(cursor: TokenCursor): Condition<Screen> | null {
  return cursor.type() === Token.LeftParenthesis ? parseFeature(cursor.inside(), (name) => MEDIA_FEATURES.get(name)) : null;
}

/** https://drafts.csswg.org/mediaqueries/#mq-syntax */
function parseMediaQuery(cursor: TokenCursor): Condition<Screen> | null {
  const condition = parseCondition(cursor.range(cursor.index, cursor.end), parseMediaFeature);
  if (condition) return condition;
  const isNegated = cursor.accept('not');
  if (!isNegated) cursor.accept('only');
  const type = cursor.keyword();
  if (RESERVED_MEDIA_TYPES.has(type)) return null;
  cursor.next();
  const rest = cursor.isDone ? () => true : cursor.accept('and') && parseCondition(cursor, parseMediaFeature, false);
  if (!rest) return null;
  return (screen) => {
    const truth = (type === 'all' || type === 'screen') && rest(screen);
    return isNegated ? negate(truth) : truth;
  };
}

/** An invalid query matches nothing, and leaves the others of its list alone. */
export function parseMediaQueryList(cursor: TokenCursor, onInvalid?: (text: string) => void): MediaQueryList {
  const whole = cursor.range(cursor.index, cursor.end);
  if (whole.isDone) return () => true;
  const queries = whole.splitAtCommas().map((part) => {
    const text = part.rest();
    const query = parseMediaQuery(part);
    if (!query) onInvalid?.(text);
    return query;
  });
  return (environment) => {
    const screen: Screen = { environment, length: (text) => evaluateLength(text, environment) };
    return queries.some((query) => query?.(screen) === true);
  };
}
