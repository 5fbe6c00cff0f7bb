import { limitError } from '../../diagnostics/index.ts';
import type { AnimateOptions, Keyframes, WebAnimation } from '../animation-types.ts';
import { runReactions } from '../custom/reactions.ts';
import { customAttributeChanged } from '../custom/registry.ts';
import { recordMutation } from '../observers/mutation-observer.ts';
import { ElementState } from '../element-state.ts';
import { defineEventHandlers, type EventHandlers } from '../events/event-handlers.ts';
import type { HTMLElement } from '../html/html-element.ts';
import { asciiLowercase, asciiUppercase, checkAttributeName, extractLocalName, HTML_NAMESPACE, NO_TOKENS } from '../names.ts';
import type { CSSStyleDeclaration } from '../services.ts';
import { Attr, createDataset, type DOMStringMap, NamedNodeMap } from './attribute-views.ts';
import { type ChildNodeMembers, include, includeChildNode } from './child-node.ts';
import type { Document } from './document.ts';
import { GEOMETRY_MEMBERS, type GeometryMembers } from './element-geometry.ts';
import { MARKUP_MEMBERS, type MarkupMembers } from './element-markup.ts';
import { ParentNode } from './parent-node.ts';
import { ShadowRoot, type ShadowRootInit } from './shadow-root.ts';
import { assignSlot, unassignSlot } from './slots.ts';
import { DOMTokenList } from './token-list.ts';
import { NodeType } from './traversal.ts';

export interface Attribute {
  readonly name: string;
  readonly localName: string;
  readonly namespaceURI: string | null;
  readonly value: string;
}

/** What few elements ever need. */
interface RareData {
  prefix?: string;
  classList?: DOMTokenList;
  dataset?: DOMStringMap;
  attributes?: NamedNodeMap;
  style?: CSSStyleDeclaration;
}

const NO_ATTRIBUTES: readonly Attribute[] = [];
const SHADOW_HOSTS = /^(?:article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span|[a-z][^-]*-.*)$/s;

export interface Element extends ChildNodeMembers, GeometryMembers, MarkupMembers, EventHandlers {}

/** https://dom.spec.whatwg.org/#interface-element */
export class Element extends ParentNode {
  declare readonly localName: string;
  declare readonly namespaceURI: string | null;
  /** Replaced on each change, never edited, so that copies share it. */
  declare attributeList: readonly Attribute[];
  declare classTokens: readonly string[];
  /** `ElementState` flags. */
  declare stateFlags: number;
  /** As `shadowRoot`, but also a closed or internal one. */
  declare attachedShadow: ShadowRoot | null;
  /** In an internal shadow tree, the pseudo-element of the host that this is. */
  declare pseudoName: string | null;
  /** The line on which the start tag ends; 0 if it came from no file. */
  declare sourceLine: number;
  declare private ownId: string;
  declare private rareData: RareData | null;

  constructor(document: Document, localName: string, namespaceURI: string | null) {
    super(document, NodeType.Element);
    this.localName = localName;
    this.namespaceURI = namespaceURI;
    this.attributeList = NO_ATTRIBUTES;
    this.classTokens = NO_TOKENS;
    this.stateFlags = 0;
    this.attachedShadow = null;
    this.pseudoName = null;
    this.sourceLine = 0;
    this.ownId = '';
    this.rareData = null;
  }

  get prefix(): string | null {
    return this.rareData?.prefix ?? null;
  }

  get qualifiedName(): string {
    return this.prefix === null ? this.localName : `${this.prefix}:${this.localName}`;
  }

  get tagName(): string {
    return this.foldsCase ? asciiUppercase(this.qualifiedName) : this.qualifiedName;
  }

  get nodeName(): string {
    return this.tagName;
  }

  get id(): string {
    return this.ownId;
  }

  set id(value: string) {
    this.setAttribute('id', value);
  }

  get className(): string {
    return this.getAttribute('class') ?? '';
  }

  set className(value: string) {
    if (this.attributeList.length > 0) this.setAttribute('class', value);
    else this.addAttribute(this.nodeDocument.classLists.get(String(value)).attribute);
  }

  get slot(): string {
    return this.getAttribute('slot') ?? '';
  }

  set slot(value: string) {
    this.setAttribute('slot', value);
  }

  get classList(): DOMTokenList {
    return (this.rare().classList ??= new DOMTokenList(this, 'class'));
  }

  set classList(value: string) {
    this.className = value;
  }

  get dataset(): DOMStringMap {
    return (this.rare().dataset ??= createDataset(this));
  }

  get attributes(): NamedNodeMap {
    return (this.rare().attributes ??= new NamedNodeMap(this));
  }

  get style(): CSSStyleDeclaration {
    return (this.rare().style ??= this.nodeDocument.services.inlineStyle(this));
  }

  set style(cssText: string) {
    this.style.cssText = cssText;
  }

  get shadowRoot(): ShadowRoot | null {
    return this.attachedShadow?.mode === 'open' ? this.attachedShadow : null;
  }

  hasAttributes(): boolean {
    return this.attributeList.length > 0;
  }

