// The colours of native controls: Chromium's.
import { type Element, ElementState } from '../../dom/index.ts';
import { type Rgba, WHITE, blueOf, greenOf, redOf, rgba } from '../../geometry/index.ts';
import type { Box } from '../../layout/index.ts';
import { type ComputedStyle, type PseudoElement, enabledFlagOf, scrollStateOf, usedColor } from '../../style/index.ts';

export interface Theme {
  readonly border: Rgba;
  readonly buttonBorder: Rgba;
  readonly buttonFace: Rgba;
  /** Inside a checkbox or a radio button. */
  readonly well: Rgba;
  readonly track: Rgba;
  readonly accent: Rgba;
  /** What is drawn on the accent colour. */
  readonly mark: Rgba;
}

enum Mood { Normal, Hovered, Pressed, Disabled }

type Palette = Record<keyof Theme, readonly [normal: Rgba, hovered: Rgba, pressed: Rgba, disabled: Rgba]>;

const LIGHT: Palette = {
  border: [0x767676ff, 0x4f4f4fff, 0x8d8d8dff, 0x7676764d],
  buttonBorder: [0x767676ff, 0x4f4f4fff, 0x8d8d8dff, 0x7676764d],
  buttonFace: [0xefefefff, 0xe5e5e5ff, 0xf5f5f5ff, 0xeeeeeeff],
  well: [WHITE, WHITE, WHITE, 0xf8f8f8ff],
  track: [0xefefefff, 0xe5e5e5ff, 0xf5f5f5ff, 0xefefef4d],
  accent: [0x0075ffff, 0x005cc8ff, 0x3793ffff, 0xcbcbcbff],
  mark: [WHITE, WHITE, WHITE, 0xedededff],
};

const DARK: Palette = {
  border: [0x858585ff, 0xacacacff, 0x6e6e6eff, 0x626262ff],
  buttonBorder: [0x6b6b6bff, 0x7b7b7bff, 0x616161ff, 0x363636ff],
  buttonFace: [0x6b6b6bff, 0x7b7b7bff, 0x616161ff, 0x363636ff],
  well: [0x3b3b3bff, 0x3b3b3bff, 0x3b3b3bff, 0x3b3b3bff],
  track: [0x3b3b3bff, 0x3b3b3bff, 0x3b3b3bff, 0x3b3b3bff],
  accent: [0x99c8ffff, 0xd1e6ffff, 0x61a9ffff, 0x757575ff],
  mark: [0x3b3b3bff, 0x3b3b3bff, 0x3b3b3bff, 0x3b3b3bff],
};

function moodOf(element: Element, scrollButton: PseudoElement | null, style: ComputedStyle): Mood {
  if (scrollButton) return scrollStateOf(element) & enabledFlagOf(scrollButton) ? Mood.Normal : Mood.Disabled;
  if (style.ink.controlState === 'disabled') return Mood.Disabled;
  if (element.stateFlags & ElementState.Active) return Mood.Pressed;
  return element.stateFlags & ElementState.Hover ? Mood.Hovered : Mood.Normal;
}

function isLight(color: Rgba): boolean {
  return 0.299 * redOf(color) + 0.587 * greenOf(color) + 0.114 * blueOf(color) > 160;
}

/** An author's accent colour is opaque, darker under the pointer, and lighter when pressed. */
function accentIn(mood: Mood, color: Rgba): Rgba {
  const shade = (channel: number): number => {
    if (mood === Mood.Hovered) return Math.round(channel * 0.78);
    return mood === Mood.Pressed ? Math.round(channel + (255 - channel) * 0.22) : channel;
  };
  return rgba(shade(redOf(color)), shade(greenOf(color)), shade(blueOf(color)), 255);
}

export function themeOf({ element, pseudo }: Box, style: ComputedStyle, isInteractive: boolean): Theme {
  const mood = isInteractive ? moodOf(element as Element, pseudo, style) : Mood.Normal;
  const { border, buttonBorder, buttonFace, well, track, accent, mark } = style.box.hasDarkAppearance ? DARK : LIGHT;
  const { accentColor } = style.ink;
  const custom = accentColor === 'auto' || mood === Mood.Disabled ? null : usedColor(accentColor, style);
  return {
    border: border[mood],
    buttonBorder: buttonBorder[mood],
    buttonFace: buttonFace[mood],
    well: well[mood],
    track: track[mood],
    accent: custom === null ? accent[mood] : accentIn(mood, custom),
    mark: custom === null ? mark[mood] : isLight(custom) ? DARK.mark[mood] : WHITE,
  };
}
