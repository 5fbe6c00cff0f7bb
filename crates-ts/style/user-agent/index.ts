import { DEFAULT_LIMITS } from '../../diagnostics/index.ts';
import { RuleSet } from '../cascade/rule-set.ts';
import type { CascadeEnvironment } from '../properties/index.ts';
import type { Rule } from '../sheets/rules.ts';
import { parseStyleSheet } from '../sheets/sheet-parser.ts';
import { CONTROLS_SHEET } from './controls.ts';
import { HTML_SHEET, QUIRKS_SHEET } from './html-sheet.ts';
import { SVG_SHEET } from './svg.ts';

export { hintReach, presentationalHints } from './presentational-hints.ts';

const SOURCE = { baseUrl: '', quirks: false, file: 'user-agent.css', firstLine: 0, isAuthored: false, limits: DEFAULT_LIMITS };

/** Each of the four sheets is parsed once in a process. */
const parsedSheets = new Map<string, readonly Rule[]>();

function rulesOf(sheet: string): readonly Rule[] {
  let rules = parsedSheets.get(sheet);
  if (rules === undefined) parsedSheets.set(sheet, (rules = parseStyleSheet(sheet, SOURCE).rules));
  return rules;
}

export function userAgentRules(isQuirks: boolean, environment: CascadeEnvironment): RuleSet {
  const sheets = [HTML_SHEET, CONTROLS_SHEET, SVG_SHEET, ...(isQuirks ? [QUIRKS_SHEET] : [])];
  return new RuleSet(sheets.map((sheet) => ({ rules: rulesOf(sheet), owner: null })), 'user-agent', null, environment);
}
