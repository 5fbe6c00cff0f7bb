import {
  type Element, ElementState, type HTMLOptionElement, type HTMLSelectElement, type KeyboardEvent, flatAncestors, focusElement, isFocusable,
} from '../../dom/index.ts';
import type { Size } from '../../geometry/index.ts';
import { styleOf } from '../../style/index.ts';
import { PICKER } from '../trees/control-parts.ts';
import type { Gesture } from './gesture.ts';
import { type TypeAhead, announceChoice, choiceAt, choiceForKey } from './options.ts';

const CLOSED_PAGE_LENGTH = 3;
const OPEN_PAGE_LENGTH = 19;
const TALLEST_LIST = 400;
const SIDEWAYS_KEYS = new Map([['ArrowLeft', 'ArrowUp'], ['ArrowRight', 'ArrowDown']]);

export interface DropDownHost {
  readonly viewport: Size;
  /** Brings styles and layout up to date. */
  update(): void;
}

/** Works the drop-downs of a document. One at most is open, and it has the focus. Its list is a part of it, in the top layer. */
export class DropDowns {
  private select: HTMLSelectElement | null = null;
  private highlighted: HTMLOptionElement | null = null;

  constructor(private readonly host: DropDownHost, private readonly typeAhead: TypeAhead) {}

  get opened(): HTMLSelectElement | null {
    return this.select;
  }

  isInList(element: Element | null): boolean {
    return this.select !== null && flatAncestors(element).some(({ pseudoName }) => pseudoName === PICKER);
  }

  open(select: HTMLSelectElement): void {
    if (this.select === select || !select.isDropDown) return;
    this.close();
    if (!focusElement(select, { preventScroll: true }) || select.nodeDocument.focusedElement !== select) return;
    this.select = select;
    select.setStateFlag(ElementState.Open, true);
    this.highlight(select.selectedOptions.item(0));
    this.keepInPlace();
    this.revealHighlighted();
  }

  close(): void {
    this.highlight(null);
    this.typeAhead.reset();
    this.select?.setStateFlag(ElementState.Open, false);
    this.select = null;
  }

  /** Puts the list under its select, or over it if there is more room there and it needs it. */
  keepInPlace(): void {
    const { select, host } = this;
    if (!select) return;
    host.update();
    const list = select.attachedShadow?.lastElementChild;
    if (list?.pseudoName !== PICKER || select.nodeDocument.focusedElement !== select || !isFocusable(select)) return this.close();
    if (!select.contains(this.highlighted)) this.highlight(null);
    const { left, right, top, bottom, width } = select.getBoundingClientRect();
    const wantedHeight = Math.min(TALLEST_LIST, list.scrollHeight + 2 * list.clientTop);
    const roomBelow = host.viewport.height - bottom;
    const goesBelow = roomBelow >= Math.min(wantedHeight, top);
    const room = Math.min(TALLEST_LIST, Math.max(0, goesBelow ? roomBelow : top));
    const vertical = goesBelow ? `top: ${Math.round(bottom)}px` : `bottom: ${host.viewport.height - Math.round(top)}px`;
    const isRightToLeft = styleOf(select)?.text.direction === 'rtl';
    const start = Math.round(isRightToLeft ? host.viewport.width - right : left);
    // The percentage of a translation is of the list's own width, which thus need not be measured.
    const shift = `max(0px, 100% - ${host.viewport.width - Math.max(0, start)}px)`;
    const horizontal = `inset-inline-start: ${Math.max(0, start)}px; translate: calc(${isRightToLeft ? 1 : -1} * ${shift})`;
    const limits = `min-width: min(100%, ${Math.round(width)}px); max-height: ${Math.floor(room)}px`;
    list.setAttribute('style', `${vertical}; ${horizontal}; ${limits}`);
    host.update();
  }

  pointerDown(select: HTMLSelectElement, pressed: Element): Gesture {
    if (this.select !== select) this.open(select);
    else if (!this.isInList(pressed)) this.close();
    return { end: (over) => void (this.select === select && choiceAt(select, over) && this.commit(choiceAt(select, over))) };
  }

  pointerMoved(over: Element | null): void {
    const option = this.select && choiceAt(this.select, over);
    if (option) this.highlight(option);
  }

  /** An open list takes every key before the page hears of it, but Tab, which goes on to move the focus. */
  takesKey(key: string, text: string, altKey: boolean): boolean {
    const { select, highlighted, typeAhead } = this;
    if (!select) return false;
    const commits = key === 'Enter' || key === 'Tab' || (key === ' ' && !typeAhead.isUnderWay) || togglesList(key, altKey);
    if (key === 'Escape') this.close();
    else if (commits) this.commit(choiceAt(select, highlighted));
    else {
      const moved = choiceForKey(select, highlighted, key, OPEN_PAGE_LENGTH);
      if (moved !== undefined) typeAhead.reset();
      this.highlight(moved ?? (text === '' ? null : typeAhead.find(select, highlighted, text)) ?? highlighted);
      this.revealHighlighted();
    }
    return key !== 'Tab';
  }

  pressKeyWhileClosed(select: HTMLSelectElement, { key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (togglesList(key, altKey)) {
      this.open(select);
      return true;
    }
    if (altKey || ctrlKey || metaKey) return false;
    const option = choiceForKey(select, select.selectedOptions.item(0), SIDEWAYS_KEYS.get(key) ?? key, CLOSED_PAGE_LENGTH);
    choose(select, option);
    return option !== undefined;
  }

  typeWhileClosed(select: HTMLSelectElement, key: string): void {
    if (key === 'Enter' || (key === ' ' && !this.typeAhead.isUnderWay)) this.open(select);
    else choose(select, this.typeAhead.find(select, select.selectedOptions.item(0), key));
  }

  private commit(option: HTMLOptionElement | null): void {
    const { select } = this;
    this.close();
    if (select) choose(select, option);
  }

  private highlight(option: HTMLOptionElement | null): void {
    if (option === this.highlighted) return;
    this.highlighted?.setStateFlag(ElementState.Highlighted, false);
    option?.setStateFlag(ElementState.Highlighted, true);
    this.highlighted = option;
  }

  private revealHighlighted(): void {
    this.host.update();
    this.highlighted?.scrollIntoView({ block: 'nearest' });
  }
}

const togglesList = (key: string, altKey: boolean): boolean => key === 'F4' || (altKey && (key === 'ArrowDown' || key === 'ArrowUp'));

function choose(select: HTMLSelectElement, option: HTMLOptionElement | null | undefined): void {
  if (!option) return;
  const before = [...select.selectedOptions];
  select.chooseOptions([option]);
  announceChoice(select, before);
}
