import { Diagnostics } from '../../diagnostics/index.ts';
import { computeStyle, parseDeclaration, serializeComputed } from './index.ts';

export const CONTEXT = { baseUrl: 'https://example.test/css/', quirks: false };

export function environmentWith(overrides = {}) {
  return {
    width: 800, height: 600, scale: 1, colorScheme: 'light', rootStyle: null, registeredProperties: new Map(),
    fontMetrics: ({ fontSize }) => ({ xHeight: fontSize / 2, capHeight: fontSize * 0.75, lineHeight: fontSize * 1.25 }),
    advanceOf: ({ fontSize }) => fontSize / 4,
    diagnostics: new Diagnostics(), longSubstitutions: 0,
    containerSize: () => null,
    attribute: () => null,
    ...overrides,
  };
}

/** Invalid declarations are dropped, as a style sheet drops them. */
export function block(css, { origin = 'author', layer = 0, context = CONTEXT } = {}) {
  const declarations = css.split(';').filter((text) => text.trim()).flatMap((text) => {
    const colon = text.indexOf(':');
    const parsed = parseDeclaration(text.slice(0, colon).trim(), text.slice(colon + 1), false, context);
    return typeof parsed === 'string' ? [] : parsed;
  });
  return { declarations, origin, layer };
}

/** Styles a line of descent under a plain root, and gives the last one's result. Each level is CSS text or blocks. */
export function descend(levels, overrides = {}, pseudo = null) {
  const environment = environmentWith(overrides);
  let parent = computeStyle({ declarations: [], parent: null, layoutParent: null, pseudo: null, environment });
  environment.rootStyle ??= parent.style;
  levels.forEach((level, index) => {
    const declarations = typeof level === 'string' ? [block(level)] : level;
    const isLast = index === levels.length - 1;
    parent = computeStyle({ declarations, parent, layoutParent: parent.style, pseudo: isLast ? pseudo : null, environment });
  });
  return parent;
}

export const styleOf = (...levels) => descend(levels).style;
export const computed = (name, ...levels) => serializeComputed(styleOf(...levels), name);

export const INVALID = Symbol('invalid');

/** The computed value of the first property that `css` declares. */
export function firstValue(css) {
  const [name] = css.split(':');
  return block(css.split(';')[0]).declarations.length === 0 ? INVALID : computed(name, css);
}
