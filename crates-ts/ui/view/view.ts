import { RinchError } from '../../diagnostics/index.ts';
import type { Node } from '../../dom/index.ts';
import type { ElementProps } from './element-props.ts';

/** A function is read in an effect, so what it gives follows the signals that it reads. Booleans and nothing show nothing. */
export type Child = View | Node | string | number | bigint | boolean | null | undefined | readonly Child[] | (() => Child);

/** It runs once. What changes later does so through the functions in what it returns. */
export type Component<Props = Record<string, never>> = (props: Props) => Child;

export type AnyProps = Readonly<Record<string, unknown>>;

/** A description of an element or a component. Nothing is built, and no component runs, until it is mounted. */
export class View {
  readonly type: string | Component<never>;
  readonly props: AnyProps;

  constructor(type: View['type'], props: AnyProps) {
    if (typeof type !== 'string' && typeof type !== 'function') {
      throw new RinchError('invalid-view', `a view needs a tag name or a component, not ${String(type)}: is an import missing?`);
    }
    this.type = type;
    this.props = props;
  }
}

type ChildrenOf<Props> = 'children' extends keyof Props ? Props['children' & keyof Props] : never;

/** JSX without a build step: `h('button', { onClick }, 'Clicked ', count)`. */
export function h<Tag extends string>(tag: Tag, props?: ElementProps<Tag> | null, ...children: Child[]): View;
export function h<Props>(component: Component<Props>, props?: Omit<Props, 'children'> | null, ...children: ChildrenOf<Props>[]): View;
export function h(type: View['type'], props?: object | null, ...children: unknown[]): View {
  if (props !== null && props !== undefined && Object.getPrototypeOf(props) !== Object.prototype) {
    throw new RinchError('invalid-view', "the second argument of h() is the props, or null: write h('p', null, 'text')");
  }
  return new View(type, children.length === 0 ? { ...props } : { ...props, children: children.length === 1 ? children[0] : children });
}

export function Fragment({ children }: { readonly children?: Child }): Child {
  return children;
}
