import { MAX_BLUR } from '../paint/index.ts';

/** Below this standard deviation, three boxes are too coarse a likeness of a Gaussian. */
const SMALLEST_BOX_SIGMA = 2;

/** Blurs the values at `start`, `start + step` and so on, in place, as if zeros lay beyond them. */
type LineBlur = (bytes: Uint8Array, start: number, step: number) => void;

/** https://drafts.fxtf.org/filter-effects/#feGaussianBlurElement */
function boxSize(sigma: number): number {
  return Math.floor((Math.min(sigma, MAX_BLUR) * 3 * Math.sqrt(2 * Math.PI)) / 4 + 0.5);
}

/** How many pixels to each side one pixel of the result depends on. */
export function blurRadius(sigma: number): number {
  if (sigma < SMALLEST_BOX_SIGMA) return sigma > 0.2 ? Math.ceil(3 * sigma) : 0;
  return Math.floor((3 * boxSize(sigma) - 2) / 2);
}

/** Three box blurs at once, as differences of a thrice-summed line. Whole numbers keep it the same wherever a line starts. */
function boxBlur(sigma: number, length: number): LineBlur {
  const size = boxSize(sigma);
  const lastSize = size | 1;
  const radius = blurRadius(sigma);
  const lead = 2 * size + lastSize;
  const weight = 1 / (size * size * lastSize);
  const sums = new Float64Array(lead + length + radius);
  return (bytes, start, step) => {
    let once = 0, twice = 0, thrice = 0;
    for (let i = 0; i < length + radius; i++) {
      if (i < length) once += bytes[start + i * step];
      twice += once;
      thrice += twice;
      sums[lead + i] = thrice;
    }
    if (once === 0) return;
    for (let i = 0; i < length; i++) {
      const near = lead + radius + i;
      const far = near - lastSize;
      const sum = sums[near] - 2 * sums[near - size] + sums[near - 2 * size] - (sums[far] - 2 * sums[far - size] + sums[far - 2 * size]);
      bytes[start + i * step] = sum * weight + 0.5;
    }
  };
}

function gaussianBlur(sigma: number, length: number): LineBlur {
  const radius = blurRadius(sigma);
  const kernel = Int32Array.from({ length: 2 * radius + 1 }, (_, i) => 4096 * Math.exp(-((i - radius) ** 2) / (2 * sigma * sigma)));
  const weight = 1 / kernel.reduce((sum, tap) => sum + tap);
  const line = new Uint8Array(length + 2 * radius);
  return (bytes, start, step) => {
    for (let i = 0; i < length; i++) line[radius + i] = bytes[start + i * step];
    for (let i = 0; i < length; i++) {
      let sum = 0;
      for (let tap = 0; tap < kernel.length; tap++) sum += line[i + tap] * kernel[tap];
      bytes[start + i * step] = sum * weight + 0.5;
    }
  };
}

function lineBlur(sigma: number, length: number): LineBlur {
  return sigma < SMALLEST_BOX_SIGMA ? gaussianBlur(sigma, length) : boxBlur(sigma, length);
}

/** Blurs a picture in place: a mask, or a bitmap's interleaved channels. */
export function blur(bytes: Uint8Array, width: number, height: number, sigmaX: number, sigmaY: number): void {
  const stride = bytes.length / height;
  const channels = stride / width;
  if (blurRadius(sigmaX) > 0) {
    const blurRow = lineBlur(sigmaX, width);
    for (let y = 0; y < height; y++) {
      for (let channel = 0; channel < channels; channel++) blurRow(bytes, y * stride + channel, channels);
    }
  }
  if (blurRadius(sigmaY) > 0) {
    const blurColumn = lineBlur(sigmaY, height);
    for (let column = 0; column < stride; column++) blurColumn(bytes, column, stride);
  }
}
