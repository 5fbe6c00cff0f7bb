import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import {
  type Element, HTMLInputElement, HTMLOptionElement, HTMLProgressElement, HTMLSelectElement, HTMLTextAreaElement, type Node, type Text,
  contentEditableOf, firstFlatChild, flatAncestors, isActuallyDisabled, isElement, isInert, isText, nextFlatSibling,
} from '../dom/index.ts';
import { styleOf } from '../style/index.ts';

interface RoleNode {
  readonly depth: number;
  readonly element: Element;
  readonly role: string;
}

/** Text that runs on, from one node or several. `element` is the parent of the first. */
interface TextRun extends RoleNode {
  text: string;
}

export type AccessibleNode = RoleNode | TextRun;

/** Their content is their name or their value. https://w3c.github.io/aria/#childrenArePresentational */
const LEAF_ROLES = new Set([
  'button', 'checkbox', 'img', 'image', 'menuitemcheckbox', 'menuitemradio', 'meter', 'option', 'progressbar', 'radio', 'scrollbar',
  'separator', 'slider', 'switch', 'tab',
]);
/** Their text would only repeat their name. https://w3c.github.io/aria/#namefromcontent */
const NAMED_BY_CONTENT = new Set(['cell', 'columnheader', 'gridcell', 'heading', 'link', 'menuitem', 'rowheader', 'tooltip', 'treeitem']);
const SILENT_ROLES = new Set(['none', 'presentation', 'generic', 'document', 'rowgroup', 'legend']);
const ROLES_THAT_NEED_A_NAME = new Set(['region', 'form']);
const ARIA_STATES = [
  'checked', 'selected', 'expanded', 'pressed', 'disabled', 'readonly', 'required', 'invalid', 'busy', 'current', 'modal',
];

const isLabelled = (element: Element): boolean => ['aria-label', 'aria-labelledby', 'title'].some((name) => element.hasAttribute(name));

/** https://w3c.github.io/html-aam/#html-element-role-mappings, where the library stops short. */
export function roleOf(element: Element): string | null {
  const role: string | null = getRole(element);
  if (element.hasAttribute('role')) return role;
  const { localName, parentElement } = element;
  if (localName === 'header' || localName === 'footer') return parentElement?.closest('article, aside, main, nav, section') ? null : role;
  if (localName === 'th' && element.getAttribute('scope') === 'row') return 'rowheader';
  if (role !== null) return ROLES_THAT_NEED_A_NAME.has(role) && !isLabelled(element) ? null : role;
  if (element instanceof HTMLInputElement) return element.type === 'file' || element.type === 'color' ? 'button' : 'textbox';
  if (contentEditableOf(element) === 'true' || contentEditableOf(element) === 'plaintext-only') return 'textbox';
  if (localName === 'svg') return isLabelled(element) || element.querySelector(':scope > title') ? 'img' : null;
  return localName === 'meter' ? 'meter' : localName === 'p' ? 'paragraph' : null;
}

export function nameOf(element: Element): string {
  const name: string = computeAccessibleName(element, { computedStyleSupportsPseudoElements: true });
  return name || (element.getAttribute('placeholder') ?? '');
}

/** What a control holds. A password shows as it does on screen. */
export function valueOf(element: Element): string | null {
  if (element instanceof HTMLInputElement) {
    if (/^(?:checkbox|radio|button|submit|reset|image)$/.test(element.type)) return null;
    return element.type === 'password' ? '•'.repeat(element.value.length) : element.value;
  }
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((option) => option.label).join(', ');
  if (element instanceof HTMLTextAreaElement || element instanceof HTMLProgressElement) return String(element.value);
  return element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow');
}

export function statesOf(element: Element): string[] {
  const { localName } = element;
  const isToggle = element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio');
  const native = {
    checked: isToggle && element.checked && !element.indeterminate,
    'checked=mixed': isToggle && element.indeterminate,
    selected: element instanceof HTMLOptionElement && element.selected,
    expanded: localName === 'summary' ? element.parentElement?.hasAttribute('open') : localName === 'select' && element.matches(':open'),
    disabled: isActuallyDisabled(element),
    focused: element.nodeDocument.focusedElement === element,
  };
  const aria = ARIA_STATES.flatMap((state) => {
    const value = element.getAttribute(`aria-${state}`);
    return !value || value === 'false' ? [] : [value === 'true' ? state : `${state}=${value}`];
  });
  const level = element.getAttribute('aria-level') ?? /^h([1-6])$/.exec(localName)?.[1];
  const held = Object.entries(native).filter(([, holds]) => holds).map(([state]) => state);
  return [...new Set([...held, ...aria, ...(level ? [`level=${level}`] : [])])];
}

const isPruned = (element: Element): boolean =>
  (styleOf(element)?.box.display ?? 'none') === 'none' || element.getAttribute('aria-hidden') === 'true';

/** What assistive technology is given, in order. Elements with no role give way to their children. */
export function accessibilityTree(root: Element): AccessibleNode[] {
  const builder = new TreeBuilder();
  if (!flatAncestors(root).some(isPruned)) builder.addElement(root, 0, true);
  return builder.nodes;
}

class TreeBuilder {
  readonly nodes: AccessibleNode[] = [];
  private run: TextRun | null = null;

  addElement(element: Element, depth: number, takesText: boolean): void {
    if (isPruned(element)) return;
    const { box, ink } = styleOf(element)!;
    const isExposed = ink.visibility === 'visible' && !isInert(element);
    const role = isExposed ? roleOf(element) : null;
    const isListed = role !== null && !SILENT_ROLES.has(role);
    const breaksText = isListed || element.localName === 'br' || (box.display !== 'inline' && box.display !== 'contents');
    if (breaksText) this.run = null;
    if (isListed) this.nodes.push({ depth, element, role });
    if (element instanceof HTMLSelectElement) {
      if (isListed) for (const option of element.options) this.nodes.push({ depth: depth + 1, element: option, role: 'option' });
    } else if (!(isListed && LEAF_ROLES.has(role)) && !showsNoChildren(element)) {
      const repeatsName = isListed && NAMED_BY_CONTENT.has(role) && !isLabelled(element);
      for (let child: Node | null = firstFlatChild(element); child; child = nextFlatSibling(child)) {
        if (isElement(child)) this.addElement(child, isListed ? depth + 1 : depth, takesText && !repeatsName);
        else if (isText(child) && isExposed && takesText && !repeatsName) this.addText(child, element, isListed ? depth + 1 : depth);
      }
    }
    if (breaksText) this.run = null;
  }

  private addText({ data, parentElement }: Text, flatParent: Element, depth: number): void {
    if (this.run) this.run.text += data;
    else if (data.trim() !== '') {
      this.run = { depth, element: parentElement ?? flatParent, role: 'text', text: data };
      this.nodes.push(this.run);
    }
  }
}

function showsNoChildren(element: Element): boolean {
  return /^(?:input|textarea|title|desc|style|video|audio|iframe)$/.test(element.localName)
    || styleOf(element)?.box.contentVisibility === 'hidden';
}
