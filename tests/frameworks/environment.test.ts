import { page } from 'rinch-ts/testing';
import { expect, test } from 'vitest';

test('the globals are those of the page', () => {
  expect(document).toBe(page.document);
  expect(window).toBe(globalThis);
  expect(document.defaultView).toBe(window);
  document.body.innerHTML = '<div style="height: 30px"></div>';
  expect(document.body.firstChild).toBeInstanceOf(HTMLElement);
  expect(document.body.getBoundingClientRect()).toMatchObject({ x: 8, y: 8, width: 784, height: 30 });
});
