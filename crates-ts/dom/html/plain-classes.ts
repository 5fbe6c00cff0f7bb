// The elements that have no behaviour here, but whose classes and properties programs look for.
import { HTMLElement, SVGElement } from './html-element.ts';
import { ADDRESS, BOOLEAN, integer, named, reflect, type Reflection, STRING } from './reflection.ts';

export const PLAIN_CLASS_BY_TAG = new Map<string, typeof HTMLElement>();

function plain(name: string, tags: string, attributes: Record<string, Reflection<unknown>> = {}, Base = HTMLElement): typeof HTMLElement {
  const Class = Object.defineProperty(class extends Base {}, 'name', { value: name });
  reflect(Class.prototype, attributes);
  for (const tag of tags.match(/\S+/g) ?? []) PLAIN_CLASS_BY_TAG.set(tag, Class);
  return Class;
}

const HTMLMediaElement = plain('HTMLMediaElement', '', { autoplay: BOOLEAN, controls: BOOLEAN, loop: BOOLEAN, src: ADDRESS });

export class SVGSVGElement extends SVGElement {}

export const PLAIN_CLASSES = {
  HTMLMediaElement,
  HTMLAreaElement: plain('HTMLAreaElement', 'area', { alt: STRING, href: ADDRESS }),
  HTMLAudioElement: plain('HTMLAudioElement', 'audio', {}, HTMLMediaElement),
  HTMLBodyElement: plain('HTMLBodyElement', 'body'),
  HTMLBRElement: plain('HTMLBRElement', 'br'),
  HTMLCanvasElement: plain('HTMLCanvasElement', 'canvas', { width: integer(300, 0), height: integer(150, 0) }),
  HTMLDataListElement: plain('HTMLDataListElement', 'datalist'),
  HTMLDivElement: plain('HTMLDivElement', 'div'),
  HTMLDListElement: plain('HTMLDListElement', 'dl'),
  HTMLHeadElement: plain('HTMLHeadElement', 'head'),
  HTMLHeadingElement: plain('HTMLHeadingElement', 'h1 h2 h3 h4 h5 h6'),
  HTMLHRElement: plain('HTMLHRElement', 'hr'),
  HTMLHtmlElement: plain('HTMLHtmlElement', 'html'),
  HTMLIFrameElement: plain('HTMLIFrameElement', 'iframe', { name: STRING, src: ADDRESS }),
  HTMLLegendElement: plain('HTMLLegendElement', 'legend'),
  HTMLMetaElement: plain('HTMLMetaElement', 'meta', { content: STRING, httpEquiv: named('http-equiv', STRING), name: STRING }),
  HTMLObjectElement: plain('HTMLObjectElement', 'object', { data: ADDRESS, type: STRING }),
  HTMLParagraphElement: plain('HTMLParagraphElement', 'p'),
  HTMLPictureElement: plain('HTMLPictureElement', 'picture'),
  HTMLPreElement: plain('HTMLPreElement', 'pre'),
  HTMLQuoteElement: plain('HTMLQuoteElement', 'blockquote q', { cite: ADDRESS }),
  HTMLSourceElement: plain('HTMLSourceElement', 'source', { media: STRING, sizes: STRING, src: ADDRESS, srcset: STRING, type: STRING }),
  HTMLSpanElement: plain('HTMLSpanElement', 'span'),
  HTMLTableCaptionElement: plain('HTMLTableCaptionElement', 'caption'),
  HTMLTimeElement: plain('HTMLTimeElement', 'time', { dateTime: STRING }),
  HTMLTitleElement: plain('HTMLTitleElement', 'title'),
  HTMLUListElement: plain('HTMLUListElement', 'ul'),
  HTMLVideoElement: plain('HTMLVideoElement', 'video', { poster: ADDRESS }, HTMLMediaElement),
  SVGSVGElement,
};

// Nothing is drawn on a canvas; null is how a browser says so.
Object.assign(PLAIN_CLASSES.HTMLCanvasElement.prototype, { getContext: () => null });
