/** A list that mostly has one entry, and then is that entry: an array of one takes 56 bytes. */
export type Few<Entry extends object> = Entry | readonly Entry[] | null;

const NOTHING: readonly never[] = [];

export function isMany<Entry extends object>(few: Few<Entry>): few is readonly Entry[] {
  return Array.isArray(few);
}

export function listOf<Entry extends object>(few: Few<Entry>): readonly Entry[] {
  return isMany(few) ? few : few === null ? NOTHING : [few];
}

export function fewOf<Entry extends object>(list: readonly Entry[]): Few<Entry> {
  return list.length > 1 ? list : list.length === 1 ? list[0] : null;
}
