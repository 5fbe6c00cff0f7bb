import { IndexedList, type StyleDeclarationMethods } from '../../dom/index.ts';
import { PROPERTY_NAMES } from '../../style/index.ts';

/** https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface. Its items are the names of longhands. */
export abstract class StyleDeclaration extends IndexedList<string> implements StyleDeclarationMethods {
  constructor(names: () => readonly string[]) {
    super({
      get length(): number {
        return names().length;
      },
      at: (index) => names()[index],
    });
    if (!Object.hasOwn(StyleDeclaration.prototype, 'cssFloat')) defineProperties();
  }

  abstract get cssText(): string;
  abstract set cssText(text: string);
  abstract getPropertyValue(name: string): string;
  abstract getPropertyPriority(name: string): string;
  abstract setProperty(name: string, value: string | null, priority?: string): void;
  abstract removeProperty(name: string): string;

  override item(index: number): string {
    return super.item(index) ?? '';
  }
}

const camelCase = (name: string): string => name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** Left until the first use, to spare the start of every process. */
function defineProperties(): void {
  for (const name of PROPERTY_NAMES) {
    const accessors = {
      configurable: true,
      get(this: StyleDeclaration): string {
        return this.getPropertyValue(name);
      },
      set(this: StyleDeclaration, value: string | null): void {
        this.setProperty(name, value);
      },
    };
    const keys = [name, camelCase(name), name === 'float' ? 'cssFloat' : camelCase(name.replace(/^-webkit/, 'webkit'))];
    for (const key of new Set(keys)) Object.defineProperty(StyleDeclaration.prototype, key, accessors);
  }
}
