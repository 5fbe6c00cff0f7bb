import { LRUCache } from 'lru-cache';
import type { Diagnostics } from '../../diagnostics/index.ts';
import type { Rule } from './rules.ts';
import { type ParsedSheet, parseStyleSheet } from './sheet-parser.ts';
import type { SheetSource } from './sheet-source.ts';

const MOST_CHARACTERS = 2 ** 21;

/** Shared by the documents of a process, below their counters. Parsed rules hold nothing of a document. */
const parsedSheets = new LRUCache<string, ParsedSheet>({
  max: 64, maxSize: MOST_CHARACTERS, sizeCalculation: (_sheet, key) => key.length,
});

/** Reports the sheet's faults. The imports are the caller's own copies, to be filled. */
export function readStyleSheet(text: string, source: SheetSource, diagnostics: Diagnostics): Rule[] {
  const prefix = JSON.stringify(source);
  const key = prefix + text;
  let sheet = parsedSheets.get(key);
  // The text may be a slice of a whole page, which the rules would keep alive. The key is a copy.
  if (!sheet) parsedSheets.set(key, (sheet = parseStyleSheet(key.slice(prefix.length), source)));
  for (const finding of sheet.findings) finding(diagnostics);
  return sheet.rules.map((rule) => (rule.type === 'import' ? { ...rule } : rule));
}

export function forgetParsedSheets(): void {
  parsedSheets.clear();
}
