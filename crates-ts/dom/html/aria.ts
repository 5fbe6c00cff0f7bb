import type { Element } from '../tree/element.ts';

const NAMES = `Atomic AutoComplete Busy Checked ColCount ColIndex ColSpan Current Description Disabled Expanded HasPopup Hidden Invalid
  KeyShortcuts Label Level Live Modal MultiLine MultiSelectable Orientation Placeholder PosInSet Pressed ReadOnly Required RoleDescription
  RowCount RowIndex RowSpan Selected SetSize Sort ValueMax ValueMin ValueNow ValueText`.split(/\s+/);

/** https://w3c.github.io/aria/#ARIAMixin */
export function reflectAria(prototype: Element): void {
  for (const [property, attribute] of [['role', 'role'], ...NAMES.map((name) => [`aria${name}`, `aria-${name.toLowerCase()}`])]) {
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: Element) {
        return this.getAttribute(attribute);
      },
      set(this: Element, value: string | null | undefined) {
        if (value === null || value === undefined) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value);
      },
    });
  }
}
