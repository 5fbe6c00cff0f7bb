import { asciiLowercase, type CSSStyleDeclaration } from '../../dom/index.ts';
import { longhandsOf, PROPERTY_NAMES } from '../../style/index.ts';
import { StyleDeclaration } from './declaration.ts';

let longhandNames: readonly string[] | undefined;

function refuseChange(): never {
  throw new DOMException('a computed style is read-only: change element.style', 'NoModificationAllowedError');
}

class ComputedDeclaration extends StyleDeclaration {
  constructor(private readonly read: (name: string) => string) {
    super(() => (longhandNames ??= PROPERTY_NAMES.filter((name) => longhandsOf(name)[0] === name).sort()));
  }

  get cssText(): string {
    return '';
  }

  set cssText(_text: string) {
    refuseChange();
  }

  getPropertyValue(name: string): string {
    return this.read(String(name).startsWith('--') ? name : asciiLowercase(String(name)));
  }

  getPropertyPriority(): string {
    return '';
  }

  setProperty(): void {
    refuseChange();
  }

  removeProperty(): string {
    return refuseChange();
  }
}

/** What `getComputedStyle` returns: live, and read-only. */
export function computedStyleDeclaration(read: (name: string) => string): CSSStyleDeclaration {
  return new ComputedDeclaration(read) as unknown as CSSStyleDeclaration;
}
