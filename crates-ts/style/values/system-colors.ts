import type { Rgba } from '../../geometry/index.ts';

type LightAndDark = readonly [Rgba, Rgba];

const CANVAS: LightAndDark = [0xffffffff, 0x121212ff];
const TEXT: LightAndDark = [0x000000ff, 0xffffffff];
const BUTTON_FACE: LightAndDark = [0xefefefff, 0x6b6b6bff];
const GRAY_TEXT: LightAndDark = [0x808080ff, 0x808080ff];
const LINK: LightAndDark = [0x0000eeff, 0x9e9effff];
const ACTIVE_LINK: LightAndDark = [0xff0000ff, 0xff0000ff];

const all = (names: string, colors: LightAndDark): [string, LightAndDark][] => names.split(' ').map((name) => [name, colors]);

/** https://drafts.csswg.org/css-color-4/#css-system-colors, the deprecated ones included, with Chromium's values. */
export const SYSTEM_COLORS: ReadonlyMap<string, LightAndDark> = new Map([
  ...all('canvas activecaption appworkspace background inactivecaption infobackground menu scrollbar window', CANVAS),
  ...all('canvastext buttontext fieldtext captiontext infotext menutext windowtext', TEXT),
  ...all('buttonborder activeborder inactiveborder threeddarkshadow threedhighlight threedlightshadow threedshadow windowframe', TEXT),
  ...all('buttonface buttonhighlight buttonshadow threedface', BUTTON_FACE),
  ...all('graytext inactivecaptiontext', GRAY_TEXT),
  ...all('linktext -webkit-link', LINK),
  ...all('activetext -webkit-activelink', ACTIVE_LINK),
  ['visitedtext', [0x551a8bff, 0xd0adf0ff]],
  ['field', [0xffffffff, 0x3b3b3bff]],
  ['highlight', [0x0041c6cc, 0x0041c6cc]],
  ['highlighttext', [0xffffffff, 0xffffffff]],
  ['selecteditem', [0x1967d2ff, 0x99c8ffff]],
  ['selecteditemtext', [0xffffffff, 0x3b3b3bff]],
  ['mark', [0xffff00ff, 0xffff00ff]],
  ['marktext', [0x000000ff, 0x000000ff]],
  ['accentcolor', [0x0075ffff, 0x0075ffff]],
  ['accentcolortext', [0xffffffff, 0xffffffff]],
  ['-webkit-focus-ring-color', [0x101010ff, 0xeeeeeeff]],
]);
