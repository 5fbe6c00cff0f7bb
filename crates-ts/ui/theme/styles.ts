import type { Document, Element } from '../../dom/index.ts';
import { usePage } from '../reactive/scope.ts';
import { TOKENS } from './tokens.ts';

const sheetsOf = new WeakMap<Document, Map<string, Element>>();

/**
 * Adds a component's style sheet to its page, once for each name, after the theme's custom properties.
 * The sheets are in the cascade layer `rinch` and before the page's own, so that any rule of the page wins over them.
 */
export function useStyles(name: string, css: string): void {
  const { document } = usePage();
  addSheet(document, 'tokens', TOKENS);
  addSheet(document, name, css);
}

function addSheet(document: Document, name: string, css: string): void {
  const sheets = sheetsOf.get(document) ?? new Map<string, Element>();
  if (sheets.get(name)?.isConnected) return;
  const sheet = document.createElement('style');
  sheet.setAttribute('data-rinch', name);
  sheet.textContent = `@layer rinch {${css}\n}\n/*# sourceURL=rinch-ts/ui:${name} */`;
  const previous = [...sheets.values()].findLast((each) => each.isConnected);
  if (previous) previous.after(sheet);
  else (document.head ?? document.documentElement).prepend(sheet);
  sheetsOf.set(document, sheets.set(name, sheet));
}
