import { MAX_BLUR } from '../paint/index.ts';
import { packPixel } from './bitmap.ts';

/** Below this standard deviation, three boxes are too coarse a likeness of a Gaussian. */
const SMALLEST_BOX_SIGMA = 2;

/** https://drafts.fxtf.org/filter-effects/#feGaussianBlurElement */
function boxSize(sigma: number): number {
  return Math.floor((Math.min(sigma, MAX_BLUR) * 3 * Math.sqrt(2 * Math.PI)) / 4 + 0.5);
}

/** How many pixels to each side one pixel of the result depends on. */
export function blurRadius(sigma: number): number {
  if (sigma < SMALLEST_BOX_SIGMA) return sigma > 0.2 ? Math.ceil(3 * sigma) : 0;
  return Math.floor((3 * boxSize(sigma) - 2) / 2);
}

/** Two channels of a pixel, with room above each for sums. */
const PAIR = 0xff00ff;
/** Keeps each of a pair of differences above zero. */
const BIAS = 1024;

const high = (pixel: number): number => (pixel >> 8) & PAIR;

/** The first index from `at` whose pixel is unlike the one before it. */
function nextChange(line: Int32Array, at: number): number {
  const pixel = line[at - 1];
  while (at < line.length && line[at] === pixel) at++;
  return at;
}

/**
 * Three box blurs at once: six taps of the line, summed three times over. Whole numbers keep it the same wherever a line starts.
 * The line has `2 * size + (size | 1)` zeros before it and `radius` after it.
 */
function boxBlurLine(line: Int32Array, size: number, radius: number, out: Int32Array, start: number, step: number): void {
  const lastSize = size | 1;
  const lead = 2 * size + lastSize;
  const weight = 1 / (size * size * lastSize);
  let red1 = 0, red2 = 0, red3 = 0, green1 = 0, green2 = 0, green3 = 0, blue1 = 0, blue2 = 0, blue3 = 0, alpha1 = 0, alpha2 = 0, alpha3 = 0;
  // While all that the taps span is one colour, the sums stand still and the pixels stay as they are.
  let settledAt = 0;
  for (let at = lead; at < line.length; at++) {
    if (at >= settledAt) at = nextChange(line, at);
    if (at === line.length) break;
    const a = line[at], b = line[at - size], c = line[at - 2 * size];
    const d = line[at - lastSize], e = line[at - lastSize - size], f = line[at - lead];
    if (a !== line[at - 1]) settledAt = at + lead;
    const redBlue = BIAS * 0x10001 + (a & PAIR) + (c & PAIR) - (d & PAIR) - (f & PAIR) + 2 * ((e & PAIR) - (b & PAIR));
    const greenAlpha = BIAS * 0x10001 + high(a) + high(c) - high(d) - high(f) + 2 * (high(e) - high(b));
    red3 += red2 += red1 += (redBlue & 0xffff) - BIAS;
    blue3 += blue2 += blue1 += (redBlue >> 16) - BIAS;
    green3 += green2 += green1 += (greenAlpha & 0xffff) - BIAS;
    alpha3 += alpha2 += alpha1 += (greenAlpha >> 16) - BIAS;
    const index = at - lead - radius;
    if (index >= 0) out[start + index * step] = packPixel(red3 * weight, green3 * weight, blue3 * weight, alpha3 * weight);
  }
}

/** The weights add up to 256. */
function gaussianKernel(sigma: number): Int32Array {
  const radius = blurRadius(sigma);
  const heights = Array.from({ length: 2 * radius + 1 }, (_, i) => Math.exp(-((i - radius) ** 2) / (2 * sigma * sigma)));
  const total = heights.reduce((sum, height) => sum + height);
  const kernel = Int32Array.from(heights, (height) => Math.round((256 * height) / total));
  kernel[radius] += 256 - kernel.reduce((sum, tap) => sum + tap);
  return kernel;
}

/** The line has half a kernel of zeros at each end. */
function convolveLine(line: Int32Array, kernel: Int32Array, out: Int32Array, start: number, step: number): void {
  const span = kernel.length - 1;
  let flatRun = 0;
  for (let at = 1; at < line.length; at++) {
    flatRun = line[at] === line[at - 1] ? flatRun + 1 : 0;
    if (at < span || flatRun >= span) continue;
    let redBlue = 0x800080, greenAlpha = 0x800080;
    for (let tap = 0; tap <= span; tap++) {
      redBlue = (redBlue + Math.imul(line[at - tap] & PAIR, kernel[tap])) | 0;
      greenAlpha = (greenAlpha + Math.imul(high(line[at - tap]), kernel[tap])) | 0;
    }
    out[start + (at - span) * step] = high(redBlue) | (greenAlpha & ~PAIR);
  }
}

/** Blurs `count` lines that start `lineStep` apart, whose pixels lie `step` apart. */
function blurLines(pixels: Int32Array, sigma: number, count: number, lineStep: number, length: number, step: number): void {
  const radius = blurRadius(sigma);
  if (radius === 0) return;
  const kernel = sigma < SMALLEST_BOX_SIGMA ? gaussianKernel(sigma) : null;
  const size = boxSize(sigma) | 0;
  const lead = kernel ? radius : 2 * size + (size | 1);
  const line = new Int32Array(lead + length + radius);
  for (let index = 0; index < count; index++) {
    const start = index * lineStep;
    if (step === 1) line.set(pixels.subarray(start, start + length), lead);
    else for (let i = 0; i < length; i++) line[lead + i] = pixels[start + i * step];
    if (kernel) convolveLine(line, kernel, pixels, start, step);
    else boxBlurLine(line, size, radius | 0, pixels, start, step);
  }
}

/** Blurs a picture in place, as if zeros lay around it. Each of a pixel's four bytes is blurred apart. */
export function blur(pixels: Int32Array, width: number, height: number, sigmaX: number, sigmaY: number): void {
  blurLines(pixels, sigmaX, height | 0, width | 0, width | 0, 1);
  blurLines(pixels, sigmaY, width | 0, 1, height | 0, width | 0);
}

/** The same for a byte to each pixel. Four lines are blurred at once, as the bytes of one. */
export function blurBytes(bytes: Uint8Array, width: number, height: number, sigma: number): void {
  const [rowGroups, columnGroups] = [(height + 3) >> 2, (width + 3) >> 2];
  const rows = new Uint8Array(4 * rowGroups * width);
  const columns = new Uint8Array(4 * columnGroups * height);
  const startOfRow = (y: number): number => (y & ~3) * width + (y & 3);
  for (let y = 0; y < height; y++) copyLine(bytes, y * width, 1, rows, startOfRow(y), 4, width);
  blurLines(new Int32Array(rows.buffer), sigma, rowGroups, width | 0, width | 0, 1);
  for (let y = 0; y < height; y++) copyLine(rows, startOfRow(y), 4, columns, 4 * columnGroups * y, 1, width);
  blurLines(new Int32Array(columns.buffer), sigma, columnGroups, 1, height | 0, columnGroups);
  for (let y = 0; y < height; y++) copyLine(columns, 4 * columnGroups * y, 1, bytes, y * width, 1, width);
}

function copyLine(source: Uint8Array, from: number, fromStep: number, target: Uint8Array, to: number, toStep: number, count: number): void {
  for (let i = 0; i < count; i++) target[to + i * toStep] = source[from + i * fromStep];
}
