export { isDataUrl, readDataUrl } from './data-url.ts';
export { decodeHtml, decodeScript, decodeXml } from './decoding.ts';
export type { ImageChoice } from './image-choice.ts';
export { PageResources, type ResourceListener } from './page-resources.ts';
export { decodeFontOnce, dropDecodedFonts } from './decoded-fonts.ts';
export { download, type Fetch } from './download.ts';
export { pageMeter } from './read-budget.ts';
export { readStream } from './read-stream.ts';
export { describeAddress } from './addresses.ts';
