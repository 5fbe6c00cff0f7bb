import { expect, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';

/**
 * Runs each script on a page with that body. The expected values are what Chromium gives.
 * A script gets the elements by id, with `document`, `window` and `thrown`, which gives the name of what a function throws.
 */
export function domCases(cases) {
  test.each(cases)('%s', async (_name, body, script, expected) => {
    const page = await openPage({ html: `<!doctype html><body>${body}`, pixels: false });
    const { document, window } = page;
    const byId = Object.fromEntries([...document.querySelectorAll('[id]')].map((element) => [element.id, element]));
    expect(await script({ ...byId, document, window, thrown })).toEqual(expected);
    page.close();
  });
}

function thrown(work) {
  try {
    work();
    return null;
  } catch (error) {
    return error.name;
  }
}
