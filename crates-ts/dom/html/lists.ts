import { HTMLElement } from './html-element.ts';
import { BOOLEAN, integer, reflect, type Reflected, STRING } from './reflection.ts';

const LIST_ATTRIBUTES = { reversed: BOOLEAN, start: integer(1), type: STRING };
const ITEM_ATTRIBUTES = { value: integer(0) };

export interface HTMLOListElement extends Reflected<typeof LIST_ATTRIBUTES> {}

export class HTMLOListElement extends HTMLElement {}
reflect(HTMLOListElement.prototype, LIST_ATTRIBUTES);

export interface HTMLLIElement extends Reflected<typeof ITEM_ATTRIBUTES> {}

export class HTMLLIElement extends HTMLElement {}
reflect(HTMLLIElement.prototype, ITEM_ATTRIBUTES);
