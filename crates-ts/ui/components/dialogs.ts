import { type Document, type HTMLDialogElement, type KeyboardEvent, focusElement, moveFocus, nextTabStop } from '../../dom/index.ts';
import { onCleanup } from '../reactive/scope.ts';
import { type Accessor, type Reactive, type Signal, effect, untrack } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { onMount } from '../view/build.ts';
import { type Child, h } from '../view/view.ts';
import { Button } from './button.ts';
import { Icon } from './icon.ts';
import { type WithElementProps, bound, oneOf, useId, withClass } from './props.ts';

interface DialogProps {
  /** A signal is set to false when the user closes it. With another function, `onClose` decides. */
  readonly open: Signal<boolean> | Accessor<boolean>;
  readonly onClose?: () => unknown;
  readonly title: Child;
  /** Stays in view under the content: the place for its buttons. */
  readonly footer?: Child;
  /** False takes away Escape, the click outside and the close button. */
  readonly dismissible?: boolean;
  readonly closeLabel?: Reactive<string>;
  readonly onCancel?: never;
}

const SIDES = ['right', 'left', 'top', 'bottom'] as const;

export type ModalProps = WithElementProps<DialogProps, 'dialog'>;
export type DrawerProps = ModalProps & { readonly side?: Reactive<(typeof SIDES)[number]> };

const STYLES = `
.rinch-dialog {
  flex-direction: column; box-sizing: border-box; padding: 0; border: 0 solid var(--rinch-border); outline: none; overflow: hidden;
  background: var(--rinch-surface); color: var(--rinch-text); box-shadow: 0 16px 40px #00000030; font-size: 14px; line-height: 1.5;
  &[open] { display: flex; animation: rinch-enter 0.16s ease-out }
  &::backdrop { background: light-dark(#14182666, #000000a0) }
  & > h2 { margin: 0; padding: 18px 20px 8px; padding-inline-end: 56px; font-size: 16px; font-weight: 600; line-height: 24px }
  & > footer { display: flex; justify-content: end; gap: 8px; padding: 14px 20px; border-top: 1px solid var(--rinch-border) }
  & > .rinch-button[data-size] { position: absolute; top: 15px; inset-inline-end: 14px; width: 30px; padding: 0; color: var(--rinch-muted) }
}
.rinch-dialog-content { flex: auto; padding: 6px 20px 20px; overflow: auto; overscroll-behavior: contain }
.rinch-modal { --rinch-from: 0 8px; width: 440px; border-width: 1px; border-radius: calc(var(--rinch-radius) * 1.5) }
.rinch-drawer {
  max-width: 100%; max-height: 100%;
  &:is([data-side=left], [data-side=right]) { width: 360px; height: 100% }
  &:is([data-side=top], [data-side=bottom]) { width: 100% }
  &[data-side=right] { --rinch-from: 100% 0; margin-right: 0; border-left-width: 1px }
  &[data-side=left] { --rinch-from: -100% 0; margin-left: 0; border-right-width: 1px }
  &[data-side=top] { --rinch-from: 0 -100%; margin-top: 0; border-bottom-width: 1px }
  &[data-side=bottom] { --rinch-from: 0 100%; margin-bottom: 0; border-top-width: 1px }
}
@keyframes rinch-enter { from { translate: var(--rinch-from) } }
@media (prefers-reduced-motion: reduce) { .rinch-dialog[open] { animation: none } }`;

export function Modal(props: ModalProps): Child {
  return modalDialog('rinch-modal', props);
}

/** A modal dialog along one side of the window. */
export function Drawer({ side, ...rest }: DrawerProps): Child {
  return modalDialog('rinch-drawer', { ...rest, 'data-side': oneOf('the side of a Drawer', side, SIDES) });
}

/** https://www.w3.org/WAI/ARIA/apg/patterns/dialog-modal/. The native element makes the rest inert, and gives the focus back. */
function modalDialog(kind: string, props: ModalProps): Child {
  const { open, onClose, title, footer, dismissible = true, closeLabel, children, class: className, ref, onKeyDown, ...rest } = props;
  useStyles('dialog', STYLES);
  const titleId = useId();
  const [isOpen, setOpen] = bound(open, onClose && (() => onClose()));
  let dialog: HTMLDialogElement;
  const follow = (): void => {
    const wanted = Boolean(isOpen());
    if (wanted !== dialog.open) untrack(() => (wanted ? dialog.showModal() : dialog.close()));
  };
  onMount(() => {
    effect(follow);
    onCleanup(() => dialog.close());
  });
  return h('dialog', {
    'aria-labelledby': titleId,
    ...rest,
    class: withClass(`rinch-dialog ${kind}`, className),
    closedby: dismissible ? 'any' : 'none',
    ref(element) {
      dialog = element;
      ref?.(element);
    },
    onKeyDown(event) {
      onKeyDown?.(event);
      wrapTab(event, dialog.nodeDocument);
    },
    onCancel(event) {
      event.preventDefault();
      setOpen(false);
    },
    // A form with `method="dialog"` closes it without asking.
    onClose() {
      if (dialog.open || !dialog.isConnected || !isOpen()) return;
      setOpen(false);
      follow();
    },
  },
  h('h2', { id: titleId }, title),
  h('div', { class: 'rinch-dialog-content' }, children),
  footer !== undefined && h('footer', null, footer),
  // Last, so that the content has the focus first.
  dismissible && h(Button, { variant: 'subtle', size: 'small', 'aria-label': closeLabel ?? 'Close', onClick: () => setOpen(false) },
    h(Icon, { path: 'M4 4l8 8M12 4l-8 8' })));
}

/** Natively, the focus leaves the page past a modal dialog's last stop, and only the next Tab brings it to the first. */
function wrapTab(event: KeyboardEvent, document: Document): void {
  const isTab = event.key === 'Tab' && !event.defaultPrevented && !event.ctrlKey && !event.altKey && !event.metaKey;
  if (!isTab || nextTabStop(document, !event.shiftKey)) return;
  event.preventDefault();
  const last = document.focusedElement;
  moveFocus(document, null, false, true);
  document.input.focusStart = null;
  const next = nextTabStop(document, !event.shiftKey) ?? last;
  if (next) focusElement(next, {}, true);
}
