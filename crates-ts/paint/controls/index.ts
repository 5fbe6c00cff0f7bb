import type { Element, HTMLProgressElement } from '../../dom/index.ts';
import { type Rect, inflateRect, insetRect, rect, translateRect } from '../../geometry/index.ts';
import {
  ARROW_ROOM, type ControlKind, FieldsetDetails, type Fragment, type Placement, controlKindOf, hasNativeLook,
} from '../../layout/index.ts';
import { usedColor } from '../../style/index.ts';
import { paintOuterShadows } from '../decorations/box-shadow.ts';
import { type DecoratedBox, decorationInk, paintBorder, paintShadowAndBackground } from '../decorations/index.ts';
import { type DisplayItem, type PaintContext, rectShape, snapToDevice } from '../display/index.ts';
import * as looks from './native-looks.ts';
import { Pen } from './pen.ts';
import { themeOf } from './theme.ts';

/** The middle of a slider's thumb, from the left of the slider. */
function thumbCenter({ children }: Fragment): number {
  const track = children[children.length - 1] as Placement | undefined;
  const thumb = track?.fragment.children.find(({ fragment }) => controlKindOf(fragment.box) === 'thumb');
  return track && thumb ? track.x + thumb.x + thumb.fragment.width / 2 : 0;
}

function paintNativeLook(kind: ControlKind, fragment: Fragment, border: Rect, pen: Pen): void {
  const { style } = fragment;
  const element = fragment.box.element as Element;
  const theme = themeOf(fragment.box, style, kind !== 'progress' && kind !== 'meter-bar');
  const area = snapToDevice(border, pen.scale);
  const background = usedColor(style.background.backgroundColor, style);
  const isRtl = style.text.direction === 'rtl';
  switch (kind) {
    case 'checkbox': return looks.drawCheckbox(pen, area, element, theme);
    case 'radio': return looks.drawRadio(pen, area, element, theme);
    case 'range': return looks.drawRange(pen, area, (border.x + thumbCenter(fragment)) * pen.scale, isRtl, theme);
    case 'thumb': return looks.drawThumb(pen, area, theme);
    case 'spin-button': return looks.drawSpinButton(pen, area, theme);
    case 'progress': return looks.drawProgress(pen, area, (element as HTMLProgressElement).position, isRtl, theme);
    case 'meter-bar': return looks.drawMeterBar(pen, area, theme);
    case 'meter-value': {
      // The value starts where its bar does, and is a percentage of it.
      const percent = typeof style.size.width === 'object' ? style.size.width.percent : null;
      const width = percent ? (border.width * 100) / percent : border.width;
      const bar = rect(isRtl ? border.x + border.width - width : border.x, border.y, width, border.height);
      return looks.drawMeterValue(pen, area, snapToDevice(bar, pen.scale), background);
    }
    case 'button':
    case 'input-button':
    case 'color': return looks.drawFrame(pen, area, theme.buttonFace, theme.buttonBorder);
    case 'drop-down': return looks.drawFrame(pen, area, theme.well, theme.border);
    default: return looks.drawFrame(pen, area, background, theme.border);
  }
}

function paintArrow({ style, rect: border, border: widths }: DecoratedBox, pen: Pen): void {
  const { x, y, width, height } = insetRect(border, widths);
  const room = ARROW_ROOM.end - 1;
  const area = snapToDevice(rect(style.text.direction === 'rtl' ? x : x + width - room, y, room, height), pen.scale);
  looks.drawDropDownArrow(pen.within(snapToDevice(border, pen.scale), 0), area, style.ink.color.rgba);
}

/** The border runs through the legend, which leaves a gap in it. */
function paintFieldset(box: DecoratedBox, legend: Rect, context: PaintContext, out: DisplayItem[]): void {
  const framed = { ...box, border: { ...box.border, top: box.style.border.borderTopWidth } };
  paintShadowAndBackground(framed, context, out);
  const items: DisplayItem[] = [];
  paintBorder(framed, context, items);
  const inner = rectShape(snapToDevice(legend, context.scale));
  const outer = rectShape(snapToDevice(inflateRect(decorationInk(framed), legend.width + legend.height), context.scale));
  out.push({ type: 'clip', shape: { type: 'ring', outer, inner }, items });
}

const UNDRAWN_KINDS = new Set<ControlKind>(['file', 'list-box', 'meter', 'fieldset', 'single-line', 'date-fields']);

/** Paints a control's background and border, with what it adds to them. False for a box that has only the usual ones. */
export function paintControl(fragment: Fragment, x: number, y: number, context: PaintContext, out: DisplayItem[]): boolean {
  const kind = controlKindOf(fragment.box);
  if (kind === null) return false;
  const { style, border, padding, details } = fragment;
  const area = translateRect(details?.decorationRect ?? fragment.borderRect, x, y);
  const box: DecoratedBox = { style, rect: area, border, padding, hasLeftEdge: true, hasRightEdge: true };
  if (details instanceof FieldsetDetails) {
    paintFieldset({ ...box, rect: translateRect(details.frameRect, x, y) }, translateRect(details.legendRect, x, y), context, out);
    return true;
  }
  const isNative = !UNDRAWN_KINDS.has(kind) && hasNativeLook(kind, style);
  const hasArrow = kind === 'drop-down' && style.box.appearance !== 'none';
  const hasResizer = kind === 'text-area' && style.interaction.resize !== 'none';
  if (!isNative && !hasArrow && !hasResizer) return false;

  const pen = new Pen(context.scale, out);
  if (isNative) {
    paintOuterShadows(box, context, out);
    paintNativeLook(kind, fragment, area, pen);
  } else {
    paintShadowAndBackground(box, context, out);
    paintBorder(box, context, out);
  }
  if (hasArrow) paintArrow(box, pen);
  if (hasResizer) looks.drawResizer(pen, snapToDevice(insetRect(area, border), context.scale), style.text.direction === 'rtl');
  return true;
}
