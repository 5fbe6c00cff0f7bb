import { parseTokens } from '../names.ts';
import { IndexedList } from './collections.ts';
import type { Element } from './element.ts';

function checkToken(value: string): string {
  const token = String(value);
  if (token === '') throw new DOMException('a token cannot be empty', 'SyntaxError');
  if (/[\t\n\f\r ]/.test(token)) throw new DOMException(`the token "${token}" holds white space`, 'InvalidCharacterError');
  return token;
}

const tokensOf = (element: Element, name: string): readonly string[] =>
  name === 'class' ? element.classTokens : parseTokens(element.getAttribute(name));

/** https://dom.spec.whatwg.org/#interface-domtokenlist */
export class DOMTokenList extends IndexedList<string> {
  private readonly element: Element;
  private readonly attribute: string;

  constructor(element: Element, attribute: string) {
    super({
      get length(): number {
        return tokensOf(element, attribute).length;
      },
      at: (index) => tokensOf(element, attribute)[index],
    });
    this.element = element;
    this.attribute = attribute;
  }

  get value(): string {
    return this.element.getAttribute(this.attribute) ?? '';
  }

  set value(value: string) {
    this.element.setAttribute(this.attribute, value);
  }

  contains(token: string): boolean {
    return this.tokens.includes(String(token));
  }

  add(...tokens: string[]): void {
    this.update([...this.tokens, ...tokens.map(checkToken)]);
  }

  remove(...tokens: string[]): void {
    const removed = tokens.map(checkToken);
    this.update(this.tokens.filter((token) => !removed.includes(token)));
  }

  toggle(token: string, force?: boolean): boolean {
    const isPresent = this.contains(checkToken(token));
    const isWanted = force === undefined ? !isPresent : Boolean(force);
    if (isWanted && !isPresent) this.add(token);
    if (!isWanted && isPresent) this.remove(token);
    return isWanted;
  }

  replace(token: string, newToken: string): boolean {
    const [from, to] = [token, newToken].map(checkToken);
    if (!this.contains(from)) return false;
    this.update(this.tokens.map((each) => (each === from ? to : each)));
    return true;
  }

  override toString(): string {
    return this.value;
  }

  private get tokens(): readonly string[] {
    return tokensOf(this.element, this.attribute);
  }

  private update(tokens: readonly string[]): void {
    if (tokens.length > 0 || this.element.hasAttribute(this.attribute)) this.value = [...new Set(tokens)].join(' ');
  }
}
