// The classes that a window shows to programs.
export { DataTransfer } from './events/data-transfer.ts';
export { CustomEvent, Event } from './events/event.ts';
export { EventTarget } from './events/event-target.ts';
export { MouseEvent, PointerEvent, WheelEvent } from './events/mouse-events.ts';
export { ClipboardEvent, CompositionEvent, FocusEvent, InputEvent, KeyboardEvent, UIEvent } from './events/ui-events.ts';
export * from './html/classes.ts';
export { SubmitEvent } from './html/forms/form.ts';
export { ToggleEvent } from './html/toggle.ts';
export { CharacterData, Comment, Text } from './tree/character-data.ts';
export { HTMLCollection, NodeList } from './tree/collections.ts';
export { Document } from './tree/document.ts';
export { DocumentFragment } from './tree/document-fragment.ts';
export { DocumentType } from './tree/document-type.ts';
export { Element } from './tree/element.ts';
export { DOMRect } from './tree/element-geometry.ts';
export { Node } from './tree/node.ts';
export { ShadowRoot } from './tree/shadow-root.ts';
export { DOMTokenList } from './tree/token-list.ts';
