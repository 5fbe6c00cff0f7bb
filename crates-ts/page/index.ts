export { FRAME_INTERVAL, FrameLoop, type TimeSource } from './frame-loop.ts';
export { type Tint, tintDamage } from './explain/tint.ts';
export type { Host, Resource } from './host.ts';
export type { BoxModel } from './inspector.ts';
export type { LayoutNode } from './layout-dump.ts';
export { Page, type PageSetup, type PngOptions, type Presenter } from './page.ts';
export { decodeHtml, decodeXml } from './resources/index.ts';
export { type Key, hasKey, keyNamed } from './input/key-layout.ts';
export { installGlobals } from './window/globals.ts';
