// Whatever random changes remove from a document, the page lets go of.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { isCollected } from '../support/garbage.ts';
import { fuzzParameters } from '../support/fuzz.ts';
import { MIXES, scenarios } from './generator.ts';

/** A collection takes far longer than a scenario, so one serves many. */
const BATCH = 20;
/** An editor's history holds what it can bring back, and a dialog or a popover the element that it will return the focus to. */
const KEEPS_NODES = '[contenteditable], dialog[open], :popover-open';

function removedBy(page, apply, { frames }, victim) {
  const seen = new Set();
  let mayKeepNodes = false;
  const note = () => {
    for (const element of page.document.querySelectorAll('*')) seen.add(element);
    mayKeepNodes ||= page.document.querySelector(KEEPS_NODES) !== null;
  };
  note();
  page.render();
  for (const changes of frames) {
    for (const change of changes) {
      apply(page, change);
      note();
    }
    page.render();
  }
  // A held button and an animation that has yet to finish still have events for their elements.
  page.mouse.up();
  page.clock.advance(5000);
  const elements = page.document.body.querySelectorAll('*');
  elements[victim % elements.length]?.remove();
  page.render();
  return mayKeepNodes ? [] : [...seen].filter((element) => !element.isConnected).map((element) => new WeakRef(element));
}

/** The cases that leave a removed element alive. */
async function leaking(cases, apply) {
  const runs = [];
  for (const each of cases) {
    const [{ css, body, scale }] = each;
    const page = await openPage({ html: `<!doctype html><style>${css}</style><body>${body}`, width: 200, height: 160, scale });
    runs.push({ each, page, removed: removedBy(page, apply, ...each) });
  }
  await isCollected(...runs.flatMap(({ removed }) => removed));
  const found = runs.filter(({ removed }) => removed.some((reference) => reference.deref())).map(({ each }) => each);
  for (const { page } of runs) page.close();
  return found;
}

test.each(MIXES)('after random changes, removed elements are collected: %s', { timeout: 3_600_000 }, async (_name, mix) => {
  const { scenario, apply } = scenarios(mix);
  const cases = fc.tuple(scenario, fc.nat(999));
  const parameters = fuzzParameters(BATCH);
  const samples = fc.sample(cases, parameters);
  const property = fc.asyncProperty(cases, async (each) => void expect(await leaking([each], apply)).toHaveLength(0));
  for (let start = 0; start < samples.length; start += BATCH) {
    const found = await leaking(samples.slice(start, start + BATCH), apply);
    // Run again alone, by its place in the seed's sequence, a failure is shrunk.
    if (found.length > 0) await fc.assert(property, { ...parameters, path: String(samples.indexOf(found[0])), numRuns: 1 });
    expect(found).toEqual([]);
  }
});