  getAttributeNames(): string[] {
    return this.attributeList.map(({ name }) => name);
  }

  getAttribute(name: string): string | null {
    return this.findAttribute(name)?.value ?? null;
  }

  getAttributeNS(namespace: string | null, localName: string): string | null {
    return this.findAttributeNS(namespace, localName)?.value ?? null;
  }

  getAttributeNode(name: string): Attr | null {
    const attribute = this.findAttribute(name);
    return attribute && new Attr(this, attribute);
  }

  hasAttribute(name: string): boolean {
    return this.findAttribute(name) !== null;
  }

  /** As `getAttribute`, and several times faster, for the engine's own names, whose case needs no folding. */
  attributeValue(name: string): string | null {
    const list = this.attributeList;
    for (let index = 0; index < list.length; index++) if (list[index].name === name) return list[index].value;
    return null;
  }

  hasAttributeNS(namespace: string | null, localName: string): boolean {
    return this.findAttributeNS(namespace, localName) !== null;
  }

  setAttribute(qualifiedName: string, value: string): void {
    const old = this.findAttribute(qualifiedName);
    if (!old) checkAttributeName(qualifiedName);
    const name = this.foldsCase ? asciiLowercase(qualifiedName) : qualifiedName;
    const namespaceURI = old?.namespaceURI ?? null;
    const shared = name === 'class' && namespaceURI === null ? this.nodeDocument.classLists.get(String(value)).attribute : null;
    this.replaceAttribute(old, shared ?? { name, localName: old?.localName ?? name, namespaceURI, value: String(value) });
  }

  setAttributeNS(namespace: string | null, qualifiedName: string, value: string): void {
    const namespaceURI = namespace || null;
    const localName = extractLocalName(namespaceURI, qualifiedName, checkAttributeName);
    const old = this.findAttributeNS(namespaceURI, localName);
    this.replaceAttribute(old, { name: old?.name ?? qualifiedName, localName, namespaceURI, value: String(value) });
  }

  removeAttribute(name: string): void {
    this.replaceAttribute(this.findAttribute(name), null);
  }

  removeAttributeNS(namespace: string | null, localName: string): void {
    this.replaceAttribute(this.findAttributeNS(namespace, localName), null);
  }

  removeAttributeNode(attribute: Attr): Attr {
    this.removeAttributeNS(attribute.namespaceURI, attribute.localName);
    return attribute;
  }

  toggleAttribute(name: string, force?: boolean): boolean {
    checkAttributeName(name);
    const isWanted = force === undefined ? !this.hasAttribute(name) : Boolean(force);
    if (!isWanted) this.removeAttribute(name);
    else if (!this.hasAttribute(name)) this.setAttribute(name, '');
    return isWanted;
  }

  matches(selector: string): boolean {
    return this.nodeDocument.query(() => this.selectorTest(selector)(this));
  }

  closest<Kind extends Element = HTMLElement>(selector: string): Kind | null {
    return this.nodeDocument.query(() => {
      const test = this.selectorTest(selector);
      let element: Element | null = this;
      while (element && !test(element)) element = element.parentElement;
      return element as Kind | null;
    });
  }

  /** https://drafts.csswg.org/cssom-view/#dom-element-checkvisibility. Deviation: `visibility` always counts, and opacity never. */
  checkVisibility(): boolean {
    return this.isConnected && this.nodeDocument.services.isShown(this);
  }

  /** https://dom.spec.whatwg.org/#dom-element-attachshadow */
  attachShadow(init: ShadowRootInit): ShadowRoot {
    if (init?.mode !== 'open' && init?.mode !== 'closed') throw new TypeError('the mode of a shadow root is "open" or "closed"');
    if (!this.canAttachShadow) throw new DOMException(`this <${this.localName}> cannot take a shadow root`, 'NotSupportedError');
    return this.setShadow(new ShadowRoot(this, init, false));
  }

  get canAttachShadow(): boolean {
    return !this.attachedShadow && this.namespaceURI === HTML_NAMESPACE && SHADOW_HOSTS.test(this.localName);
  }

  /** Gives a control the shadow tree that draws it, or returns the one that it has. */
  attachInternalShadow(): ShadowRoot {
    return this.attachedShadow ?? this.setShadow(new ShadowRoot(this, { mode: 'closed' }, true));
  }

  setPointerCapture(pointerId: number): void {
    this.nodeDocument.input.setCapture(this, pointerId);
  }

  releasePointerCapture(pointerId: number): void {
    this.nodeDocument.input.releaseCapture(this, pointerId);
  }

  hasPointerCapture(pointerId: number): boolean {
    return this.nodeDocument.input.hasCapture(this, pointerId);
  }

  setStateFlag(flag: ElementState, on: boolean): void {
    const state = on ? this.stateFlags | flag : this.stateFlags & ~flag;
    if (state === this.stateFlags) return;
    this.stateFlags = state;
    if (this.isConnected) for (const observer of this.nodeDocument.observers) observer.stateChanged(this, flag);
  }

  animate(keyframes: Keyframes, options?: AnimateOptions): WebAnimation {
    return this.nodeDocument.services.animate(this, keyframes, options);
  }

