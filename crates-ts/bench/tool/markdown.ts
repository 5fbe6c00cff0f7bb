import { appendFileSync } from 'node:fs';

export const COUNT = new Intl.NumberFormat('en-US');
export const SIGNED_SHARE = new Intl.NumberFormat('en-US', { signDisplay: 'exceptZero', style: 'percent', minimumFractionDigits: 2 });

/** Padded, so that it reads in a terminal too. The first column is set left, and the others right. */
export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((title, column) => Math.max(3, title.length, ...rows.map((row) => row[column].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join(' | ')} |`;
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column === 0 ? '-' : ':'));
  return [head, rule, ...rows].map(line).join('\n');
}

/** To the terminal, and under GitHub Actions to the job's summary too. */
export function publish(markdown: string): void {
  console.log(markdown);
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
}
