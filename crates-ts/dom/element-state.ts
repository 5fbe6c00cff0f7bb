/** What is true of an element without following from its attributes alone. Bit flags. */
export enum ElementState {
  Hover = 1 << 0,
  Active = 1 << 1,
  Focus = 1 << 2,
  FocusVisible = 1 << 3,
  FocusWithin = 1 << 4,
  /** A checked checkbox or radio button, or a selected option. */
  Checked = 1 << 5,
  Indeterminate = 1 << 6,
  PlaceholderShown = 1 << 7,
  Modal = 1 << 8,
  PopoverOpen = 1 << 9,
  Target = 1 << 10,
  Invalid = 1 << 11,
  /** A link in a `scroll-target-group`: the one whose target is scrolled to, or one before or after that. */
  TargetCurrent = 1 << 12,
  TargetBefore = 1 << 13,
  TargetAfter = 1 << 14,
  /** A `select` whose list is showing. */
  Open = 1 << 15,
  /** The option of an open list that Enter would choose. */
  Highlighted = 1 << 16,
  /** https://html.spec.whatwg.org/#user-validity */
  UserValidity = 1 << 17,
  /** A custom element that has been constructed. */
  Custom = 1 << 18,
  /** A `noscript` in a page whose scripts run. */
  Scripted = 1 << 19,
}
