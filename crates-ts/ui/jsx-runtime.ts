// What compiled JSX imports, given `"jsx": "react-jsx"` and `"jsxImportSource": "rinch-ts/ui"`.
import type { HTMLElementTagNameMap } from '../dom/index.ts';
import type { ElementProps, SvgTag } from './view/element-props.ts';
import { type AnyProps, type Component, View } from './view/view.ts';

export { Fragment } from './view/view.ts';

/** The compiler takes `key` out of the props, but `For` needs it. */
export function jsx(type: string | Component<never>, props: AnyProps, key?: unknown): View {
  return new View(type, key === undefined || typeof type === 'string' ? props : { ...props, key });
}

export { jsx as jsxDEV, jsx as jsxs };

type PlainTag =
  | 'abbr' | 'address' | 'article' | 'aside' | 'b' | 'bdi' | 'bdo' | 'blockquote' | 'br' | 'canvas' | 'caption' | 'cite' | 'code' | 'data' | 'datalist'
  | 'dd' | 'del' | 'dfn' | 'div' | 'dl' | 'dt' | 'em' | 'figcaption' | 'figure' | 'footer' | `h${1 | 2 | 3 | 4 | 5 | 6}` | 'header' | 'hgroup' | 'hr'
  | 'i' | 'ins' | 'kbd' | 'legend' | 'main' | 'mark' | 'menu' | 'nav' | 'p' | 'picture' | 'pre' | 'q' | 's' | 'samp' | 'search' | 'section' | 'small'
  | 'source' | 'span' | 'strong' | 'sub' | 'summary' | 'sup' | 'time' | 'title' | 'u' | 'ul' | 'var' | 'wbr';

export declare namespace JSX {
  type Element = View;
  type ElementType = string | Component<never>;
  interface ElementChildrenAttribute {
    children: unknown;
  }
  type IntrinsicElements = { [Tag in PlainTag | SvgTag | keyof HTMLElementTagNameMap | `${string}-${string}`]: ElementProps<Tag> };
}
