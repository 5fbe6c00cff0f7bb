import { RinchError } from '../../diagnostics/index.ts';
import type { HTMLElement } from '../../dom/index.ts';
import { type WithElementProps, withClass } from '../components/props.ts';
import { type Accessor, type Reactive, read, untrack } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { type Child, h } from '../view/view.ts';
import { type Alignment, checkAlignment } from './alignment.ts';
import { Feed } from './feed.ts';
import { ListWindow } from './list-window.ts';
import { type Sequence, checkIndex, checkedSequence, checkedSize } from './sequence.ts';

/** The scrolls take effect in the next frame. */
export interface VirtualListHandle {
  readonly element: HTMLElement;
  readonly isAtEnd: Accessor<boolean>;
  scrollToIndex(index: number, align?: Alignment): void;
  scrollToEnd(): void;
}

export type VirtualListProps<Item> = WithElementProps<{
  readonly each: Reactive<Sequence<Item>>;
  /** As for `For`. */
  readonly key?: (item: Item) => unknown;
  /** Stands for a row's height until the row has been built. */
  readonly estimatedHeight?: number;
  /** Starts at the end, and stays there as the list grows, unless the user has scrolled away. */
  readonly followTail?: Reactive<boolean>;
  readonly ref?: (handle: VirtualListHandle) => unknown;
  readonly children: (item: Item, index: Accessor<number>) => Child;
}, 'div'>;

// Size containment keeps a list that was given no height from growing to hold all its rows.
// Rows are whole pixels high, as scroll offsets are, so that a correction never shifts them.
const STYLES = `
.rinch-list {
  box-sizing: border-box; height: 100%; min-height: 0; contain: size; contain-intrinsic-size: 480px 320px;
  overflow: auto; overflow-anchor: none;
  &:focus-visible { outline: 2px solid var(--rinch-accent); outline-offset: -2px }
}
.rinch-list-content { display: flow-root }
.rinch-list-row { display: flow-root; height: calc-size(auto, round(up, size, 1px)); min-height: 1px }`;

/** A scrolling list that builds only the rows that show. They may have any height, and change it. */
export function VirtualList<Item>(props: VirtualListProps<Item>): Child {
  const {
    each, key: keyOf = (item) => item, estimatedHeight = 28, followTail = false, ref, children: render, class: className, ...rest
  } = props;
  if (typeof render !== 'function') throw new RinchError('invalid-view', 'the child of a VirtualList must be a function of an item');
  checkedSize('estimatedHeight', estimatedHeight);
  useStyles('virtual-list', STYLES);

  const start = (element: HTMLElement): void => {
    const followsTail = (): boolean => untrack(() => read(followTail));
    const feed = new Feed(() => checkedSequence('`each` of a VirtualList', read(each)));
    const list = new ListWindow(element, element.firstElementChild as HTMLElement, { feed, estimatedHeight, followsTail, keyOf, render });
    ref?.({
      element,
      isAtEnd: () => list.isAtEnd(),
      scrollToIndex(index, align = 'nearest') {
        checkIndex('item', index, feed.peek().length);
        checkAlignment(align);
        list.scrollToIndex(index, align);
      },
      scrollToEnd: () => list.scrollTo(() => Infinity),
    });
  };
  return h('div', { role: 'group', tabindex: 0, ...rest, class: withClass('rinch-list', className), ref: start },
    h('div', { class: 'rinch-list-content', role: 'list' }));
}
