import type { Feature, Font as ShapingFont } from 'harfbuzzjs';
import type { FontFaceRule, FontGroup, FontSetting } from '../style/index.ts';
import { featuresOf, smallCapsPattern } from './font-features.ts';
import type { FontFile } from './font-file.ts';
import { DEFAULT_FAMILY, type FamilyFace, type FontLibrary, MONOSPACE_FAMILY } from './font-library.ts';
import { nearestIn } from './font-matching.ts';
import type { GlyphLimit } from './glyph-limit.ts';
import { harfbuzz } from './harfbuzz.ts';
import { OpenTypeFace } from './typeface.ts';

/** A face, set up as one style asks for it. */
export interface UsedFace {
  readonly file: FontFile;
  readonly typeface: OpenTypeFace;
  readonly rule: FontFaceRule | null;
  /** Its size over the style's: from `size-adjust`, and for synthetic small capitals. */
  readonly scale: number;
  /** The style's ems for each of the font's units. */
  readonly emsPerUnit: number;
  readonly features: Feature[];
  /** The file's, unless kerning is off. */
  readonly kerningPairs: readonly DataView[];
  /** The typeface's font, or one like it. */
  readonly shaper: ShapingFont;
  /** What to draw in smaller capitals, because the font has no small capitals. */
  readonly smallCaps: { readonly pattern: RegExp; readonly face: UsedFace } | null;
}

const BOLD_THRESHOLD = 600;
const SMALL_CAPS_SCALE = 0.7;
const OBLIQUE_DEGREES = 14;

/** The subtags by which fonts tell one writing of a language from another. */
const TELLING_SUBTAG = /-(?:han[st]|cn|hk|mo|sg|tw|md|latg|polyton|arevmda|fonipa|fonnapa|geok|syr[ejn])\b/;

/** HarfBuzz keeps every tag that it is told for good, and searches them in turn, so it is told only what matters. */
function shapingLanguageOf(lang: string): string {
  const tag = lang.toLowerCase();
  const language = /^[a-z]{2,3}\b/.exec(tag)?.[0];
  if (!language) return 'en';
  return language === 'zh' && /-hant-(?:hk|mo)\b/.test(tag) ? 'zh-hk' : language + (TELLING_SUBTAG.exec(tag)?.[0] ?? '');
}

/** Synthetic small capitals count as the face that they are made from. */
export function isSameFace(a: UsedFace, b: UsedFace): boolean {
  return a.typeface === b.typeface && a.rule === b.rule;
}

export function isInRange({ rule }: UsedFace, codePoint: number): boolean {
  return rule?.unicodeRange?.some(([first, last]) => codePoint >= first && codePoint <= last) ?? true;
}

/** The faces that a style's text is tried in, opened one family at a time. https://drafts.csswg.org/css-fonts/#font-matching-algorithm */
export class FontStack {
  /** Tells stacks apart in the word cache. */
  readonly id: number;
  readonly style: FontGroup;
  readonly language: string;
  /** https://drafts.csswg.org/css-fonts/#first-available-font */
  readonly primary: UsedFace;
  private readonly library: FontLibrary;
  private readonly faces: UsedFace[] = [];
  private readonly opened = new Set<FontFaceRule | FontFile>();
  private readonly installed = new Map<FontFile, UsedFace>();
  private familiesOpened = 0;

  constructor(id: number, style: FontGroup, library: FontLibrary, readonly glyphLimit: GlyphLimit) {
    this.id = id;
    this.style = style;
    this.language = shapingLanguageOf(style.lang);
    this.library = library;
    let index = 0;
    while (!isInRange(this.faceAt(index) as UsedFace, 0x20)) index++;
    this.primary = this.faces[index];
  }

  /** Whether the words shaped with it hold at this font size only. */
  get dependsOnSize(): boolean {
    return this.style.fontVariantCaps !== 'normal' || this.primary.file.axes.opsz !== undefined;
  }

  /** The style's families, and then the bundled ones. Null past the end. */
  faceAt(index: number): UsedFace | null {
    const { style, library, faces } = this;
    const { length } = style.fontFamily;
    while (index >= faces.length && this.familiesOpened < length + 2) {
      const at = this.familiesOpened++;
      const bundled = at === length ? DEFAULT_FAMILY : MONOSPACE_FAMILY;
      const members = at < length ? library.match(style.fontFamily[at], style) : [library.matchBundled(bundled, style)];
      for (const member of members) {
        const file = member.open();
        if (!file || this.opened.has(member.rule ?? file)) continue;
        this.opened.add(member.rule ?? file);
        faces.push(setUp(file, member, style));
      }
    }
    return faces[index] ?? null;
  }

