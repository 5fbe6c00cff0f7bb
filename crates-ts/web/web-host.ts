import { RinchError } from '../diagnostics/index.ts';
import { type Fetch, type Host, type Meter, type Resource, describeAddress, download } from '../page/index.ts';
import { type Pixels, encodePng } from '../raster/index.ts';
import type { BundledFonts } from './assets.ts';
import { boundPackedFont } from './packed-fonts.ts';

async function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  const packed = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** A page in a browser reads nothing but through the `fetch` that it was given, not even from the site that it runs on. */
export class WebHost implements Host {
  readonly hasNetwork: boolean;
  readonly systemFonts = null;
  readonly boundPackedFont = boundPackedFont;

  constructor(private readonly fonts: BundledFonts, private readonly url: string, private readonly fetch: Fetch | undefined) {
    this.hasNetwork = fetch !== undefined;
  }

  read(address: string, meter: Meter): Promise<Resource> {
    if (!URL.canParse(address)) throw new RinchError('invalid-url', 'it is not a valid URL');
    const url = new URL(address);
    if (url.protocol !== 'http:' && url.protocol !== 'https:') throw new RinchError('invalid-url', `${url.protocol} URLs cannot be loaded`);
    if (!this.fetch) throw new RinchError('network-off', 'the network is off: pass the option "fetch" to allow it');
    return download(url, this.fetch, meter);
  }

  describeUrl(address: string): string {
    return address === this.url ? '<html>' : describeAddress(address);
  }

  bundledFont(name: string): Uint8Array {
    return this.fonts.get(name) as Uint8Array;
  }

  encodePng(pixels: Pixels): Promise<Uint8Array> {
    return encodePng(pixels, deflate);
  }
}
