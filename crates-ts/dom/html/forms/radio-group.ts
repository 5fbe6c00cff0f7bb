import type { Node } from '../../tree/node.ts';
import { isFocusable } from '../focus.ts';
import type { HTMLInputElement } from './input.ts';

/** By form owner, or by tree scope for buttons with none, and then by name. */
const groups = new WeakMap<Node, Map<string, RadioGroup>>();

/** https://html.spec.whatwg.org/#radio-button-group, of connected buttons. All are visited only when the group's summary changes. */
export class RadioGroup {
  checked: HTMLInputElement | null = null;
  lastFocused: HTMLInputElement | null = null;
  readonly members = new Set<HTMLInputElement>();
  private readonly required = new Set<HTMLInputElement>();
  private summary = '';

  private constructor(private readonly forget: () => void) {}

  /** The group that an input now belongs in, if any. */
  static for(input: HTMLInputElement): RadioGroup | null {
    const { name } = input;
    if (input.type !== 'radio' || name === '' || !input.isConnected) return null;
    const owner = input.form ?? (input.treeScope as Node);
    const named = groups.get(owner) ?? new Map<string, RadioGroup>();
    const group = named.get(name) ?? new RadioGroup(() => named.delete(name));
    groups.set(owner, named.set(name, group));
    return group;
  }

  get isRequired(): boolean {
    return this.required.size > 0;
  }

  /** Tab stops once in a group: at the checked button, or else at the one that last had the focus, or else at any. */
  isTabStop(radio: HTMLInputElement): boolean {
    if (this.members.has(radio.nodeDocument.focusedElement as HTMLInputElement)) return false;
    const preferred = [this.checked, this.lastFocused].find((each) => each && this.members.has(each) && isFocusable(each));
    return !preferred || preferred === radio;
  }

  /** Adds a button, or takes note of a change to one. */
  update(radio: HTMLInputElement): void {
    this.members.add(radio);
    if (radio.required) this.required.add(radio);
    else this.required.delete(radio);
    const old = this.checked;
    if (radio.checked) this.checked = radio;
    else if (old === radio) this.checked = null;
    if (radio.checked && old !== radio) old?.setCheckedness(false);
    this.tellMembers();
  }

  remove(radio: HTMLInputElement): void {
    this.members.delete(radio);
    this.required.delete(radio);
    if (this.checked === radio) this.checked = null;
    if (this.lastFocused === radio) this.lastFocused = null;
    if (this.members.size === 0) this.forget();
    this.tellMembers();
  }

  private tellMembers(): void {
    const summary = `${this.checked !== null} ${this.isRequired}`;
    if (summary === this.summary) return;
    this.summary = summary;
    for (const member of this.members) member.updateStates();
  }
}
