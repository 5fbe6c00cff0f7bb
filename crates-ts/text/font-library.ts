import { RinchError } from '../diagnostics/index.ts';
import type { FontFaceRule, FontFamily } from '../style/index.ts';
import { FontFile } from './font-file.ts';
import { type FaceRequest, type FaceTraits, matchFaces } from './font-matching.ts';

/** A font that is installed on the host. */
export interface SystemFace extends FaceTraits {
  /** Its place in a collection file. */
  readonly index: number;
  /** Null if the file can no longer be read. */
  read(): Uint8Array | null;
}

/** Asked only for what the document's own and the bundled fonts lack. Names are in lower case. */
export interface SystemFonts {
  /** The faces of a family, or of the host's choice for a generic one such as `serif`. */
  family(name: string, isGeneric: boolean): readonly SystemFace[];
  /** By full or PostScript name. */
  face(name: string): SystemFace | null;
  /** The faces that have a character, all of one family. */
  covering(codePoint: number, wantsColor: boolean, lang: string): readonly SystemFace[];
}

export interface DeclaredFace {
  readonly rule: FontFaceRule;
  /** Decoded. Null for `local()`, and while it is not loaded. */
  readonly bytes: Uint8Array | null;
}

/** A member of a family, which is not read until it is chosen. */
export interface FamilyFace extends FaceTraits {
  readonly rule: FontFaceRule | null;
  open(): FontFile | null;
}

export const DEFAULT_FAMILY = 'inter';
export const MONOSPACE_FAMILY = 'jetbrains mono';

const BUNDLED = [
  { family: DEFAULT_FAMILY, name: 'Inter-Regular', weight: 400 },
  { family: DEFAULT_FAMILY, name: 'Inter-Medium', weight: 500 },
  { family: DEFAULT_FAMILY, name: 'Inter-SemiBold', weight: 600 },
  { family: DEFAULT_FAMILY, name: 'Inter-Bold', weight: 700 },
  { family: DEFAULT_FAMILY, name: 'Inter-Italic', weight: 400 },
  { family: DEFAULT_FAMILY, name: 'Inter-BoldItalic', weight: 700 },
  { family: MONOSPACE_FAMILY, name: 'JetBrainsMono-Regular', weight: 400 },
  { family: MONOSPACE_FAMILY, name: 'JetBrainsMono-Bold', weight: 700 },
];
const FIXED_GENERICS = new Map([['sans-serif', DEFAULT_FAMILY], ['system-ui', DEFAULT_FAMILY], ['monospace', MONOSPACE_FAMILY]]);
const GENERICS_WITH_DEFAULT = new Set(['serif', 'cursive', 'fantasy']);

/** The same eight files serve every document. */
const bundledFiles = new Map<string, FontFile>();

/** The families that one document can name. Its own shadow the bundled ones, and those the system's. */
export class FontLibrary {
  private declared = new Map<string, FamilyFace[]>();
  private readonly added = new Map<string, FamilyFace[]>();
  private readonly addedByName = new Map<string, FontFile>();
  private readonly readBundled: (name: string) => Uint8Array;
  private readonly system: SystemFonts | null;

  constructor(readBundled: (name: string) => Uint8Array, system: SystemFonts | null) {
    this.readBundled = readBundled;
    this.system = system;
  }

  add(bytes: Uint8Array): void {
    const file = FontFile.of(bytes);
    const { familyNames } = file;
    if (familyNames.length === 0) throw new RinchError('font-invalid', 'the font has no family name: declare it with @font-face');
    for (const name of familyNames) append(this.added, name, { ...file.traits, rule: null, open: () => file });
    for (const name of file.faceNames) this.addedByName.set(name, file);
  }

  declare(faces: readonly DeclaredFace[]): void {
    this.declared = new Map();
    for (const { rule, bytes } of faces) {
      const { weight, stretch, style } = rule;
      const open = (): FontFile | null => (bytes ? FontFile.of(bytes) : this.openLocal(rule));
      append(this.declared, rule.family.toLowerCase(), { weight, stretch, style, rule, open });
    }
  }

  /** The faces to try for a family, in order: the last one declared comes first. */
  match(family: FontFamily, request: FaceRequest): readonly FamilyFace[] {
    return matchFaces(this.membersOf(family), request).toReversed();
  }

  matchBundled(family: string, request: FaceRequest): FamilyFace {
    return matchFaces(this.bundledFamily(family), request)[0];
  }

  matchCharacter(codePoint: number, wantsColor: boolean, lang: string, request: FaceRequest): FamilyFace | null {
    const [face] = matchFaces(this.system?.covering(codePoint, wantsColor, lang) ?? [], request);
    return face ? fromSystem(face) : null;
  }

  private membersOf({ name: givenName, generic }: FontFamily): readonly FamilyFace[] {
    const name = givenName.toLowerCase();
    const own = generic ? undefined : (this.declared.get(name) ?? this.added.get(name));
    if (own) return own;
    const bundled = this.bundledFamily(generic ? (FIXED_GENERICS.get(name) ?? '') : name);
    if (bundled.length > 0) return bundled;
    const installed = this.system?.family(name, generic).map(fromSystem) ?? [];
    return installed.length === 0 && generic && GENERICS_WITH_DEFAULT.has(name) ? this.bundledFamily(DEFAULT_FAMILY) : installed;
  }

  private bundledFamily(wanted: string): FamilyFace[] {
    return BUNDLED.filter(({ family }) => family === wanted).map(({ name, weight }) => ({
      weight: [weight, weight],
      stretch: [100, 100],
      style: name.endsWith('Italic') ? 'italic' : 'normal',
      rule: null,
      open: () => this.openBundled(name),
    }));
  }

  private openBundled(name: string): FontFile {
    let file = bundledFiles.get(name);
    if (!file) bundledFiles.set(name, (file = FontFile.of(this.readBundled(`${name}.ttf`))));
    return file;
  }

  private openLocal({ sources }: FontFaceRule): FontFile | null {
    const squeeze = (name: string): string => name.toLowerCase().replace(/[ -]/g, '');
    for (const source of sources) {
      if (!('local' in source)) continue;
      const wanted = source.local.toLowerCase();
      const bundled = BUNDLED.find(({ name }) => squeeze(name) === squeeze(wanted));
      const own = this.addedByName.get(wanted) ?? (bundled && this.openBundled(bundled.name));
      const installed = own ? null : this.system?.face(wanted);
      const file = own ?? (installed && fromSystem(installed).open());
      if (file) return file;
    }
    return null;
  }
}

function fromSystem(face: SystemFace): FamilyFace {
  const open = (): FontFile | null => {
    const bytes = face.read();
    return bytes && FontFile.of(bytes, face.index);
  };
  return { weight: face.weight, stretch: face.stretch, style: face.style, rule: null, open };
}

function append(families: Map<string, FamilyFace[]>, name: string, face: FamilyFace): void {
  if (!families.get(name)?.push(face)) families.set(name, [face]);
}
