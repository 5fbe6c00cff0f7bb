// Inspection must not add work to a frame, nor do any of a frame's work for it, as by filling a cache or bringing layout up to date.
import { expect, test } from 'vitest';
import { ManualDriver } from '../../crates-ts/inspect/index.ts';
import { find, open } from '../support/pages.ts';
import { attach, workIn } from './session.ts';

const rows = Array.from({ length: 72 }, (_, index) => `<li id=r${index}>Row <a href=#>${index}</a> <input type=checkbox></li>`).join('');
const MARKUP = `<style>
  #list { height: 200px; overflow: auto; container-type: inline-size } h2 { position: sticky; top: 0; margin: 0 }
  li:nth-child(odd) { background: #eee } li:hover, li:has(:checked) { padding: 2px } li::after { content: counter(list-item) }
  @container (width < 500px) { a { font-size: 2ch } } .off { display: none } .off b { width: 9ex; background: url(missing.png) }
  h2 { animation: fade 1s infinite } @keyframes fade { to { opacity: 0 } } li { transition: padding 1s }
</style><div id=list><h2>Head</h2><ul>${rows}</ul></div><form><label>Name <input id=name></label><select><option>a</select></form>
<svg width=40 height=40><circle r=9 /><text y=30>svg</text></svg><div class=off><b>later words</b></div><p style="margin-top: 900px">far</p>`;

const STEPS = [
  (page) => page.mouse.move(60, 70),
  (page) => page.mouse.wheel(0, 300),
  (page) => find(page, '#r70').getBoundingClientRect(),
  (page) => find(page, '#r3').remove(),
  (page) => find(page, '#r40 input').click(),
  (page) => find(page, '#list').scrollHeight + page.document.documentElement.scrollHeight,
  (page) => page.clock.advance(100),
  (page) => find(page, '#name').focus(),
  (page) => page.keyboard.type('new words'),
  (page) => find(page, 'ul').insertAdjacentHTML('beforeend', '<li>fresh <a href=#>row</a></li>'),
  (page) => find(page, '.off').classList.remove('off'),
  (page) => page.resize(400, 500),
  (page) => find(page, 'p').scrollIntoView(),
];

async function lookEverywhere(run) {
  for (const name of ['dom_tree', 'snapshot', 'get_diagnostics', 'get_text_content']) {
    for (let offset = 0; offset !== undefined;) offset = (await run(name, { offset })).next_offset;
  }
  await run('query_selector', { selector: 'li:nth-child(3n):has(a)' });
  await run('get_text_content', { rendered: true });
  await run('screenshot', { tint_damage: true });
  await run('screenshot', { selector: 'body' });
  for (const selector of ['html', '#list', 'h2', '#r70', 'li:last-child a', '#name', 'select', 'svg text', 'b', 'p']) {
    await run('get_node', { selector });
    await run('get_computed_styles', { selector, properties: ['width', 'margin', 'transform', 'top', 'font'] });
    await run('get_computed_styles', { selector, pseudo: 'after' });
  }
}

async function framesOf(around) {
  const page = await open(MARKUP);
  // It draws nothing by itself, so that the page is also inspected with changes pending.
  const driver = Object.assign(new ManualDriver(page), { settle: async () => {} });
  const { run } = await attach(page, driver);
  const frames = [];
  for (const step of STEPS) {
    await around(page, run);
    step(page);
    await around(page, run);
    frames.push(workIn(page.render().toJSON()));
  }
  return frames;
}

test('every frame counts the same whether or not the page is inspected before it and in the midst of it', async () => {
  const undisturbed = await framesOf(() => {});
  expect(undisturbed.every((frame) => Object.keys(frame).length > 0)).toBe(true);
  expect(await framesOf(async (page, run) => {
    const state = () => [page.perf.frames, page.needsFrame, page.perf.total().toJSON()];
    const before = state();
    await lookEverywhere(run);
    expect(state()).toEqual(before);
  })).toEqual(undisturbed);
});

test('positive control: the same reads by a script do move work', async () => {
  const read = (page) => [...page.document.querySelectorAll('*')].map((element) => element.getBoundingClientRect());
  expect(await framesOf((page) => page.perf.uncounted(() => read(page)))).not.toEqual(await framesOf(() => {}));
});
