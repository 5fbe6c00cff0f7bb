import {
  type Document, type DocumentObserver, type Element, ElementState, HTMLInputElement, HTML_NAMESPACE, type Node, findHtmlAncestor,
  findHtmlChild, forEachShadowIncluding, isElement, isHtmlElement, isShadowRoot, reassignSlots,
} from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { PICKER, SUMMARY_SLOT, partsOf } from './control-parts.ts';
import { updateChildren } from './part.ts';

const CONTROLS = new Set(['input', 'textarea', 'select', 'option', 'optgroup', 'progress', 'meter', 'details']);
const SHOWN_ATTRIBUTES = new Set('type value placeholder min max step low high optimum multiple size label list disabled'.split(' '));

function isControl(node: Node): node is Element {
  return isElement(node) && CONTROLS.has(node.localName) && node.namespaceURI === HTML_NAMESPACE;
}

function isInternal({ treeScope }: Node): boolean {
  return isShadowRoot(treeScope) && treeScope.isInternal;
}

function showPicker(picker: Element): void {
  const document = picker.nodeDocument;
  if (!document.topLayer.includes(picker)) document.setInTopLayer(picker, true);
}

/** Gives controls and `details` elements their internal shadow trees, and keeps those in step with what they show. */
export class ControlTrees implements DocumentObserver {
  /** Subtrees that have yet to be searched for controls. */
  private readonly inserted = new Set<Node>();
  private readonly stale = new Set<Element>();
  /** Sliders that name a `datalist`, which any change to the tree may bring, take away or edit. */
  private readonly listed = new Set<Element>();
  private mayListsDiffer = false;
  private hasSelects = false;
  private readonly document: Document;
  private readonly perf: PerfCounters;

  constructor(document: Document) {
    this.document = document;
    this.perf = document.perf;
    this.inserted.add(document);
  }

  get needsUpdate(): boolean {
    return this.inserted.size > 0 || this.stale.size > 0 || (this.mayListsDiffer && this.listed.size > 0);
  }

  update(): void {
    if (this.needsUpdate) this.updateTrees();
    this.mayListsDiffer = false;
  }

  childInserted(parent: Node, child: Node): void {
    const isCovered = this.inserted.has(this.document) || this.inserted.has(parent);
    if (!isCovered && isElement(child) && !isInternal(parent)) this.inserted.add(child);
    this.childListChanged(parent, child);
  }

  childRemoved(parent: Node, child: Node): void {
    this.childListChanged(parent, child);
  }

  attributeChanged(element: Element, name: string): void {
    if (SHOWN_ATTRIBUTES.has(name) && isControl(element)) this.stale.add(element);
    this.mayListsDiffer ||= name === 'id' || (name === 'value' && element.localName === 'option');
    // The button of a file input is disabled with it.
    if (name === 'disabled' && isHtmlElement(element, 'fieldset')) this.inserted.add(element);
  }

  controlValueChanged(control: Element): void {
    if (isControl(control)) this.stale.add(control);
  }

  flatChildrenChanged(parent: Element): void {
    if (parent.attachedShadow && !parent.attachedShadow.isInternal) this.inserted.add(parent.attachedShadow);
  }

  textChanged(node: Node): void {
    this.mayListsDiffer ||= isHtmlElement(node.parentNode, 'option');
    if (node.parentNode) this.contentChanged(node.parentNode);
  }

  stateChanged(element: Element, flag: ElementState): void {
    if (flag === ElementState.Open) this.stale.add(element);
  }

  /** An option hears of its own children, but its label is all the text below it. */
  private contentChanged(parent: Node): void {
    if (this.hasSelects) findHtmlAncestor(parent, 'option')?.childrenChanged(parent);
  }

  private childListChanged(parent: Node, child: Node): void {
    this.contentChanged(parent);
    this.mayListsDiffer ||= isElement(child) || isHtmlElement(parent, 'option');
    if (isHtmlElement(child, 'summary') && isHtmlElement(parent, 'details')) this.stale.add(parent as Element);
  }

  private updateTrees(): void {
    for (const root of this.inserted) {
      if (!root.isConnected) continue;
      forEachShadowIncluding(root, (node) => {
        this.perf.add(Counter.ControlNodesVisited);
        if (this.inserted.size > 0) this.inserted.delete(node);
        if (isControl(node)) this.stale.add(node);
      });
    }
    this.inserted.clear();
    if (this.mayListsDiffer) {
      for (const slider of this.listed) this.stale.add(slider);
      this.listed.clear();
    }
    for (const control of this.stale) if (control.isConnected) this.updateTree(control);
    this.stale.clear();
  }

  private updateTree(control: Element): void {
    this.perf.add(Counter.ControlNodesVisited);
    if (control instanceof HTMLInputElement && control.type === 'range' && control.hasAttribute('list')) this.listed.add(control);
    this.hasSelects ||= control.localName === 'select';
    const parts = partsOf(control);
    if (!parts) return;
    const root = control.attachInternalShadow();
    const isDetails = control.localName === 'details';
    const isSummary = (child: Node): boolean => isHtmlElement(child, 'summary') && child === findHtmlChild(control, 'summary');
    root.chooseSlotName ??= (child) => (isDetails && isSummary(child) ? SUMMARY_SLOT : '');
    updateChildren(root, parts);
    if (isDetails) reassignSlots(root);
    if (control.stateFlags & ElementState.Open && root.lastElementChild?.pseudoName === PICKER) showPicker(root.lastElementChild);
  }
}
