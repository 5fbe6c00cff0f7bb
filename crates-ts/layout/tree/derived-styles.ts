import { type Color, type ComputedStyle, type Display, type Position, type RelativeLength, anonymousStyle } from '../../style/index.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import type { Box, MarkerSymbol } from './box.ts';

/** The style of an anonymous box, given that of the box that it inherits from. */
export function deriveStyle(box: Box, display: Display, parent: ComputedStyle, host: LayoutHost): ComputedStyle {
  const { splitInline, symbol, isMarkerImage } = box.rare;
  if (isMarkerImage) return markerImageStyle(parent);
  if (splitInline) return wrapperStyle(splitInline.style, parent);
  return symbol ? symbolStyle(symbol, parent, host) : anonymousStyle(parent, display);
}

/** The blocks inside an inline box move, stack and fade with it. */
function wrapperStyle(inline: ComputedStyle, container: ComputedStyle): ComputedStyle {
  const plain = anonymousStyle(container, 'block');
  const { position, zIndex } = inline.box;
  const { top, right, bottom, left } = inline.spacing;
  const { opacity, filter, mixBlendMode, isolation } = inline.effects;
  return {
    ...plain,
    box: { ...plain.box, position, zIndex },
    spacing: { ...plain.spacing, top, right, bottom, left },
    effects: { ...plain.effects, opacity, filter, mixBlendMode, isolation },
  };
}

/** The gap that Chromium leaves after a marker's image. */
const IMAGE_GAP = 7;

function markerImageStyle(marker: ComputedStyle): ComputedStyle {
  const plain = anonymousStyle(marker, 'inline');
  return { ...plain, spacing: { ...plain.spacing, [marker.text.direction === 'rtl' ? 'marginLeft' : 'marginRight']: IMAGE_GAP } };
}

const share = (percent: number): RelativeLength => ({ text: `${percent}%`, percent, resolve: (basis) => (basis * percent) / 100 });
const at = (x: number, y: number): Position => ({ x: share(x), y: share(y) });
const ROUND = at(50, 50);
const TRIANGLES = {
  'disclosure-closed': [at(0, 0), at(86, 50), at(0, 100)],
  'disclosure-open': [at(0, 7), at(50, 93), at(100, 7)],
};

/** A bullet is a small inline block, with the size and place that Chromium gives it. */
function symbolStyle(symbol: MarkerSymbol, marker: ComputedStyle, host: LayoutHost): ComputedStyle {
  const plain = anonymousStyle(marker, 'inline-block');
  const { fontSize } = marker.font;
  const ascent = Math.round(host.text.metrics(marker.font).ascent);
  const indent = Math.floor((ascent * 2) / 3);
  const isTriangle = symbol === 'disclosure-open' || symbol === 'disclosure-closed';
  const isInside = marker.structure.listStylePosition === 'inside';
  const side = isTriangle ? fontSize * 0.66 : Math.floor((indent + 1) / 2);
  const lift = isTriangle ? 0 : ascent - Math.floor((3 * (ascent - indent)) / 2) - side;
  const gapInside = isTriangle ? fontSize * 0.4 : fontSize + 1;
  const gap = isInside ? gapInside : isTriangle ? 8 : indent + 7 - side;
  const isRtl = marker.text.direction === 'rtl';
  const color = marker.ink.webkitTextFillColor;
  return {
    ...plain,
    box: { ...plain.box, verticalAlign: lift },
    size: { ...plain.size, width: side, height: side, boxSizing: 'border-box' },
    spacing: { ...plain.spacing, marginLeft: isRtl ? gap : 0, marginRight: isRtl ? 0 : gap },
    border: symbol === 'disc' || symbol === 'circle' ? roundBorder(plain, symbol === 'circle' ? 1 : 0, color) : plain.border,
    background: symbol === 'circle' ? plain.background : { ...plain.background, backgroundColor: color },
    effects: isTriangle ? triangleEffects(plain, TRIANGLES[symbol], isRtl) : plain.effects,
  };
}

function roundBorder({ border }: ComputedStyle, width: number, color: Color): ComputedStyle['border'] {
  return {
    ...border,
    borderTopLeftRadius: ROUND, borderTopRightRadius: ROUND, borderBottomRightRadius: ROUND, borderBottomLeftRadius: ROUND,
    borderTopWidth: width, borderRightWidth: width, borderBottomWidth: width, borderLeftWidth: width,
    borderTopStyle: 'solid', borderRightStyle: 'solid', borderBottomStyle: 'solid', borderLeftStyle: 'solid',
    borderTopColor: color, borderRightColor: color, borderBottomColor: color, borderLeftColor: color,
  };
}

function triangleEffects({ effects }: ComputedStyle, points: Position[], isRtl: boolean): ComputedStyle['effects'] {
  return {
    ...effects,
    clipPath: { type: 'shape', shape: { type: 'polygon', fillRule: 'nonzero', points }, box: 'border-box' },
    scale: isRtl ? { type: 'scale', x: -1, y: 1 } : null,
  };
}
