import { asciiLowercase } from '../../dom/index.ts';
import {
  canonicalName, consumeDeclarations, type Declaration, type DeclarationFault, longhandsOf, type ParseContext, parseDeclaration,
  type RawDeclaration, SHORTHANDS, TokenCursor,
} from '../../style/index.ts';

/** A valid declaration of a `style` attribute. A shorthand stays whole, so that writing it back loses nothing. */
export interface WrittenDeclaration {
  readonly name: string;
  readonly text: string;
  readonly important: boolean;
  readonly longhands: readonly Declaration[];
}

type Style = readonly WrittenDeclaration[];

export const propertyName = (name: string): string => (name.startsWith('--') ? name : canonicalName(asciiLowercase(name)));

const split = (css: string): RawDeclaration[] => consumeDeclarations(TokenCursor.of(css), () => {});

function parseOne(name: string, value: string, important: boolean, context: ParseContext): WrittenDeclaration | DeclarationFault {
  const longhands = parseDeclaration(name, value, important, context);
  if (typeof longhands === 'string') return longhands;
  return { name, text: SHORTHANDS.has(name) ? value.trim() : longhands[0].text, important, longhands };
}

/** Refuses a value that would not stay one value in the attribute, such as `red; top: 0`. */
export function parseValue(name: string, value: string, important: boolean, context: ParseContext): WrittenDeclaration | DeclarationFault {
  if (/[^\w\-.%# ]/.test(name + value)) {
    const [own, next, ...rest] = split(`${name}:${value};next:0`);
    const isWhole = own?.name === name && !own.important && !/;\s*$/.test(value) && next?.name === 'next' && rest.length === 0;
    if (!isWhole) return 'invalid-value';
  }
  return parseOne(name, value, important, context);
}

export function parseStyle(css: string, context: ParseContext): Style {
  const byName = new Map<string, WrittenDeclaration>();
  for (const { name, value, important } of split(css)) {
    const declaration = parseOne(propertyName(name), value.rest(), important, context);
    if (typeof declaration === 'string' || (!important && byName.get(declaration.name)?.important)) continue;
    byName.delete(declaration.name);
    byName.set(declaration.name, declaration);
  }
  return [...byName.values()];
}

export function serializeStyle(style: Style): string {
  return style.map(({ name, text, important }) => `${name}: ${text}${important ? ' !important' : ''};`).join(' ');
}

const touches = ({ longhands }: WrittenDeclaration, names: readonly string[]): boolean =>
  longhands.some(({ name }) => names.includes(name));

/** A shorthand that loses some of its longhands is replaced by the rest. One that holds `var()` cannot be, and stays. */
export function withoutProperty(style: Style, name: string): Style {
  const names = longhandsOf(name);
  return style.flatMap((declaration) => {
    if (!touches(declaration, names)) return declaration;
    const rest = declaration.longhands.filter((longhand) => !names.includes(longhand.name));
    if (rest.some(({ text }) => text === '')) return declaration;
    return rest.map((longhand) => ({ name: longhand.name, text: longhand.text, important: longhand.important, longhands: [longhand] }));
  });
}

const FLOW_RELATIVE = /(?:^|-)(?:inline|block|start|end)(?:-|$)/;

/** https://drafts.csswg.org/cssom/#set-a-css-declaration: in place, unless something later could then override it. */
export function withDeclaration(style: Style, added: WrittenDeclaration): Style {
  const names = longhandsOf(added.name);
  const index = style.findIndex(({ name }) => name === added.name);
  const isFlowRelative = FLOW_RELATIVE.test(added.name);
  const mayOverride = (each: WrittenDeclaration, at: number): boolean =>
    at !== index && (touches(each, names) || (at > index && FLOW_RELATIVE.test(each.name) !== isFlowRelative));
  return index >= 0 && !style.some(mayOverride) ? style.with(index, added) : [...withoutProperty(style, added.name), added];
}

/** The declaration that wins for each longhand of a property; null unless all are set, at one priority. */
export function winnersFor(style: Style, name: string): Style | null {
  const winners: WrittenDeclaration[] = [];
  for (const longhand of longhandsOf(name)) {
    const setting = style.filter((declaration) => touches(declaration, [longhand]));
    const winner = setting.findLast(({ important }) => important) ?? setting.at(-1);
    if (!winner || (winners.length > 0 && winner.important !== winners[0].important)) return null;
    winners.push(winner);
  }
  return winners.length > 0 ? winners : null;
}

/** https://drafts.csswg.org/cssom/#dom-cssstyledeclaration-getpropertyvalue */
export function valueOf(style: Style, name: string): string {
  const winners = winnersFor(style, name);
  if (!winners) return '';
  const values = longhandsOf(name).map((longhand, index) => winners[index].longhands.find((each) => each.name === longhand)?.text ?? '');
  const shorthand = SHORTHANDS.get(name);
  if (!shorthand) return values[0];
  const isWide = (value: string): boolean => /^(?:initial|inherit|unset|revert|revert-layer|)$/.test(value);
  if (!values.some(isWide)) return shorthand.join(values);
  if (winners.every((winner) => winner.name === name)) return winners[0].text;
  return values.every((value) => value === values[0]) ? values[0] : '';
}
