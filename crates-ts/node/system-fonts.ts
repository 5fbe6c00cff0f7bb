import { homedir } from 'node:os';
import { join } from 'node:path';
import type { SystemFace, SystemFonts } from '../text/index.ts';
import { type IndexedFace, indexFonts } from './font-index.ts';

const SERIF = ['times new roman', 'liberation serif', 'tinos', 'times', 'noto serif', 'dejavu serif'];
const ARIAL = ['arial', 'liberation sans', 'arimo'];
const COURIER = ['courier new', 'liberation mono', 'cousine'];

/** The families that stand for a generic one, best first. */
const GENERICS = new Map([
  ['serif', SERIF],
  ['ui-serif', ['new york', ...SERIF]],
  ['cursive', ['comic sans ms', 'apple chancery', 'comic neue']],
  ['fantasy', ['impact', 'papyrus']],
  ['math', ['cambria math', 'stix two math', 'latin modern math', 'dejavu math tex gyre']],
]);

/** Families with the same widths as one that pages name and a host may lack. */
const SUBSTITUTES = new Map([
  ['arial', ARIAL],
  ['helvetica', ARIAL],
  ['times', SERIF.slice(0, 3)],
  ['times new roman', SERIF.slice(0, 3)],
  ['courier', COURIER],
  ['courier new', COURIER],
  ['calibri', ['carlito']],
  ['cambria', ['caladea']],
]);

/** Ideographs are drawn differently in each language. The first row that matches names the families to prefer. */
const FAMILIES_BY_LANGUAGE: readonly (readonly [RegExp, RegExp])[] = [
  [/^ja\b/i, /\bjp\b|hiragino|yu gothic|meiryo|^ipa/],
  [/^ko\b/i, /\bkr\b|gothic neo|malgun|nanum/],
  [/^zh-(?:hant|tw|hk|mo)\b/i, /\b(?:tc|hk)\b|jhenghei/],
  [/^zh\b/i, /\bsc\b|yahei|wenquanyi/],
];
const SANS_SERIF = /sans|gothic|hei\b|arial|segoe|pingfang/;
const LAST_CHOICE = /mono|unifont|last ?resort/;

function hostDirectories(): string[] {
  const { WINDIR = 'C:\\Windows', LOCALAPPDATA = homedir(), XDG_DATA_HOME = join(homedir(), '.local/share') } = process.env;
  switch (process.platform) {
    case 'win32': return [join(LOCALAPPDATA, 'Microsoft/Windows/Fonts'), join(WINDIR, 'Fonts')];
    case 'darwin': return [join(homedir(), 'Library/Fonts'), '/Library/Fonts', '/System/Library/Fonts'];
    default: return [join(XDG_DATA_HOME, 'fonts'), join(homedir(), '.fonts'), '/usr/local/share/fonts', '/usr/share/fonts'];
  }
}

/** The fonts in some folders, which are not looked into until one is asked for. */
export class InstalledFonts implements SystemFonts {
  private readonly directories: readonly string[];
  private known: Map<string, IndexedFace[]> | null = null;
  /** By the row for the language, and whether colour is wanted. */
  private readonly fallbackOrders = new Map<string, IndexedFace[][]>();

  constructor(directories: readonly string[]) {
    this.directories = directories;
  }

  family(name: string, isGeneric: boolean): readonly SystemFace[] {
    const candidates = isGeneric ? (GENERICS.get(name) ?? []) : [name, ...(SUBSTITUTES.get(name) ?? [])];
    return candidates.map((candidate) => this.families.get(candidate)).find((faces) => faces) ?? [];
  }

  face(name: string): SystemFace | null {
    return [...this.families.values()].flat().find(({ names }) => names.includes(name)) ?? null;
  }

  covering(codePoint: number, wantsColor: boolean, lang: string): readonly SystemFace[] {
    const family = this.fallbackOrder(wantsColor, lang).find((faces) => faces.some((face) => face.covers(codePoint)));
    return family?.filter((face) => face.covers(codePoint)) ?? [];
  }

  private get families(): Map<string, IndexedFace[]> {
    if (this.known) return this.known;
    this.known = new Map();
    for (const face of indexFonts(this.directories)) {
      for (const name of face.families) this.known.set(name, [...(this.known.get(name) ?? []), face]);
    }
    return this.known;
  }

  private fallbackOrder(wantsColor: boolean, lang: string): IndexedFace[][] {
    const preferred = FAMILIES_BY_LANGUAGE.find(([language]) => language.test(lang))?.[1];
    const key = `${preferred} ${wantsColor}`;
    let order = this.fallbackOrders.get(key);
    if (order) return order;
    const rank = ([name, faces]: [string, IndexedFace[]]): number => {
      const faults = [faces[0].hasColor !== wantsColor, !preferred?.test(name), LAST_CHOICE.test(name), !SANS_SERIF.test(name)];
      return faults.reduce((sum, fault) => 2 * sum + Number(fault), 0);
    };
    order = [...this.families].sort((a, b) => rank(a) - rank(b) || a[0].length - b[0].length).map(([, faces]) => faces);
    this.fallbackOrders.set(key, order);
    return order;
  }
}

let hostFonts: InstalledFonts | null = null;

/** The host's fonts. One index serves every document of the process. */
export function systemFonts(): SystemFonts {
  return (hostFonts ??= new InstalledFonts(hostDirectories()));
}
