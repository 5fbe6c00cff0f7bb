export type { Host, Resource } from './host.ts';
export type { LayoutNode } from './layout-dump.ts';
export { Page, type PageSetup, type PngOptions } from './page.ts';
export { decodeHtml, decodeXml } from './resources/index.ts';
