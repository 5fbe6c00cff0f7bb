import type { Diagnostics } from '../../diagnostics/index.ts';
import { asciiLowercase, type CSSStyleDeclaration, type Element } from '../../dom/index.ts';
import { type ParseContext, reportFault } from '../../style/index.ts';
import { StyleDeclaration } from './declaration.ts';
import {
  parseStyle, parseValue, propertyName, serializeStyle, valueOf, winnersFor, withDeclaration, withoutProperty, type WrittenDeclaration,
} from './written-style.ts';

/** Where declarations are kept as text: a `style` attribute, or a rule's block. */
export interface StyleText {
  context(): ParseContext;
  read(): string;
  write(text: string): void;
}

/** The text is the only truth. This keeps its last parse. */
class StyleAttribute {
  private text = '';
  private parsed: readonly WrittenDeclaration[] = [];

  constructor(readonly holder: StyleText) {}

  get context(): ParseContext {
    return this.holder.context();
  }

  get style(): readonly WrittenDeclaration[] {
    const text = this.holder.read();
    if (text !== this.text) [this.text, this.parsed] = [text, parseStyle(text, this.context)];
    return this.parsed;
  }

  set style(style: readonly WrittenDeclaration[]) {
    [this.text, this.parsed] = [serializeStyle(style), style];
    this.holder.write(this.text);
  }

  get longhandNames(): string[] {
    return [...new Set(this.style.flatMap(({ longhands }) => longhands.map(({ name }) => name)))];
  }
}

class InlineDeclaration extends StyleDeclaration {
  constructor(private readonly attribute: StyleAttribute, private readonly diagnostics: Diagnostics | undefined) {
    super(() => attribute.longhandNames);
  }

  get cssText(): string {
    return serializeStyle(this.attribute.style);
  }

  /** Deviation: the attribute takes the text as given, so that the cascade reports what it ignores in it. */
  set cssText(text: string) {
    this.attribute.holder.write(String(text ?? ''));
  }

  getPropertyValue(name: string): string {
    return valueOf(this.attribute.style, propertyName(String(name)));
  }

  getPropertyPriority(name: string): string {
    return winnersFor(this.attribute.style, propertyName(String(name)))?.[0].important ? 'important' : '';
  }

  /** https://drafts.csswg.org/cssom/#dom-cssstyledeclaration-setproperty */
  setProperty(name: string, value: string | null, priority?: string): void {
    if (value === null || value === '') return void this.removeProperty(name);
    if (priority && asciiLowercase(String(priority)) !== 'important') return;
    const { attribute } = this;
    const declaration = parseValue(propertyName(String(name)), String(value), Boolean(priority), attribute.context);
    if (typeof declaration !== 'string') attribute.style = withDeclaration(attribute.style, declaration);
    else if (this.diagnostics) reportFault(this.diagnostics, declaration, String(name), String(value), ', set through element.style');
  }

  removeProperty(name: string): string {
    const { style } = this.attribute;
    const old = this.getPropertyValue(name);
    const rest = withoutProperty(style, propertyName(String(name)));
    if (rest.length !== style.length || rest.some((declaration, index) => declaration !== style[index])) this.attribute.style = rest;
    return old;
  }
}

export function declarationOver(holder: StyleText, diagnostics?: Diagnostics): CSSStyleDeclaration {
  return new InlineDeclaration(new StyleAttribute(holder), diagnostics) as unknown as CSSStyleDeclaration;
}

/** `element.style`. What it ignores is reported to `diagnostics`. */
export function inlineStyleOf(element: Element, diagnostics?: Diagnostics): CSSStyleDeclaration {
  return declarationOver({
    context: () => ({
      baseUrl: element.nodeDocument.baseUrl(), quirks: element.nodeDocument.mode === 'quirks', limits: diagnostics?.limits,
    }),
    read: () => element.getAttribute('style') ?? '',
    write: (text) => element.setAttribute('style', text),
  }, diagnostics);
}