  systemFaceFor(codePoint: number, wantsColor: boolean): UsedFace | null {
    const member = this.library.matchCharacter(codePoint, wantsColor, this.style.lang, this.style);
    const file = member?.open();
    if (!member || !file) return null;
    let face = this.installed.get(file);
    if (!face) this.installed.set(file, (face = setUp(file, member, this.style)));
    return face;
  }
}

function setUp(file: FontFile, member: FamilyFace, style: FontGroup): UsedFace {
  const { Feature } = harfbuzz();
  const { rule } = member;
  const variations = lastOfEach(variationsOf(file, member, style));
  const synthesis = {
    bold: style.fontSynthesisWeight === 'auto' && needsEmboldening(file, member, style.fontWeight),
    slant: style.fontSynthesisStyle === 'auto' && needsSlanting(file, member, style),
  };
  const typeface = variations.length > 0 ? new OpenTypeFace(file, synthesis, variations) : file.typeface(synthesis);
  const features = lastOfEach([...(rule?.featureSettings ?? []), ...featuresOf(style)]);
  const face: UsedFace = {
    file,
    typeface,
    shaper: file.shaperFor(shapingLanguageOf(style.lang), features, variations) ?? typeface.font,
    rule,
    scale: rule?.sizeAdjust ?? 1,
    emsPerUnit: (rule?.sizeAdjust ?? 1) / file.face.upem,
    features: features.map(({ tag, value }) => new Feature(tag, value)),
    kerningPairs: features.some(({ tag, value }) => tag === 'kern' && value === 0) ? [] : file.kerningPairs,
    smallCaps: null,
  };
  const pattern = smallCapsPattern(style);
  if (!pattern || file.hasFeature('smcp')) return face;
  const scale = (face.scale * Math.round(style.fontSize * SMALL_CAPS_SCALE)) / (style.fontSize || 1);
  return { ...face, smallCaps: { pattern, face: { ...face, scale, emsPerUnit: scale / file.face.upem } } };
}

/** The library copies settings onto its small stack, unchecked. */
const MOST_SETTINGS = 256;

function lastOfEach(settings: readonly FontSetting[]): FontSetting[] {
  return [...new Map(settings.map((setting) => [setting.tag, setting])).values()].slice(-MOST_SETTINGS);
}

/** As in Chromium, a declared face is judged by its descriptor, and any other by how far it falls short. */
function needsEmboldening(file: FontFile, { rule, weight }: FamilyFace, wanted: number): boolean {
  if (wanted < BOLD_THRESHOLD || file.hasColor) return false;
  const found = nearestIn(weight, wanted);
  return rule ? found < BOLD_THRESHOLD && file.traits.weight[1] < BOLD_THRESHOLD : wanted > found + 200;
}

function needsSlanting(file: FontFile, member: FamilyFace, { fontStyle }: FontGroup): boolean {
  return fontStyle !== 'normal' && member.style === 'normal' && file.traits.style === 'normal' && !file.axes.slnt && !file.axes.ital;
}

function variationsOf({ axes }: FontFile, { weight, stretch, rule }: FamilyFace, style: FontGroup): FontSetting[] {
  // A rule without the descriptor has the one value `normal`, and must not pin a variable font to it.
  const within = (range: readonly [number, number], normal: number, wanted: number): number =>
    rule && range[0] === normal && range[1] === normal ? wanted : nearestIn(range, wanted);
  const isSlanted = style.fontStyle !== 'normal';
  return [
    { tag: 'wght', value: within(weight, 400, style.fontWeight) },
    { tag: 'wdth', value: within(stretch, 100, style.fontStretch) },
    { tag: 'opsz', value: style.fontSize },
    ...(isSlanted ? [axes.ital ? { tag: 'ital', value: 1 } : { tag: 'slnt', value: -OBLIQUE_DEGREES }] : []),
    ...style.fontVariationSettings,
  ].filter(({ tag }) => axes[tag]);
}
