import { printable } from '../../perf/index.ts';
import type { Changes, Kept, Move } from './changes.ts';

const TABLE_HEAD = ['| Baseline | Counter | Old | New | Change | Fix or accepted cost |', '|---|---|--:|--:|--:|---|'];
const COUNT = new Intl.NumberFormat('en-US');
const DIFFERENCE = new Intl.NumberFormat('en-US', { signDisplay: 'always' });
const SHARE = new Intl.NumberFormat('en-US', { signDisplay: 'always', style: 'percent', maximumFractionDigits: 1 });

export function formatChanges({ base, kept, added, removed }: Changes): string {
  const moved = kept.filter(({ moves }) => moves.length > 0);
  const renamed = kept.filter(({ oldName, name }) => oldName !== name);
  const subject = moved.length === 1 ? '1 baseline' : `${moved.length || 'No'} baselines`;
  const blocks = [
    `${subject} moved since ${code(base.ref)} (${base.commit.slice(0, 7)}).`,
    moved.length > 0 ? [...TABLE_HEAD, ...moved.flatMap(rowsOf)].join('\n') : '',
    list('Renamed', renamed.map(({ oldName, name }) => `${code(oldName)} to ${code(name)}`)),
    list('Added', added.map(({ name }) => code(name))),
    list('Removed', removed.map(({ name }) => code(name))),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function list(title: string, items: readonly string[]): string {
  return items.length > 0 ? `${title}:\n\n${items.map((item) => `- ${item}`).join('\n')}` : '';
}

function rowsOf({ name, moves }: Kept): string[] {
  return moves.map((move, index) => {
    const values = [codeInCell(move.counter), COUNT.format(move.old), COUNT.format(move.next), changeOf(move)];
    return `|${index === 0 ? ` ${codeInCell(name)}` : ''} | ${values.join(' | ')} | |`;
  });
}

function changeOf({ old, next }: Move): string {
  const difference = DIFFERENCE.format(next - old);
  return old === 0 ? difference : `${difference} (${SHARE.format((next - old) / old)})`;
}

/** In a code span nothing is markup, a link or a mention. Its fence is longer than any run of backticks inside. */
export function code(text: string): string {
  const fence = '`'.repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)));
  const padding = fence.length > 1 || text === '' ? ' ' : '';
  return fence + padding + printable(text) + padding + fence;
}

/** A bar ends a cell even within code. Readers differ on a backslash before an escaped one, so that is spelled out. */
function codeInCell(text: string): string {
  return code(text.replaceAll('\\|', '\\u{5c}|')).replaceAll('|', '\\|');
}
