import { type Diagnostics, RinchError } from '../../diagnostics/index.ts';
import { type Document, type Element, ElementState, parseXmlDocument } from '../../dom/index.ts';
import { NO_SIDES, type Rect, rect } from '../../geometry/index.ts';
import {
  type Allowance, type DisplayItem, drawSvg, type ImageSource, isSvgElement, type PaintContext, paintShadowAndBackground, parseViewBox,
  referencedElement, rootView, svgNaturalSize, type SvgView, type VectorImage,
} from '../../paint/index.ts';
import type { PerfCounters } from '../../perf/index.ts';
import { type MediaEnvironment, StyleEngine, styleOf } from '../../style/index.ts';
import type { TextEngine } from '../../text/index.ts';
import { decodeXml } from '../resources/decoding.ts';
import { InlineSvg } from './inline-svg.ts';

export interface SvgImageHost {
  readonly perf: PerfCounters;
  readonly diagnostics: Diagnostics;
  readonly allowance: Allowance;
  readonly text: TextEngine;
  /** Asked only for `data:` URLs. */
  readonly images: ImageSource;
  describeUrl(url: string): string;
}

const DEFAULT_ENVIRONMENT: MediaEnvironment = { width: 300, height: 150, scale: 1, colorScheme: 'light' };

/** An SVG file as an image: a document of its own, which runs nothing and loads nothing but `data:` images. */
class SvgImage implements VectorImage {
  readonly type = 'vector';
  readonly width: number | null;
  readonly height: number | null;
  readonly ratio: number | null;
  private readonly root: Element;
  private readonly host: SvgImageHost;
  private readonly styles: StyleEngine;
  private readonly view: SvgView;
  private environment = DEFAULT_ENVIRONMENT;
  /** Its glyphs depend on the page's fonts, which can change. */
  private readonly hasText: boolean;
  private hasBeenDrawn = false;
  /** What it draws at the size of `environment`. */
  private items: DisplayItem[] | null = null;

  constructor(document: Document, fragment: string, host: SvgImageHost) {
    this.root = document.documentElement;
    this.host = host;
    const target = referencedElement(fragment, this.root);
    target?.setStateFlag(ElementState.Target, true);
    this.view = viewOf(this.root, target, fragment);
    const uses = new InlineSvg(document, host, () => {});
    uses.update();
    this.hasText = uses.hasText;
    this.styles = new StyleEngine(document, {
      diagnostics: host.diagnostics,
      describeUrl: (url) => host.describeUrl(url),
      loadStyleSheet: (url, _source, done) => done(this.refuse(url)),
      fontMetrics: (font) => host.text.metrics(font),
      advanceOf: (font, codePoint) => host.text.advanceOf(font, codePoint),
      fontFacesChanged: (faces) => {
        for (const { source } of faces) host.diagnostics.report('svg-unsupported', '@font-face is ignored in an SVG image', source);
      },
      styleChanged: () => {},
    }, this.environment);
    this.styles.resolve();
    ({ width: this.width, height: this.height, ratio: this.ratio } = svgNaturalSize(this.root, this.view.viewBox));
  }

  draw(width: number, height: number): DisplayItem[] {
    const { allowance } = this.host;
    const isSameSize = width === this.environment.width && height === this.environment.height;
    // Within another SVG it is always drawn anew, for its depth and its elements count there.
    const isOutermost = !allowance.isInSvg;
    if (this.items && isSameSize && isOutermost) return this.items;
    if (!allowance.has('svgReferenceNodes')) return [];
    const { refusals } = allowance;
    const items = allowance.nest('svgReferenceDepth', [], () => this.drawAnew(width, height, isSameSize));
    this.items = isOutermost && !this.hasText && allowance.refusals === refusals ? items : null;
    this.hasBeenDrawn = true;
    return items;
  }

  private drawAnew(width: number, height: number, isSameSize: boolean): DisplayItem[] {
    if (!isSameSize) {
      this.styles.setEnvironment((this.environment = { ...DEFAULT_ENVIRONMENT, width, height }));
      this.styles.resolve();
    }
    const style = styleOf(this.root);
    if (!style || style.box.display === 'none') return [];
    const area = rect(0, 0, width, height);
    const { perf, diagnostics, allowance, text } = this.host;
    const images: ImageSource = { get: (url) => (url.startsWith('data:') ? this.host.images.get(url) : this.refuse(url)) };
    const context: PaintContext = {
      scale: 1, perf, diagnostics, allowance, text, viewport: area, visible: area, images, imageOf: () => null,
    };
    const background: DisplayItem[] = [];
    const box = { style, rect: area, border: NO_SIDES, padding: NO_SIDES, hasLeftEdge: true, hasRightEdge: true };
    paintShadowAndBackground(box, context, background);
    const items = [...background, ...drawSvg(this.root, area, context, this.viewIn(area), this.hasBeenDrawn).items];
    return style.effects.opacity < 1 ? [{ type: 'layer', bounds: area, items, opacity: style.effects.opacity }] : items;
  }

  /** As in browsers, an image with no `viewBox` is stretched from its natural size. */
  private viewIn({ width, height }: Rect): SvgView {
    return this.view.viewBox ? this.view : { viewBox: rect(0, 0, this.width ?? width, this.height ?? height), preserveAspectRatio: 'none' };
  }

  private refuse(url: string): null {
    const source = { file: this.host.describeUrl(this.root.nodeDocument.loadUrl) };
    this.host.diagnostics.report('svg-external-resource', `an SVG image may not load ${this.host.describeUrl(url)}`, source);
    return null;
  }
}

/** https://svgwg.org/svg2-draft/linking.html#SVGFragmentIdentifiers */
function viewOf(root: Element, target: Element | null, fragment: string): SvgView {
  const argumentOf = (name: string): string | null =>
    (fragment.startsWith('#svgView(') ? new RegExp(`${name}\\(([^()]*)\\)`).exec(fragment)?.[1].replaceAll('%20', ' ') : null)
    ?? (isSvgElement(target, 'view') ? target.getAttribute(name) : null);
  const own = rootView(root);
  return {
    viewBox: parseViewBox(argumentOf('viewBox')) ?? own.viewBox,
    preserveAspectRatio: argumentOf('preserveAspectRatio') ?? own.preserveAspectRatio,
  };
}

/** Null, after a diagnostic, when the bytes are not an SVG document. */
export function openSvgImage(bytes: Uint8Array, url: string, host: SvgImageHost): VectorImage | null {
  const [, address, fragment] = /^([^#]*)(.*)$/s.exec(url)!;
  try {
    const { perf, diagnostics } = host;
    const document = parseXmlDocument(decodeXml(bytes), 'image/svg+xml', { url: address, perf, diagnostics, limits: diagnostics.limits });
    if (isSvgElement(document.documentElement, 'svg')) return new SvgImage(document, fragment, host);
    throw new RinchError('invalid-xml', 'its root is not <svg xmlns="http://www.w3.org/2000/svg">');
  } catch (error) {
    if (!(error instanceof RinchError)) throw error;
    host.diagnostics.report('svg-invalid', `the SVG image cannot be shown: ${error.message}`, { file: host.describeUrl(url) });
    return null;
  }
}
