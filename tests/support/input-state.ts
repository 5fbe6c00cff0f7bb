// What input leaves in a page, for a fresh copy to take over.
import { expect } from 'vitest';
import { ElementState } from '../../crates-ts/dom/index.ts';

const COPIED_STATES = ['Hover', 'Active', 'Target', 'UserValidity', 'Modal', 'PopoverOpen', 'Highlighted']
  .map((name) => ElementState[name]);

const partsOf = (control) => [...control.attachedShadow.querySelectorAll('*')];

/** A copy has no parts until its styles are first resolved. */
function counterpart(element, copyOf) {
  const host = element.getRootNode().host;
  if (!copyOf.has(host) || !host.attachedShadow.isInternal) return copyOf.get(element);
  copyOf.get(host).getBoundingClientRect();
  return partsOf(copyOf.get(host))[partsOf(host).indexOf(element)];
}

function copyStates(element, copy) {
  for (const flag of COPIED_STATES) copy.setStateFlag(flag, (element.stateFlags & flag) !== 0);
}

export function copyFocusAndTopLayer({ document }, fresh, copyOf) {
  fresh.document.input.autofocusCandidates = null;
  for (const [element, copy] of copyOf) copyStates(element, copy);
  for (const element of document.topLayer) if (copyOf.has(element)) fresh.document.setInTopLayer(copyOf.get(element), true);
  const focused = document.focusedElement;
  if (focused) counterpart(focused, copyOf)?.focus({ preventScroll: true, focusVisible: focused.matches(':focus-visible') });
}

/** To be called once the copy is scrolled, since an open list hangs from its select. */
export function copyPartsAndPointer(page, fresh, copyOf) {
  const { document, pipeline: { layout } } = page;
  const select = document.querySelector('select:open');
  if (select) {
    copyOf.get(select).showPicker();
    for (const option of select.options) copyStates(option, copyOf.get(option));
    for (const element of document.topLayer) fresh.document.setInTopLayer(counterpart(element, copyOf), true);
    copyOf.get(select).attachedShadow.lastChild.scrollTop = select.attachedShadow.lastChild.scrollTop;
  }
  const parts = [...copyOf.keys()].flatMap((element) => (element.attachedShadow?.isInternal ? partsOf(element) : []));
  for (const part of parts) if (COPIED_STATES.some((flag) => part.stateFlags & flag)) copyStates(part, counterpart(part, copyOf));
  for (const element of [...copyOf.keys(), ...parts, null]) {
    const boxIn = ({ tree }, owner) => (owner ? tree.boxOf(owner) : tree.viewport);
    if (!boxIn(layout, element)?.rare.isScrollbarEngaged) continue;
    fresh.pipeline.update();
    fresh.pipeline.layout.setScrollbarEngaged(boxIn(fresh.pipeline.layout, element && counterpart(element, copyOf)), true);
  }
}

/**
 * Hover styles that move things leave more than one right answer, a held button may keep the pointer to one element,
 * and hover does not follow an animation that rests.
 */
export function expectHoverAtPointer(page, fresh) {
  const { pointer } = page.parts.input;
  const sheets = [...page.document.querySelectorAll('style')];
  if (!pointer.isOnPage || pointer.events.buttons !== 0 || sheets.some((sheet) => sheet.textContent.includes(':hover'))) return;
  if (page.document.timeline.dormant.size > 0) return;
  const index = [...fresh.document.querySelectorAll('*')].indexOf(fresh.document.elementFromPoint(pointer.point.x, pointer.point.y));
  const expected = page.document.querySelectorAll('*')[index] ?? null;
  expect(pointer.under?.element.retargetedFor(page.document).outerHTML).toBe(expected?.outerHTML);
  expect(expected?.matches(':hover') ?? true).toBe(true);
}
