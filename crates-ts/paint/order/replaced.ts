import { EMPTY_RECT, type Rect, inflateRect, intersectRects, scaleRect } from '../../geometry/index.ts';
import { type Fragment, containmentOf } from '../../layout/index.ts';
import { INITIAL_STYLE, type Image } from '../../style/index.ts';
import {
  type DecoratedBox, edgeShape, objectRect, overflowClipEdge, paintReplacedImage, paintShadowAndBackground, shownImage,
} from '../decorations/index.ts';
import type { BoxShape, DisplayItem, PaintContext, PaintImage } from '../display/index.ts';
import { paintSvg, svgInk } from '../svg/index.ts';
import { clipAlong, decoratedBoxOf } from './box-shapes.ts';

export const isSvg = ({ box }: Fragment): boolean => !box.rare.image && box.element?.localName === 'svg';

/** As in Chromium, a picture from `content`, and that of an image button, stay in the content box whatever `overflow` says. */
const mayOverflow = ({ box }: Fragment): boolean => !box.rare.image && box.element?.localName !== 'input';

/** In device pixels. Every value but `visible` acts as `clip`. https://drafts.csswg.org/css-overflow/#overflow-control */
function clipOf(fragment: Fragment, box: DecoratedBox, scale: number): BoxShape | null {
  if (!mayOverflow(fragment)) return edgeShape(box, 'content-box', scale);
  const { overflowX, overflowY } = fragment.style.box;
  const { paint } = containmentOf(fragment.box, fragment.style);
  const [across, down] = [paint || overflowX !== 'visible', paint || overflowY !== 'visible'];
  return across || down ? clipAlong(overflowClipEdge(box, scale), across, down) : null;
}

function pictureOf({ box: { element, rare }, style }: Fragment, context: PaintContext): PaintImage | null {
  if (!rare.image) return element && context.imageOf(element);
  if (rare.image.type !== 'url') return null;
  const image = context.images.get(rare.image.url);
  return image && shownImage(image, rare.image.resolution, style);
}

/** Draws what a replaced box shows, with its border box at (x, y). */
export function paintReplaced(fragment: Fragment, x: number, y: number, context: PaintContext, out: DisplayItem[]): void {
  const { box: { rare }, style } = fragment;
  const box = decoratedBoxOf(fragment, x, y);
  const clip = clipOf(fragment, box, context.scale);
  if (isSvg(fragment)) {
    const items = clip ? [] : out;
    paintSvg(fragment, x, y, context, items);
    if (clip) out.push({ type: 'clip', shape: clip, items });
  } else if (style.ink.visibility === 'visible') {
    const image = pictureOf(fragment, context);
    if (image) paintReplacedImage(box, image, clip, context, out);
    else if (rare.image && rare.image.type !== 'url') paintShadowAndBackground(asBackground(box, rare.image), context, out);
  }
}

/** Encloses what `paintReplaced` draws outside the border box, in the fragment's own coordinates. */
export function replacedInk(fragment: Fragment, context: PaintContext): Rect {
  const { box: { element }, style: { box: { overflowX, overflowY, overflowClipMargin } } } = fragment;
  const staysInside = overflowX !== 'visible' && overflowY !== 'visible' && overflowClipMargin.length === 0;
  if (staysInside || !element || !mayOverflow(fragment)) return EMPTY_RECT;
  const box = decoratedBoxOf(fragment, 0, 0);
  const image = isSvg(fragment) ? null : pictureOf(fragment, context);
  const drawn = isSvg(fragment) ? svgInk(fragment, context) : image ? objectRect(box, image) : EMPTY_RECT;
  const clip = clipOf(fragment, box, context.scale);
  return clip ? intersectRects(drawn, inflateRect(scaleRect(clip.rect, 1 / context.scale), 1 / context.scale)) : drawn;
}

/** A gradient in `content` is drawn as a background of the content box. */
function asBackground(box: DecoratedBox, image: Image): DecoratedBox {
  const areas = { backgroundOrigin: ['content-box'], backgroundClip: ['content-box'] } as const;
  return { ...box, style: { ...box.style, background: { ...INITIAL_STYLE.background, ...areas, backgroundImage: [image] } } };
}