  getAnimations(options?: { subtree?: boolean }): WebAnimation[] {
    return this.nodeDocument.services.animationsOf(this, Boolean(options?.subtree));
  }

  /** For a new element only. */
  initializeAttributes(attributes: readonly Attribute[], prefix: string | null = null): this {
    if (prefix !== null) this.rare().prefix = prefix;
    if (attributes.length > 0) this.attributeList = attributes;
    for (const { name, namespaceURI, value } of attributes) {
      if (namespaceURI !== null) continue;
      this.cacheAttribute(name, value);
      this.attributeChangeSteps(name, null, value);
    }
    return this;
  }

  /** For the parser, which may give names that `setAttribute` refuses. */
  addAttribute(attribute: Attribute): void {
    this.replaceAttribute(null, attribute);
  }

  shallowCopy(document: Document): Element {
    const copy = document.newElement(this.localName, this.namespaceURI).initializeAttributes(this.attributeList, this.prefix);
    copy.sourceLine = this.sourceLine;
    return copy;
  }

  /** Called after it entered the document. */
  connectedSteps(): void {}

  /** Called after it left the document. */
  disconnectedSteps(): void {}

  /** https://dom.spec.whatwg.org/#concept-element-attributes-change-ext, for attributes in no namespace. */
  protected attributeChangeSteps(_name: string, _oldValue: string | null, _value: string | null): void {}

  private get foldsCase(): boolean {
    return this.namespaceURI === HTML_NAMESPACE && this.nodeDocument.isHtml;
  }

  private rare(): RareData {
    return (this.rareData ??= {});
  }

  private setShadow(shadow: ShadowRoot): ShadowRoot {
    this.attachedShadow = shadow;
    if (this.isConnected) for (const observer of this.nodeDocument.observers) observer.flatChildrenChanged(this);
    return shadow;
  }

  private findAttribute(qualifiedName: string): Attribute | null {
    const list = this.attributeList;
    if (list.length === 0) return null;
    const name = this.foldsCase ? asciiLowercase(qualifiedName) : qualifiedName;
    for (let index = 0; index < list.length; index++) if (list[index].name === name) return list[index];
    return null;
  }

  private findAttributeNS(namespace: string | null, localName: string): Attribute | null {
    return this.attributeList.find((each) => each.localName === localName && each.namespaceURI === (namespace || null)) ?? null;
  }

  private cacheAttribute(name: string, value: string | null): void {
    const { classLists, scriptHost } = this.nodeDocument;
    if (name === 'class') this.classTokens = value === null ? NO_TOKENS : classLists.get(value).tokens;
    if (scriptHost && name.startsWith('on')) scriptHost.handlerChanged(this, name, value);
    if (name !== 'id') return;
    if (this.ownId !== '') this.treeScope?.ids.delete(this.ownId, this);
    this.ownId = value ?? '';
    if (this.ownId !== '') this.treeScope?.ids.add(this.ownId, this);
  }

  /** The later stages do not hear of an attribute that is set to the value that it had. */
  private replaceAttribute(old: Attribute | null, next: Attribute | null): void {
    const attribute = next ?? old;
    if (!attribute) return;
    const { limits, hasMutationObservers } = this.nodeDocument;
    if (!old && this.attributeList.length >= limits.attributes) throw limitError(limits, 'attributes', 'one more attribute');
    const oldValue = old?.value ?? null;
    const value = next?.value ?? null;
    if (hasMutationObservers) {
      const name = attribute.namespaceURI === null ? attribute.name : attribute.localName;
      recordMutation({ type: 'attributes', target: this, name, namespace: attribute.namespaceURI, oldValue });
    }
    const isCustom = this.stateFlags & ElementState.Custom;
    if (isCustom) customAttributeChanged(this, attribute.localName, oldValue, value, attribute.namespaceURI);
    if (oldValue !== value) this.writeAttribute(old, next);
    runReactions();
  }

  private writeAttribute(old: Attribute | null, next: Attribute | null): void {
    const oldValue = old?.value ?? null;
    const value = next?.value ?? null;
    const { attributeList: list, nodeDocument: document } = this;
    const index = old ? list.indexOf(old) : list.length;
    if (!next) this.attributeList = list.toSpliced(index, 1);
    else this.attributeList = list.length === 0 ? [next] : list.toSpliced(index, 1, next);
    document.version++;
    const { name, namespaceURI } = (next ?? old) as Attribute;
    if (namespaceURI === null) this.cacheAttribute(name, value);
    const changedSlots = name === 'slot' ? new Set([unassignSlot(this), assignSlot(this)]) : null;
    if (this.isConnected) for (const observer of document.observers) observer.attributeChanged(this, name, oldValue, value);
    changedSlots?.forEach((slot) => slot?.assignedNodesChanged());
    if (namespaceURI === null) this.attributeChangeSteps(name, oldValue, value);
  }
}
includeChildNode(Element.prototype);
include(Element.prototype, GEOMETRY_MEMBERS);
include(Element.prototype, MARKUP_MEMBERS);
defineEventHandlers(Element.prototype);
