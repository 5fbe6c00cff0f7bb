import { elementUnderConstruction } from '../custom/registry.ts';
import { PointerEvent } from '../events/mouse-events.ts';
import { CONTENT_EDITABLE, type ContentEditableMembers } from '../range/editability.ts';
import type { Document } from '../tree/document.ts';
import { Element } from '../tree/element.ts';
import { reflectAria } from './aria.ts';
import { focusElement, type FocusOptions, isActuallyDisabled, isFocusableByDefault, moveFocus } from './focus.ts';
import { hidePopover, isPopoverOpen, popoverKind, showPopover } from './popover.ts';
import { BOOLEAN, keyword, parseInteger, reflect, type Reflected, STRING } from './reflection.ts';

const FOCUS_ATTRIBUTES = {
  autofocus: BOOLEAN,
  tabIndex: { read: (text: string | null, element: Element): number => parseInteger(text) ?? (isFocusableByDefault(element) ? 0 : -1) },
};

export interface FocusableElement extends Reflected<typeof FOCUS_ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#htmlorsvgelement */
export class FocusableElement extends Element {
  focus(options?: FocusOptions): void {
    focusElement(this, options ?? {});
  }

  blur(): void {
    if (this.nodeDocument.focusedElement === this) moveFocus(this.nodeDocument, null);
  }
}
reflect(FocusableElement.prototype, FOCUS_ATTRIBUTES);
reflectAria(FocusableElement.prototype);

const GLOBAL_ATTRIBUTES = {
  title: STRING,
  lang: STRING,
  dir: keyword(['ltr', 'rtl', 'auto'], ''),
  hidden: BOOLEAN,
  inert: BOOLEAN,
  accessKey: STRING,
  inputMode: STRING,
  nonce: STRING,
};

const beingClicked = new Set<Element>();

export interface HTMLElement extends ContentEditableMembers, Reflected<typeof GLOBAL_ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#htmlelement */
export class HTMLElement extends FocusableElement {
  /** A custom element's class calls this with no arguments. */
  constructor(document?: Document, localName?: string, namespaceURI: string | null = null) {
    if (!document || localName === undefined) return elementUnderConstruction(new.target) as HTMLElement;
    super(document, localName, namespaceURI);
  }

  click(): void {
    if (isActuallyDisabled(this) || beingClicked.has(this)) return;
    beingClicked.add(this);
    try {
      const view = this.nodeDocument.defaultView;
      this.dispatchEvent(new PointerEvent('click', { bubbles: true, cancelable: true, composed: true, view, pointerId: -1 }));
    } finally {
      beingClicked.delete(this);
    }
  }

  /** https://html.spec.whatwg.org/#the-innertext-idl-attribute */
  get innerText(): string {
    return this.nodeDocument.services.renderedText(this) ?? this.textContent;
  }

  set innerText(value: string | null) {
    this.textContent = '';
    for (const [piece] of String(value ?? '').matchAll(/\r\n?|\n|[^\r\n]+/g)) {
      this.append(/^[\r\n]/.test(piece) ? this.nodeDocument.createElement('br') : piece);
    }
  }

  get popover(): string | null {
    return popoverKind(this.getAttribute('popover'));
  }

  set popover(value: string | null) {
    if (value === null) this.removeAttribute('popover');
    else this.setAttribute('popover', value);
  }

  showPopover(options?: { source?: Element }): void {
    this.togglePopover({ ...options, force: true });
  }

  hidePopover(): void {
    this.togglePopover(false);
  }

  togglePopover(options: boolean | { force?: boolean; source?: Element } = {}): boolean {
    if (this.popover === null) throw new DOMException(`this <${this.localName}> has no popover attribute`, 'NotSupportedError');
    const { force = !isPopoverOpen(this), source = null } = typeof options === 'object' ? { ...options } : { force: options };
    if (force) showPopover(this, source);
    else hidePopover(this);
    return isPopoverOpen(this);
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    if (name === 'popover' && popoverKind(oldValue) !== popoverKind(value)) hidePopover(this);
    if (name === 'autofocus' && value !== null) this.nodeDocument.input.autofocusCandidates?.add(this);
  }
}
reflect(HTMLElement.prototype, GLOBAL_ATTRIBUTES);
Object.defineProperties(HTMLElement.prototype, Object.getOwnPropertyDescriptors(CONTENT_EDITABLE));

/** https://svgwg.org/svg2-draft/types.html#InterfaceSVGElement */
export class SVGElement extends FocusableElement {
  get ownerSVGElement(): SVGElement | null {
    let ancestor = this.parentElement;
    while (ancestor instanceof SVGElement && ancestor.localName !== 'svg') ancestor = ancestor.parentElement;
    return ancestor instanceof SVGElement ? ancestor : null;
  }
}
