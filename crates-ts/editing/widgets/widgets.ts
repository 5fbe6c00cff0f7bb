import {
  type Element, ElementState, HTMLInputElement, HTMLSelectElement, type KeyboardEvent, type Modifiers, flatAncestors, isActuallyDisabled,
} from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';
import { clickByKey, isClickedByEnter, isClickedBySpace, pressRadioKey, submitImplicitly } from './buttons.ts';
import { type DropDownHost, DropDowns } from './drop-down.ts';
import { pressCancelButton, pressNumberKey, pressSpinButton } from './field-buttons.ts';
import type { Gesture } from './gesture.ts';
import { pressListBox, pressListBoxKey, typeInListBox } from './list-box.ts';
import { TypeAhead } from './options.ts';
import { dragSlider, pressSliderKey } from './slider.ts';

function controlAround(element: Element): HTMLInputElement | HTMLSelectElement | null {
  const control = flatAncestors(element).find((each) => each instanceof HTMLInputElement || each instanceof HTMLSelectElement);
  return control && !isActuallyDisabled(control) ? control : null;
}

/** The default actions of the controls that are not text. Each key method says whether it used the key. */
export class Widgets {
  readonly dropDowns: DropDowns;
  private readonly typeAhead: TypeAhead;
  private heldBySpace: Element | null = null;

  constructor(host: DropDownHost, now: () => number) {
    this.typeAhead = new TypeAhead(now);
    this.dropDowns = new DropDowns(host, this.typeAhead);
  }

  /** As in Chromium, a slider answers a press before the focus moves to it. */
  pressSlider(pressed: Element, point: Point): Gesture | null {
    const control = controlAround(pressed);
    return control instanceof HTMLInputElement && control.type === 'range' ? dragSlider(control, pressed, point) : null;
  }

  /** Null if the press is none of a control's business. */
  pointerDown(pressed: Element, point: Point, modifiers: Modifiers): Gesture | null {
    const control = controlAround(pressed);
    if (control instanceof HTMLSelectElement) {
      return control.isDropDown ? this.dropDowns.pointerDown(control, pressed) : pressListBox(control, pressed, modifiers);
    }
    if (!control) return null;
    if (pressed.pseudoName === '-webkit-inner-spin-button' && control.type === 'number') return pressSpinButton(control, pressed, point);
    return pressed.pseudoName === '-webkit-search-cancel-button' ? pressCancelButton(control, pressed) : null;
  }

  keyDown(focused: Element, event: KeyboardEvent): boolean {
    const { key } = event;
    if (key.length > 1 && key !== 'Shift') this.typeAhead.reset();
    if (key === ' ' && isClickedBySpace(focused)) this.holdBySpace(focused);
    if (key === 'Enter' && focused.localName === 'a' && focused.hasAttribute('href')) {
      clickByKey(focused, event);
      return true;
    }
    if (focused instanceof HTMLSelectElement) {
      return focused.isDropDown ? this.dropDowns.pressKeyWhileClosed(focused, event) : pressListBoxKey(focused, event);
    }
    if (!(focused instanceof HTMLInputElement) || event.ctrlKey || event.altKey || event.metaKey) return false;
    switch (focused.type) {
      case 'radio': return pressRadioKey(focused, event);
      case 'range': return pressSliderKey(focused, key);
      case 'number': return pressNumberKey(focused, key);
      default: return false;
    }
  }

  keyPress(focused: Element, event: KeyboardEvent): boolean {
    const { key } = event;
    if (focused instanceof HTMLSelectElement && focused.isDropDown) this.dropDowns.typeWhileClosed(focused, key);
    else if (focused instanceof HTMLSelectElement && key !== 'Enter') typeInListBox(focused, key, this.typeAhead);
    else if (key === 'Enter' && isClickedByEnter(focused)) clickByKey(focused, event);
    else return key === ' ' && isClickedBySpace(focused);
    return true;
  }

  /** Enter, where nothing else has used it. */
  submit(focused: Element, event: KeyboardEvent): void {
    const form = focused instanceof HTMLInputElement || focused instanceof HTMLSelectElement ? focused.form : null;
    if (form) submitImplicitly(form, event);
  }

  /** Called for a cancelled event too. */
  keyUp(event: KeyboardEvent): void {
    const held = this.heldBySpace;
    if (event.key !== ' ' || !held) return;
    this.holdBySpace(null);
    const isCheckedRadio = held instanceof HTMLInputElement && held.type === 'radio' && held.checked;
    if (!event.defaultPrevented && !isCheckedRadio && held === held.nodeDocument.focusedElement) clickByKey(held, event);
  }

  focusChanging(to: Element | null): void {
    this.holdBySpace(null);
    this.dropDowns.close();
    if (to instanceof HTMLInputElement && to.group) to.group.lastFocused = to;
  }

  private holdBySpace(element: Element | null): void {
    if (element === this.heldBySpace) return;
    this.heldBySpace?.setStateFlag(ElementState.Active, false);
    element?.setStateFlag(ElementState.Active, true);
    this.heldBySpace = element;
  }
}
