import { LRUCache } from 'lru-cache';
import { type Diagnostics, RinchError, limitError } from '../../diagnostics/index.ts';
import type { ImageSource, PaintImage, VectorImage } from '../../paint/index.ts';
import { decodedPixelsOf, readImageSize } from '../../raster/index.ts';
import { decodeXml } from './decoding.ts';
import type { Loader } from './loader.ts';

/** Of the files that can be read again. An entry counts for its file, its URL and a little more. */
const MOST_BYTES = 512 * 2 ** 20;
const ENTRY_OVERHEAD = 1024;

interface Entry {
  readonly image: PaintImage | null;
  readonly isLoading: boolean;
  readonly size: number;
}

type SvgOpener = (bytes: Uint8Array, url: string) => VectorImage | null;

/** A page's image files, by URL. Their pixels are the rasteriser's to keep. */
export class ImageStore implements ImageSource {
  /** What can be read again at once. */
  private readonly local = new LRUCache<string, Entry>({ maxSize: MOST_BYTES, sizeCalculation: ({ size }) => Math.min(size, MOST_BYTES) });
  /** Never dropped, for a picture would vanish until it had loaded again. Those beyond the bound are refused. */
  private readonly remote = new Map<string, Entry>();
  private remoteBytes = 0;

  constructor(
    private readonly loader: Loader, private readonly diagnostics: Diagnostics, private readonly openSvg: SvgOpener,
    private readonly onLoad: (url: string) => void,
  ) {}

  get(url: string): PaintImage | null {
    return this.entry(url).image;
  }

  hasFailed(url: string): boolean {
    const { image, isLoading } = this.entry(url);
    return image === null && !isLoading;
  }

  forgetFiles(): void {
    this.local.clear();
  }

  clear(): void {
    this.local.clear();
    this.remote.clear();
  }

  private entry(url: string): Entry {
    return this.local.get(url) ?? this.remote.get(url) ?? this.load(url);
  }

  private load(url: string): Entry {
    let entry: Entry = { image: null, isLoading: true, size: 0 };
    this.loader.load('image', url, this.diagnostics.placeOf(url), (resource) => {
      const isLate = this.remote.has(url);
      const image = resource && this.open(resource.bytes, url, isLate);
      entry = { image, isLoading: false, size: (resource && image ? resource.bytes.length : 0) + url.length + ENTRY_OVERHEAD };
      (isLate ? this.remote : this.local).set(url, entry);
      if (!isLate) return;
      this.remoteBytes += entry.size;
      this.onLoad(url);
    });
    if (entry.isLoading) this.remote.set(url, entry);
    return entry;
  }

  private open(bytes: Uint8Array, url: string, isRemote: boolean): PaintImage | null {
    const { limits } = this.diagnostics;
    const refuse = (error: RinchError): null => this.loader.reportFailure('image', url, this.diagnostics.placeOf(url), error);
    if (isRemote && this.remoteBytes + bytes.length > limits.remoteImageBytes) {
      return refuse(limitError(limits, 'remoteImageBytes', 'the size of all downloaded images'));
    }
    const size = readImageSize(bytes);
    if (size) {
      const pixels = Math.max(size.width * size.height, decodedPixelsOf(bytes));
      if (pixels > limits.imagePixels) return refuse(limitError(limits, 'imagePixels', `its size, ${pixels} pixels,`));
      return { type: 'encoded', ...size, bytes };
    }
    if (/^\s*</.test(decodeXml(bytes.subarray(0, 4096)))) return this.openSvg(bytes, url);
    return refuse(new RinchError('image-invalid', 'it is not a PNG, JPEG, WebP, GIF, BMP, ICO or SVG image'));
  }
}
