import { type Rect, containsRect, intersectRects, isEmptyRect, spanRects } from '../../geometry/index.ts';
import type { Account } from './account.ts';

const MOST_RECTS = 64;

/** The pixels that each account has damaged. Repainted rectangles merge these, so their work is shared out by area. */
export class PixelClaims {
  private readonly claims = new Map<Account, Rect[]>();

  add(account: Account, pixels: Rect): void {
    if (isEmptyRect(pixels)) return;
    const rects = this.claims.get(account) ?? [];
    if (rects.some((known) => containsRect(known, pixels))) return;
    rects.push(rects.length < MOST_RECTS ? pixels : spanRects(rects.pop() as Rect, pixels));
    this.claims.set(account, rects);
  }

  /** The area that each has claimed of `pixels`, for those that have any. */
  sharesOf(pixels: Rect): [Account, number][] {
    const areaWithin = (claim: Rect): number => {
      const common = intersectRects(claim, pixels);
      return isEmptyRect(common) ? 0 : common.width * common.height;
    };
    return [...this.claims]
      .map(([account, rects]): [Account, number] => [account, rects.reduce((sum, claim) => sum + areaWithin(claim), 0)])
      .filter(([, area]) => area > 0);
  }
}

/** Whole numbers in proportion to `weights`, which add up to `amount` exactly. */
export function apportion(amount: number, weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let weightSoFar = 0;
  let given = 0;
  return weights.map((weight) => {
    weightSoFar += weight;
    const share = Math.round(amount * (weightSoFar / total)) - given;
    given += share;
    return share;
  });
}
