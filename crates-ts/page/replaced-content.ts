import { type Element, HTML_NAMESPACE, SVG_NAMESPACE, parseInteger } from '../dom/index.ts';
import type { Box, NaturalSize } from '../layout/index.ts';
import { type PaintImage, type VectorImage, shownImage, svgNaturalSize } from '../paint/index.ts';
import { type ComputedStyle, type Image, type MediaEnvironment, styleOf } from '../style/index.ts';
import type { TextEngine } from '../text/index.ts';
import type { ImageChoice, PageResources } from './resources/index.ts';

const ALWAYS_REPLACED = new Set(['img', 'canvas', 'video', 'audio', 'iframe', 'embed']);
const NO_SIZE: NaturalSize = { width: null, height: null, ratio: null };
const EMPTY: NaturalSize = { width: 0, height: 0, ratio: null };
/** The room that Chromium leaves for the icon of a broken image. */
const BROKEN_ICON_SIZE = 16;

/** What replaced elements show, and how large it is. */
export class ReplacedContent {
  private readonly resources: PageResources;
  private readonly text: TextEngine;
  private readonly environment: () => MediaEnvironment;
  /** The elements that were laid out without a picture that is still on its way, by its URL. */
  private readonly waiting = new Map<string, Set<Element>>();
  /** Whether any element has had a choice of pictures, which the viewport and the scale decide. */
  hasAdaptiveImages = false;

  constructor(resources: PageResources, text: TextEngine, environment: () => MediaEnvironment) {
    this.resources = resources;
    this.text = text;
    this.environment = environment;
  }

  isReplaced(element: Element): boolean {
    const { localName, namespaceURI } = element;
    if (namespaceURI !== HTML_NAMESPACE) return namespaceURI === SVG_NAMESPACE && localName === 'svg';
    if (localName === 'input') return element.getAttribute('type')?.toLowerCase() === 'image';
    return localName === 'object' ? this.pictureAt(this.choiceOf(element)?.url, element) !== null : ALWAYS_REPLACED.has(localName);
  }

  canShow(image: Image): boolean {
    return image.type !== 'url' || this.resources.images.get(image.url) !== null || !this.resources.hasFailed(image.url);
  }

  naturalSize({ element, rare: { image, isMarkerImage }, style }: Box): NaturalSize {
    if (image || !element) {
      const size = image?.type === 'url' ? (sizeOf(this.shownAt(image.url, image.resolution, element, style), 1) ?? EMPTY) : NO_SIZE;
      return isMarkerImage ? withDefaultSide(size, this.text.metrics(style.font).ascent / 2) : size;
    }
    if (element.localName === 'svg') return svgNaturalSize(element);
    if (element.localName === 'canvas') return canvasSize(element);
    return sizeOf(this.imageOf(element, style), 1) ?? (showsOnlyImages(element) ? EMPTY : NO_SIZE);
  }

  /** Null until the element's picture has loaded, and if it failed to. */
  loadedSize(element: Element): NaturalSize | null {
    const choice = this.choiceOf(element);
    return choice && sizeOf(this.pictureAt(choice.url, element), choice.density);
  }

  imageOf(element: Element, style = styleOf(element)): PaintImage | null {
    const choice = this.choiceOf(element);
    return style && ((choice && this.shownAt(choice.url, choice.density, element, style)) ?? this.standInFor(element, style));
  }

  takeWaitingFor(url: string): Iterable<Element> {
    const elements = this.waiting.get(url) ?? [];
    this.waiting.delete(url);
    return elements;
  }

  private choiceOf(element: Element): ImageChoice | null {
    const environment = this.environment();
    this.hasAdaptiveImages ||= isAdaptiveImage(element);
    return this.resources.imageFor(element, environment.scale, environment);
  }

  private shownAt(url: string, density: number, user: Element | null, style: ComputedStyle): PaintImage | null {
    const image = this.pictureAt(url, user);
    return image && shownImage(image, density, style);
  }

  private pictureAt(url: string | undefined, user: Element | null): PaintImage | null {
    if (url === undefined) return null;
    const image = this.resources.images.get(url);
    if (!image && user && !this.resources.hasFailed(url)) this.waiting.set(url, (this.waiting.get(url) ?? new Set<Element>()).add(user));
    return image;
  }

  /** An image that cannot be shown shows its `alt` text. https://html.spec.whatwg.org/#images-3 */
  private standInFor(element: Element, style: ComputedStyle): VectorImage | null {
    const url = this.choiceOf(element)?.url;
    const alt = element.getAttribute('alt');
    if (!showsOnlyImages(element) || alt === '' || (url === undefined ? alt === null : !this.resources.hasFailed(url))) return null;
    const { runs, width } = this.text.shapeLine(alt ?? '', style.font, style.text.direction);
    const { ascent, descent } = this.text.metrics(style.font);
    return {
      type: 'vector',
      width: BROKEN_ICON_SIZE + width,
      height: Math.max(BROKEN_ICON_SIZE, alt ? Math.round(ascent) + Math.round(descent) : 0),
      ratio: null,
      draw: () => runs.map((run) => ({ type: 'glyphs', run, x: BROKEN_ICON_SIZE, y: ascent, scale: 1, brush: style.ink.color.rgba })),
    };
  }
}

export function isAdaptiveImage(element: Element): boolean {
  return element.localName === 'img' && (element.hasAttribute('srcset') || element.parentElement?.localName === 'picture');
}

const showsOnlyImages = ({ localName }: Element): boolean => localName === 'img' || localName === 'input';

function sizeOf(image: PaintImage | null, density: number): NaturalSize | null {
  if (!image) return null;
  const { width, height } = image;
  const ratio = image.type === 'vector' ? image.ratio : image.width / image.height;
  return { width: width === null ? null : width / density, height: height === null ? null : height / density, ratio };
}

/** https://drafts.csswg.org/css-images/#default-sizing, against a square. */
function withDefaultSide({ width, height, ratio }: NaturalSize, side: number): NaturalSize {
  if (ratio === null) return { width: width ?? side, height: height ?? side, ratio };
  return { width: width ?? (height ?? Math.min(side, side / ratio)) * ratio, height, ratio };
}

function canvasSize(canvas: Element): NaturalSize {
  const [width, height] = ([['width', 300], ['height', 150]] as const).map(([name, fallback]) => {
    const given = parseInteger(canvas.getAttribute(name) ?? '');
    return given === null || given < 0 ? fallback : given;
  });
  return { width, height, ratio: width > 0 && height > 0 ? width / height : null };
}
