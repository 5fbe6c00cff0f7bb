import { adoptedSheetsOf, type Document, type ShadowRoot, type StyleSheet } from '../../dom/index.ts';
import type { StyleHost } from '../style-host.ts';
import type { Rule } from './rules.ts';
import { readStyleSheet } from './sheet-cache.ts';

/** The constructed sheets of one connected root. */
export class AdoptedSheets {
  private parsed = new Map<StyleSheet, { readonly text: string; readonly rules: readonly Rule[] }>();

  constructor(private readonly root: Document | ShadowRoot, private readonly host: StyleHost, private readonly onChange: () => void) {}

  /** The rules of each, in order. Those of a sheet that has not changed are the same array as before. */
  update(): (readonly Rule[])[] {
    const { root, host, parsed: old } = this;
    const document = root.nodeDocument;
    const { limits } = host.diagnostics;
    const source = { file: '<adopted sheet>', firstLine: 1, baseUrl: document.baseUrl(), quirks: false, isAuthored: true, limits };
    const sheets = adoptedSheetsOf(root);
    this.release();
    for (const sheet of sheets) {
      const [text, before] = [sheet.appliedText, old.get(sheet)];
      this.parsed.set(sheet, before?.text === text ? before : { text, rules: readStyleSheet(text, source, host.diagnostics) });
      sheet.changeListeners.add(this.onChange);
    }
    return sheets.map((sheet) => this.parsed.get(sheet)!.rules).filter((rules) => rules.length > 0);
  }

  release(): void {
    for (const sheet of this.parsed.keys()) sheet.changeListeners.delete(this.onChange);
    this.parsed = new Map();
  }
}
