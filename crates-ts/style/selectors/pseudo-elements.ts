// Which pseudo-elements are valid, and what may follow each, as in Chromium.
import { type PseudoTarget, type Simple, SimpleKind } from './selector.ts';

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

export const LEGACY_PSEUDO_ELEMENTS = words('before after first-line first-letter');
export const PSEUDO_ELEMENT_ALIASES: ReadonlyMap<string, string> = new Map([
  ['-webkit-input-placeholder', 'placeholder'], ['-webkit-file-upload-button', 'file-selector-button'],
]);

const PLAIN = words(`before after first-line first-letter marker placeholder backdrop selection file-selector-button details-content cue
  target-text spelling-error grammar-error search-text view-transition picker-icon checkmark column scroll-marker scroll-marker-group`);
const FUNCTIONAL = /^(?:highlight|cue|picker|view-transition-(?:group|group-children|image-pair|old|new))$/;
/** Any other name with this prefix is valid too, but `@supports` does not claim it. */
const SUPPORTED_PREFIXED = /^-webkit-(?:slider-(?:thumb|runnable-track)|progress-(?:bar|value)|meter-(?:bar|[a-z-]+-value))$/;
const TAKES_NO_PSEUDO_CLASS = words('before after first-line first-letter marker backdrop placeholder');
const AFTER_SLOTTED = words('before after marker placeholder backdrop file-selector-button details-content picker-icon checkmark');
const USER_ACTIONS = words('hover active focus focus-visible focus-within');
const SCROLLBAR_STATES = words(`hover active enabled disabled window-inactive horizontal vertical decrement increment start end
  double-button
  single-button no-button corner-present`);

export function isKnownPseudoElement(name: string, isFunction: boolean, isStrict: boolean): boolean {
  if (isFunction) return FUNCTIONAL.test(name);
  return PLAIN.has(name) || (isStrict ? SUPPORTED_PREFIXED.test(name) : name.startsWith('-webkit-'));
}

/** The last pseudo-element that was written. */
export function lastPseudoOf({ kind, names, pseudo }: PseudoTarget): string {
  return pseudo ?? (kind === 'pseudo-element' ? names[0] : kind);
}

const isElementBacked = (name: string): boolean => name === 'part' || name === 'details-content' || name === 'picker';

export function mayPseudoElementFollow(previous: string, name: string): boolean {
  if (isElementBacked(previous)) return name !== 'part' && name !== 'slotted';
  if (previous === 'slotted') return AFTER_SLOTTED.has(name);
  return previous === 'column' ? name === 'scroll-marker' : name === 'marker' && (previous === 'before' || previous === 'after');
}

export function mayPseudoClassFollow(previous: string, { kind, name, selectors }: Simple): boolean {
  if (previous === 'slotted') return false;
  if (kind === SimpleKind.Is) return true;
  if (TAKES_NO_PSEUDO_CLASS.has(previous)) return false;
  if (kind === SimpleKind.Not) {
    return selectors.every(({ simples, left }) => !left && simples.every((simple) => mayPseudoClassFollow(previous, simple)));
  }
  if (isElementBacked(previous)) return kind === SimpleKind.State || kind === SimpleKind.Lang || kind === SimpleKind.Dir;
  if (kind !== SimpleKind.State) return false;
  if (previous === 'selection') return name === 'window-inactive';
  if (/^-webkit-(?:scrollbar|resizer)/.test(previous)) return SCROLLBAR_STATES.has(name);
  return USER_ACTIONS.has(name) || previous.startsWith('scroll-');
}
