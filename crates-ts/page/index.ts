export { FRAME_INTERVAL, FrameLoop, type TimeSource } from './frame-loop.ts';
export { type Tint, tintDamage } from './explain/tint.ts';
export type { Host, Meter, Resource } from './host.ts';
export type { BoxModel } from './inspector.ts';
export type { LayoutNode } from './layout-dump.ts';
export type { PageSetup } from './page-parts.ts';
export { Page, type PngOptions, type Presenter } from './page.ts';
export {
  decodeFontOnce, decodeHtml, decodeXml, describeAddress, download, dropDecodedFonts, type Fetch, pageMeter, readStream,
} from './resources/index.ts';
export { type Key, describeKey, hasKey, isCharacter, keyNamed } from './input/key-layout.ts';
export { type MouseButton, WindowInput, type WindowInputEvent } from './input/window-input.ts';
export { COMMON_RULES, type CommonPageOptions, FUNCTION_RULE, type OptionRule, checkRules, isBytes, oneOf } from './options.ts';
export { installGlobals } from './window/globals.ts';
export type { OpenRealm } from './scripts/realm.ts';
