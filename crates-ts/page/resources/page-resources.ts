import type { Diagnostics, SourceLocation } from '../../diagnostics/index.ts';
import type { Document, Element } from '../../dom/index.ts';
import type { Size } from '../../geometry/index.ts';
import { Allowance, type ImageSource, type VectorImage } from '../../paint/index.ts';
import type { PerfCounters } from '../../perf/index.ts';
import { evaluateLength, type FontFaceRule, type StyleEnvironment } from '../../style/index.ts';
import type { TextEngine } from '../../text/index.ts';
import type { Host, Resource } from '../host.ts';
import { openSvgImage } from '../svg/index.ts';
import { decodeCss } from './decoding.ts';
import { FontFaces } from './font-faces.ts';
import { chooseImage, type ImageChoice } from './image-choice.ts';
import { ImageStore } from './image-store.ts';
import { Loader } from './loader.ts';

/** It hears only of loads that ended later than the call that began them. */
export interface ResourceListener {
  fontsChanged(): void;
  imageChanged(url: string): void;
  /** For the `media` and `sizes` of responsive images. */
  matchesMedia(query: string): boolean;
}

/** The sheets, fonts and images of one page. */
export class PageResources {
  private readonly loader: Loader;
  private readonly fonts: FontFaces;
  readonly allowance: Allowance;
  private readonly store: ImageStore;
  private readonly diagnostics: Diagnostics;

  constructor(
    private readonly document: Document, private readonly host: Host,
    stages: { readonly perf: PerfCounters; readonly diagnostics: Diagnostics; readonly text: TextEngine },
    private readonly listener: ResourceListener,
  ) {
    const { perf, diagnostics, text } = stages;
    this.diagnostics = diagnostics;
    const allowance = (this.allowance = new Allowance(diagnostics));
    this.loader = new Loader(host, perf, diagnostics, () => document.services.wake());
    this.fonts = new FontFaces(this.loader, text, () => listener.fontsChanged());
    const openSvg = (bytes: Uint8Array, url: string): VectorImage | null =>
      openSvgImage(bytes, url, { perf, diagnostics, allowance, text, images: this.store, describeUrl: (each) => host.describeUrl(each) });
    this.store = new ImageStore(this.loader, diagnostics, openSvg, (url) => listener.imageChanged(url));
  }

  get images(): ImageSource {
    return this.store;
  }

  get isLoading(): boolean {
    return this.loader.isLoading;
  }

  /** `done` also gets the URL that the sheet came from in the end, against which its own URLs resolve. */
  loadStyleSheet(
    url: string, source: SourceLocation | undefined, done: (text: string | null, finalUrl: string) => void, encoding?: string,
  ): void {
    this.loader.load('style sheet', url, source, (resource) => {
      done(resource && decodeCss(resource, this.document.characterSet, encoding), resource?.url ?? url);
    });
  }

  /** For a script, which deals with a failure itself. The page is loading until it ends. */
  async read(url: string, source: SourceLocation | undefined): Promise<Resource> {
    const reading = Promise.resolve(this.loader.readForScript(url, source));
    this.loader.track(this.host.describeUrl(url), reading.catch(() => null), () => {});
    return reading;
  }

  fontFacesChanged(faces: readonly FontFaceRule[]): void {
    this.fonts.replace(faces);
  }

  /** The image of an `img`, an image button, a `video`, an `object` or an `embed`. */
  imageFor(element: Element, scale: number, viewport: Size): ImageChoice | null {
    const choice = chooseImage(element, {
      scale,
      width: viewport.width,
      matches: (query) => query.trim() === '' || this.listener.matchesMedia(query),
      length: (text) => evaluateLength(text, unstyledEnvironment(viewport, scale)),
    });
    if (!choice) return null;
    const [baseURI, { sourceLine }] = [element.nodeDocument.baseUrl(), element];
    const url = URL.canParse(choice.url, baseURI) ? new URL(choice.url, baseURI).href : choice.url;
    if (sourceLine > 0) this.diagnostics.mention(url, { file: this.host.describeUrl(this.document.loadUrl), line: sourceLine });
    return { url, density: choice.density };
  }

  hasFailed(url: string): boolean {
    return this.store.hasFailed(url);
  }

  loaded(): Promise<void> {
    return this.loader.loaded();
  }

  forgetImageFiles(): void {
    this.store.forgetFiles();
  }

  close(): void {
    this.loader.close();
    this.store.clear();
  }
}

/** What a length in `sizes` is measured against. The font's metrics are those that CSS gives when there is no font. */
function unstyledEnvironment({ width, height }: Size, scale: number): StyleEnvironment {
  return {
    width, height, scale, colorScheme: 'light', rootStyle: null, registeredProperties: new Map(),
    fontMetrics: ({ fontSize }) => ({ xHeight: fontSize / 2, capHeight: fontSize, lineHeight: fontSize * 1.2 }),
    advanceOf: () => null,
    containerSize: () => null,
    attribute: () => null,
  };
}
