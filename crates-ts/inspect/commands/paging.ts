import { z } from 'zod';

/** Of JSON. It leaves room for the rest of a reply of 8 KB. */
const MOST_BYTES = 7000;

export const OFFSET = z.int().min(0).default(0).describe('Where to go on from: the next_offset of the reply before');
export const PAGING = {
  total: z.int(),
  next_offset: z.int().optional(),
  more: z.string().optional().describe('How to get what was left out'),
};

export interface Paging {
  total: number;
  next_offset?: number;
  more?: string;
}

export const sizeOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** The longest start of `text` whose JSON has at most that many bytes. */
function startOf(text: string, bytes: number): string {
  let length = 0;
  let left = bytes;
  for (const character of text.slice(0, bytes + 1)) {
    left -= sizeOf(character) - 2;
    if (left < 0) break;
    length += character.length;
  }
  return text.slice(0, length);
}

export function clip(text: string, bytes = 120): string {
  const start = startOf(text, bytes);
  return start.length < text.length ? `${start}…` : text;
}

export const oneLine = (text: string, bytes?: number): string => clip(text.replace(/\s+/g, ' ').trim(), bytes);

function paging(offset: number, end: number, total: number, what: string, advice: string): Paging {
  if (end >= total) return { total };
  const more = `${end - offset} of ${total} ${what}. Call again with offset: ${end}${advice && `, or ${advice}`}.`;
  return { total, next_offset: end, more };
}

export interface PageRequest {
  readonly offset: number;
  /** What the items are, in the plural. */
  readonly what: string;
  /** Another way to the rest. */
  readonly advice?: string;
  /** The bytes that the rest of the reply takes. */
  readonly spent?: number;
}

/** As many items as a reply has room for, and at least one. Only those are described. */
export function pageOf<Item, Shown>(all: readonly Item[], describe: (item: Item) => Shown, request: PageRequest): [Shown[], Paging] {
  const { offset, what, advice = '', spent = 0 } = request;
  const shown: Shown[] = [];
  let left = MOST_BYTES - spent;
  for (let index = offset; index < all.length; index++) {
    const next = describe(all[index]);
    left -= sizeOf(next) + 1;
    if (left < 0 && shown.length > 0) break;
    shown.push(next);
  }
  return [shown, paging(offset, offset + shown.length, all.length, what, advice)];
}

export function pageOfText(text: string, offset: number): Paging & { text: string } {
  const shown = startOf(text.slice(offset), MOST_BYTES);
  return { text: shown, ...paging(offset, offset + shown.length, text.length, 'characters', '') };
}

export const withMore = (lines: readonly string[], { more }: Paging): string => [...lines, ...(more ? [`… ${more}`] : [])].join('\n');
