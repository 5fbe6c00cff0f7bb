/** Rows of keys that are numbered one after another, by the number of the first. */
export function codeTable(rows: Readonly<Record<number, string>>): Map<number, string> {
  const fullName = (name: string): string => (/^\d$/.test(name) ? `Digit${name}` : name.length === 1 ? `Key${name}` : name);
  return new Map(Object.entries(rows).flatMap(([first, row]) => row.split(/\s+/).map((name, at) => [Number(first) + at, fullName(name)])));
}
