import type {
  ClipboardEvent, CompositionEvent, Event, FocusEvent, HTMLElement, HTMLElementTagNameMap, InputEvent, KeyboardEvent, MouseEvent, PointerEvent,
  WheelEvent,
} from '../../dom/index.ts';
import type { Reactive } from '../reactive/signals.ts';
import type { Child } from './view.ts';

type EventsOf<Names extends string, Kind> = Record<Names, Kind>;

type Events = EventsOf<'Click' | 'AuxClick' | 'DblClick' | 'ContextMenu' | `Mouse${'Down' | 'Up' | Motion}`, MouseEvent> &
  EventsOf<`Pointer${'Down' | 'Up' | 'Cancel' | Motion}` | 'GotPointerCapture' | 'LostPointerCapture', PointerEvent> &
  EventsOf<'Wheel', WheelEvent> &
  EventsOf<`Key${'Down' | 'Up' | 'Press'}`, KeyboardEvent> &
  EventsOf<'Focus' | 'Blur' | 'FocusIn' | 'FocusOut', FocusEvent> &
  EventsOf<'Input' | 'BeforeInput', InputEvent> &
  EventsOf<`Composition${'Start' | 'Update' | 'End'}`, CompositionEvent> &
  EventsOf<'Copy' | 'Cut' | 'Paste', ClipboardEvent> &
  EventsOf<
    | 'Change' | 'Submit' | 'Reset' | 'Invalid' | 'Select' | 'Scroll' | 'ScrollEnd' | 'Toggle' | 'BeforeToggle' | 'Cancel' | 'Close' | 'Load' | 'Error'
    | `Animation${'Start' | 'Iteration' | 'End' | 'Cancel'}` | `Transition${'Run' | 'Start' | 'End' | 'Cancel'}`,
    Event
  >;
type Motion = 'Move' | 'Over' | 'Out' | 'Enter' | 'Leave';

type Handlers<Target> = {
  readonly [Name in keyof Events as `on${Name}` | `on${Name}Capture`]?: (event: Events[Name] & { readonly currentTarget: Target }) => unknown;
};

type Text = Reactive<string | number | null | undefined>;
type Flag = Reactive<boolean | null | undefined>;

export type ClassValue = Reactive<string | null | undefined> | Readonly<Record<string, Flag>>;
/** Names are CSS's, or their camelCase. A number has no unit. */
export type StyleValue = Reactive<string | null | undefined> | Readonly<Record<string, Text>>;

type TextAttribute =
  | 'id' | 'title' | 'lang' | 'dir' | 'role' | 'tabindex' | 'slot' | 'href' | 'target' | 'rel' | 'src' | 'srcset' | 'sizes' | 'alt' | 'width' | 'height'
  | 'type' | 'name' | 'value' | 'placeholder' | 'for' | 'form' | 'action' | 'method' | 'min' | 'max' | 'step' | 'low' | 'high' | 'optimum' | 'pattern'
  | 'minlength' | 'maxlength' | 'size' | 'rows' | 'cols' | 'wrap' | 'label' | 'list' | 'autocomplete' | 'inputmode' | 'accept' | 'colspan' | 'rowspan'
  | 'span' | 'scope' | 'start' | 'datetime' | 'cite' | 'media' | 'popovertarget' | 'popovertargetaction' | 'closedby';
type FlagAttribute =
  | 'hidden' | 'inert' | 'autofocus' | 'disabled' | 'checked' | 'indeterminate' | 'selected' | 'multiple' | 'required' | 'readonly' | 'open'
  | 'reversed' | 'novalidate';

export type SvgTag =
  | 'svg' | 'g' | 'defs' | 'use' | 'symbol' | 'path' | 'rect' | 'circle' | 'ellipse' | 'line' | 'polyline' | 'polygon' | 'text' | 'tspan' | 'image'
  | 'linearGradient' | 'radialGradient' | 'stop' | 'clipPath' | 'mask' | 'pattern' | 'marker';

export type ElementOf<Tag extends string> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement;

type CommonProps<Tag extends string> = Handlers<ElementOf<Tag>> & {
  readonly children?: Child;
  readonly class?: ClassValue;
  readonly style?: StyleValue;
  /** Called with the element when it is made, before it is in the document. */
  readonly ref?: (element: ElementOf<Tag>) => unknown;
};

type HtmlAttributes = { readonly [Name in TextAttribute]?: Text } & { readonly [Name in FlagAttribute]?: Flag } & {
  readonly [Name in 'contenteditable' | 'draggable' | 'spellcheck' | 'popover' | `${string}-${string}`]?: Text | Flag;
};

/** Attributes have their HTML names. Any of them may be a function, which keeps it up to date. */
export type ElementProps<Tag extends string> = CommonProps<Tag> &
  (Tag extends SvgTag | `${string}-${string}` ? Readonly<Record<string, unknown>> : HtmlAttributes);
