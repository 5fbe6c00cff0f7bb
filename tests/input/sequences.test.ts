import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open } from '../support/pages.ts';
import { VIEWPORT, documentOf, play } from './playing.ts';
import { SCENARIOS } from './scenarios.ts';

const RECORD = new URL('./chromium-sequences.json', import.meta.url);
const { RECORD_WITH_CHROMIUM: executablePath } = process.env;
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

if (executablePath) {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath, args: QUIET });
  const record = {};
  try {
    for (const [name, scenario] of Object.entries(SCENARIOS)) {
      const page = await browser.newPage({ viewport: VIEWPORT });
      await page.setContent(documentOf(scenario));
      const evaluate = (action, argument) => page.evaluate(`(${action})(document, ${JSON.stringify(argument)})`);
      const nextFrame = () => page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
      record[name] = await play(scenario, page, evaluate, nextFrame);
      await page.close();
    }
  } finally {
    await browser.close();
  }
  writeFileSync(RECORD, `${JSON.stringify(record, null, 2)}\n`);
}

const inChromium = JSON.parse(readFileSync(RECORD, 'utf8'));

test.each(Object.entries(SCENARIOS))('as in Chromium: %s', async (name, scenario) => {
  const page = await open(documentOf(scenario), { ...VIEWPORT, pixels: false });
  const evaluate = (action, argument) => action(page.document, argument);
  expect(await play(scenario, page, evaluate, () => page.render())).toEqual(inChromium[name]);
});
