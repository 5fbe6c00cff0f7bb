import { expect, test } from 'vitest';
import { open } from '../engine.fixture.ts';

/** At 800 by 600. Chromium agrees on all. */
const CASES = [
  ['@media', true], ['@media screen', true], ['@media print', false], ['@media not print', true], ['@media only SCREEN and (color)', true],
  ['@media nonsense, all', true], ['@media screen and', false], ['@media &, screen', true], ['@media not nonsense', true],
  ['@media only', false],
  ['@media (min-width: 50em)', true], ['@media (max-width: 799.9px)', false], ['@media (width: calc(400px * 2))', true],
  ['@media (min-width: 0)', true], ['@media (min-width: 1)', false], ['@media not (min-width: 1)', false], ['@media (min-width)', false],
  ['@media (700px < width <= 800px)', true], ['@media (width > 800px)', false], ['@media (900px > width < 900px)', false],
  ['@media (width < = 900px)', false], ['@media (aspect-ratio: 4 / 3)', true], ['@media (min-aspect-ratio: 1.5)', false],
  ['@media (orientation: landscape)', true], ['@media (resolution: 96dpi)', true], ['@media (-webkit-min-device-pixel-ratio: 2)', false],
  ['@media (prefers-color-scheme: dark)', false], ['@media (prefers-reduced-motion)', false], ['@media (grid: 0)', true],
  ['@media (color: calc(8 + sign(1em - 16px)))', true], ['@media (color: 8.0)', false],
  ['@media (unknown)', false], ['@media not (unknown)', false], ['@media (unknown) or (width)', true],
  ['@media (width) and (height) or (color)', false],
  ['@media screen and (width) or (height)', false], ['@media not ((width) and (monochrome))', true], ['@media screen and(width)', false],
  ['@supports (display: grid)', true], ['@supports (display: nonsense)', false], ['@supports not (nonsense: 1)', true],
  ['@supports (color: red !important)', true], ['@supports (--x: {a})', true], ['@supports (color: var(--x))', true],
  ['@supports display: grid', false],
  ['@supports (color: red;)', false], ['@supports not nonsense(1)', true], ['@supports (top: 0) or (nonsense)', true],
  ['@supports (top: 0) and (left: 0) or (right: 0)', false], ['@supports selector(a > :has(b))', true], ['@supports selector(a, b)', false],
  ['@supports selector(:is(:nothing))', false], ['@supports font-format(woff2)', true],
];

test.each(CASES)('%s', (condition, holds) => {
  expect(open(`<style>${condition} { p { order: 1 } }</style><p>`).value('p', 'order')).toBe(holds ? '1' : '0');
});
