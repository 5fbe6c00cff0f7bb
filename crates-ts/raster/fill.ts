import { type Bitmap, type Pixel, fade, over, pixelIndex } from './bitmap.ts';
import { type Coverage, type Patch, SOLID } from './coverage/patch.ts';
import type { Shader } from './shading/shader.ts';

function fillSpan(pixels: Int32Array, start: number, end: number, color: Pixel): void {
  if (color >>> 24 === 255) {
    if (end - start > 16) pixels.fill(color, start, end);
    else for (let i = start; i < end; i++) pixels[i] = color;
  } else if (color !== 0) {
    // Backdrops are mostly flat, so the last result mostly serves.
    let backdrop = 0, result = color;
    for (let i = start; i < end; i++) {
      if (pixels[i] !== backdrop) {
        backdrop = pixels[i];
        result = over(color, backdrop);
      }
      pixels[i] = result;
    }
  }
}

function fillPatch(target: Bitmap, { left, top, right, bottom, data, base, xStep, yStep }: Patch, color: Pixel): void {
  const { pixels } = target;
  const count = (right - left) | 0;
  const isOpaque = color >>> 24 === 255;
  if (data === SOLID && count === target.width) {
    fillSpan(pixels, pixelIndex(target, left, top) | 0, pixelIndex(target, left, bottom) | 0, color);
    return;
  }
  for (let y = top; y < bottom; y++) {
    const start = pixelIndex(target, left, y) | 0;
    const row = (base + left * xStep + y * yStep) | 0;
    if (xStep === 0) {
      fillSpan(pixels, start, start + count, fade(color, data[row]));
      continue;
    }
    for (let i = 0; i < count; i++) {
      const covered = data[row + i];
      if (covered === 255 && isOpaque) pixels[start + i] = color;
      else if (covered !== 0) pixels[start + i] = over(fade(color, covered), pixels[start + i]);
    }
  }
}

/** Draws a colour over the covered pixels, which must all lie within the target. */
export function fillColor(target: Bitmap, coverage: Coverage, color: Pixel): void {
  for (const patch of coverage) fillPatch(target, patch, color);
}

function blendSpan(pixels: Int32Array, start: number, count: number, source: Int32Array, from: number, patch: Patch, y: number): void {
  const { data, xStep } = patch;
  const row = (patch.base + patch.left * xStep + y * patch.yStep) | 0;
  if (data === SOLID) {
    for (let i = 0; i < count; i++) {
      const color = source[from + i];
      if (color !== 0) pixels[start + i] = color >> 24 === -1 ? color : over(color, pixels[start + i]);
    }
    return;
  }
  let lastColor = 0, lastCovered = 0, lastBackdrop = 0, result = 0;
  for (let i = 0; i < count; i++) {
    const color = source[from + i];
    if (color === 0) continue;
    const covered = data[row + i * xStep];
    if (covered === 255 && color >> 24 === -1) {
      pixels[start + i] = color;
      continue;
    }
    const backdrop = pixels[start + i];
    if (color !== lastColor || covered !== lastCovered || backdrop !== lastBackdrop) {
      lastColor = color;
      lastCovered = covered;
      lastBackdrop = backdrop;
      result = over(covered === 255 ? color : fade(color, covered), backdrop);
    }
    pixels[start + i] = result;
  }
}

/** For a backdrop that is seldom flat: a translucent gradient mostly lies over a picture. */
function tintSpan(pixels: Int32Array, start: number, end: number, color: Pixel): void {
  const kept = 255 - (color >>> 24);
  for (let i = start | 0, last = end | 0; i < last; i++) pixels[i] = (color + fade(pixels[i], kept)) | 0;
}

let shaded = new Int32Array(0);

export function fillShader(target: Bitmap, coverage: Coverage, shader: Shader): void {
  for (const patch of coverage) {
    const count = (patch.right - patch.left) | 0;
    if (shaded.length < count) shaded = new Int32Array(count);
    for (let y = patch.top; y < patch.bottom; y++) {
      const start = pixelIndex(target, patch.left, y) | 0;
      if (shader.isOpaque && patch.data === SOLID) {
        shader.shade(patch.left, y, count, target.pixels, start);
      } else if (shader.variesAcross === false && patch.data === SOLID && count > 0) {
        shader.shade(patch.left, y, 1, shaded, 0);
        tintSpan(target.pixels, start, start + count, shaded[0]);
      } else {
        shader.shade(patch.left, y, count, shaded, 0);
        blendSpan(target.pixels, start, count, shaded, 0, patch, y);
      }
    }
  }
}

/** Draws the covered part of one bitmap over another, at the same place. */
export function fillBitmap(target: Bitmap, coverage: Coverage, source: Bitmap): void {
  for (const patch of coverage) {
    const { left, right } = patch;
    for (let y = patch.top; y < patch.bottom; y++) {
      blendSpan(
        target.pixels, pixelIndex(target, left, y) | 0, (right - left) | 0, source.pixels, pixelIndex(source, left, y) | 0, patch, y,
      );
    }
  }
}
