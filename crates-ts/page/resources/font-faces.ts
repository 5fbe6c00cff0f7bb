import type { FontFaceRule } from '../../style/index.ts';
import type { TextEngine } from '../../text/index.ts';
import type { Loader } from './loader.ts';

const READABLE_FORMAT = /^(?:woff2?|truetype|opentype|collection)(?:-variations)?$/;

/** Loads the files of the `@font-face` rules that apply, and keeps the text engine told of them. */
export class FontFaces {
  /** Null while a face loads, and when none of its files could be had. */
  private faces = new Map<FontFaceRule, Uint8Array | null>();
  /** By URL, for the faces that apply. Many rules often name one variable font. */
  private readonly files = new Map<string, Promise<Uint8Array>>();

  constructor(private readonly loader: Loader, private readonly text: TextEngine, private readonly onLoad: () => void) {}

  replace(rules: readonly FontFaceRule[]): void {
    const added = rules.filter((rule) => !this.faces.has(rule));
    this.faces = new Map(rules.map((rule) => [rule, this.faces.get(rule) ?? null]));
    const inUse = new Set(rules.flatMap(urlsOf));
    for (const url of this.files.keys()) if (!inUse.has(url)) this.files.delete(url);
    this.publish();
    if (added.length === 0) return;
    // Faces that came together are shown together, so that no count depends on which file was quickest.
    this.loader.track('fonts', Promise.all(added.map((rule) => this.loadFace(rule))), (files) => this.loaded(added, files));
  }

  private loaded(rules: readonly FontFaceRule[], files: readonly (Uint8Array | null)[]): void {
    const arrived = [...rules.entries()].filter(([index, rule]) => files[index] && this.faces.has(rule));
    if (arrived.length === 0) return;
    for (const [index, rule] of arrived) this.faces.set(rule, files[index]);
    this.publish();
    this.onLoad();
  }

  private publish(): void {
    this.text.setFontFaces([...this.faces].map(([rule, bytes]) => ({ rule, bytes })));
  }

  /** https://drafts.csswg.org/css-fonts/#src-desc: the first source that is a font. */
  private async loadFace(rule: FontFaceRule): Promise<Uint8Array | null> {
    for (const url of urlsOf(rule)) {
      const file = this.files.get(url) ?? this.loader.readFont(url, rule.source);
      this.files.set(url, file);
      const bytes = await file.catch((error: unknown) => this.loader.reportFailure('font', url, rule.source, error));
      if (bytes) return bytes;
    }
    return null;
  }
}

function urlsOf({ sources }: FontFaceRule): string[] {
  const files = sources.filter((source) => 'url' in source);
  return files.filter(({ format }) => format === null || READABLE_FORMAT.test(format)).map(({ url }) => url);
}
