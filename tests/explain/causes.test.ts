import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatExplanation, tintDamage } from '../../crates-ts/node/api.ts';
import { openPage } from '../../crates-ts/testing/index.ts';
import { batch, effect, For, h, memo, mount, signal } from '../../crates-ts/ui/index.ts';
import { folderWith } from '../platform/scratch.ts';
import { find, open, rendered } from '../support/pages.ts';
import { expectSums, sumOf, workOf } from './sums.ts';

const FILE = 'tests/explain/causes.test.ts';
const LINES = readFileSync(FILE, 'utf8').split('\n');
/** The place of the line that ends in this comment. */
const at = (label) => ({ file: FILE, line: LINES.findIndex((line) => line.endsWith(`// ${label}`)) + 1 });

const ROWS = `<style>
ul { margin: 0; padding: 0; width: 300px }
.row { display: block; height: 20px; background: silver }
.row:hover { background: gold }
.dense .row { padding: 0 }
.red { color: red }
[hidden].row { display: none }
.new::before { content: '*' }
.themed { --ink: blue } b { color: var(--ink) }
</style><ul id=orders>${'<li class=row>An <b>order</b></li>'.repeat(20)}</ul><input>`;

async function explaining(markup = ROWS) {
  const page = await rendered(markup);
  page.explain();
  return page;
}

function explained(page) {
  const frame = page.render();
  expectSums(frame);
  return frame.explanation;
}

const row = (page, index) => page.document.querySelectorAll('li')[index];
const causeOf = ({ causes }, kind) => causes.find((cause) => cause.kind === kind);

test('a class is traced to its line, its rule and its waste', async () => {
  const folder = folderWith({
    'theme.css': '.row { height: 20px; padding: 2px }\n\n.dense .row { padding: 1px }\n.row.fixed { padding: 2px !important }',
    'page.html': `<!doctype html><link rel=stylesheet href=theme.css><ul id=orders>${'<li class=row>a'.repeat(7)}${'<li class="row fixed">a'.repeat(3)}`,
  });
  const page = await openPage({ file: join(folder, 'page.html') });
  onTestFinished(() => page.close());
  page.render();
  page.explain();
  find(page, 'ul').classList.add('dense'); // dense
  const frame = page.render();
  expect(formatExplanation(frame.explanation).split('\n')).toEqual([
    `class "dense" added to ul#orders (${FILE}:${at('dense').line})`,
    `  rule ".dense .row" (theme.css:3) changed padding: 7 elements cascaded, ${frame.get('boxes_laid_out')} boxes laid out, `
      + `${frame.get('repainted_px').toLocaleString('en-US')} px`,
    '  the rest: 3 elements cascaded',
    '  wasted: 3 of the 10 came out unchanged',
  ]);
  find(page, 'ul').classList.remove('dense');
  expect(explained(page).causes[0].effects[0].rules).toEqual([
    { name: 'rule ".dense .row"', source: { file: 'theme.css', line: 3 }, applies: false, properties: ['padding'] },
  ]);
});

test.each([
  ['class', 'class "red" added to li.row', 'rule ".red" color', (page) => row(page, 2).classList.add('red')],
  ['class', 'class "new" added to li.row', 'rule ".new::before" content', (page) => row(page, 2).classList.add('new')],
  ['class', 'class "themed" added to ul#orders', 'rule ".themed" --ink', (page) => find(page, 'ul').classList.add('themed')],
  ['attribute', 'attribute "hidden" set on li.row', 'rule "[hidden].row" display', (page) => row(page, 2).setAttribute('hidden', '')],
  ['inline-style', 'inline style set on li.row', 'inline style height', (page) => (row(page, 2).style.height = '30px')],
  ['inline-style', 'inline style set on body', 'inline style background-color', (page) => (page.document.body.style.background = 'pink')],
  ['state', ':hover began on li.row', 'rule ".row:hover" background-color', (page) => page.mouse.move(200, 30)],
  ['text', 'text of li.row changed', '', (page) => (row(page, 2).firstChild.data = 'Another ')],
  ['insertion', 'p inserted into ul#orders', '', (page) => row(page, 2).after(Object.assign(page.document.createElement('p'), { textContent: 'x' }))],
  ['removal', 'li.row removed from ul#orders', '', (page) => row(page, 2).remove()],
  ['value', 'value of input changed', '', (page) => (find(page, 'input').value = 'typed')],
  ['sheet', 'sheet <style> changed', 'rule "b" font-size', (page) => (find(page, 'body style').firstChild.data += 'b { font-size: 9px }')],
  ['environment', 'viewport resized to 250x600', '', (page) => page.resize(250, 600)],
  ['repaint', 'markSceneDirty() called', '', (page) => page.markSceneDirty()],
])('%s: all the work goes to "%s"', async (kind, summary, rule, change) => {
  const page = await explaining();
  change(page);
  const frame = page.render();
  expectSums(frame);
  const [cause] = frame.explanation.causes;
  expect(cause).toMatchObject({ kind, summary });
  expect((cause.source ?? cause.triggers[0].source).file).toBe(FILE);
  expect(cause.effects.slice(0, 1).flatMap(({ rules }) => rules.map(({ name, properties }) => `${name} ${properties}`)).join()).toBe(rule);
  expect(frame.get('repainted_px')).toBeGreaterThan(0);
  for (const name of ['elements_cascaded', 'boxes_built', 'boxes_laid_out', 'words_shaped', 'repainted_px', 'paint_nodes_visited']) {
    expect(cause.work[name] ?? 0, name).toBe(frame.get(name));
  }
});

test('changes in one frame each get the work that they cost alone', async () => {
  const changes = {
    class: (page) => row(page, 1).classList.add('red'),
    text: (page) => (row(page, 5).firstChild.data = 'Another '),
    'inline-style': (page) => (row(page, 9).style.background = 'red'),
    removal: (page) => row(page, 17).remove(),
  };
  const together = await explaining();
  for (const change of Object.values(changes)) change(together);
  const explanation = explained(together);
  for (const [kind, change] of Object.entries(changes)) {
    const alone = await explaining();
    change(alone);
    const frame = alone.render();
    for (const name of ['elements_cascaded', 'boxes_laid_out', 'words_shaped', 'repainted_px']) {
      expect(causeOf(explanation, kind).work[name] ?? 0, `${name} of ${kind}`).toBe(frame.get(name));
    }
  }
});

test('pixels that were moved go to what moved them, and not to a colour that changed among them', async () => {
  const page = await explaining();
  row(page, 10).style.height = '30px';
  row(page, 14).classList.add('red');
  const explanation = explained(page);
  const [colour, height] = ['class', 'inline-style'].map((kind) => causeOf(explanation, kind).work);
  expect([colour.repainted_px, colour.scrolled_px]).toEqual([undefined, undefined]);
  expect(height.repainted_px + height.scrolled_px).toBeGreaterThan(300 * 200);
});

test('a scroll has the pixels that it moved and exposed', async () => {
  const page = await explaining('<div style="height: 3000px; background: linear-gradient(red, blue)"></div>');
  page.mouse.wheel(0, 30);
  const frame = page.render();
  expect(causeOf(frame.explanation, 'scroll')).toMatchObject({
    summary: 'the document scrolled',
    triggers: [{ kind: 'input', summary: 'mouse wheel' }],
    work: { scrolled_px: 800 * 570, repainted_px: frame.get('repainted_px') },
  });
});

test('forced layouts are added up by their read and its line', async () => {
  const page = await explaining();
  for (const each of page.document.querySelectorAll('li')) {
    each.style.height = '10px'; // write
    void each.offsetHeight; // read
  }
  row(page, 0).remove();
  row(page, 0).getBoundingClientRect(); // measure
  const text = formatExplanation(explained(page));
  expect(text).toContain(`inline style set on li.row and 19 like it (${FILE}:${at('write').line})`);
  expect(text).toContain(`forced layout x20: offsetHeight read after a write (${FILE}:${at('read').line})`);
  expect(text).toContain(`forced layout x1: getBoundingClientRect() called after a write (${FILE}:${at('measure').line})`);
});

test('a transition starts with its rule, and its later frames are its own', async () => {
  const page = await explaining('<style>p { height: 20px; background: red; transition: opacity 1s } .faint { opacity: 0.2 }</style><p>');
  find(page, 'p').classList.add('faint');
  expect(explained(page).causes[0].effects[0].rules).toMatchObject([{ name: 'rule ".faint"', properties: ['opacity'] }]);
  page.clock.advance(500);
  const frame = page.render();
  expectSums(frame);
  expect(frame.explanation.causes[0]).toMatchObject({
    kind: 'animation',
    summary: 'transition of opacity running on p.faint',
    work: { elements_cascaded: 1, animations_ticked: 1, repainted_px: frame.get('repainted_px') },
  });
});

describe('what is behind a change', () => {
  test('a signal, the event that wrote it and the input that sent that', async () => {
    const page = await open('');
    const count = signal(0, 'count');
    const increment = () => count.update((value) => value + 1); // increment
    mount(page, () => {
      const doubled = memo(() => count() * 2);
      return h('p', { id: 'total', style: 'margin: 0', onClick: increment }, doubled);
    });
    page.render();
    page.explain();
    page.mouse.click(3, 3); // click
    const explanation = explained(page);
    expect(causeOf(explanation, 'text')).toMatchObject({
      summary: 'text of p#total changed',
      source: null,
      triggers: [
        { kind: 'signal', summary: 'signal "count" written', source: at('increment') },
        { kind: 'event', summary: '"click" event on p#total', source: null },
        { kind: 'input', summary: 'mouse up', source: at('click') },
      ],
    });
    expect(causeOf(explanation, 'signal').work).toEqual({ signal_notifies: 1, memo_runs: 1, effect_runs: 1 });
  });

  test('each of two signals in a batch has its own effects', async () => {
    const page = await open('');
    const [items, title] = [signal(['a'], 'items'), signal('', 'title')];
    mount(page, () => {
      effect(() => page.document.body.setAttribute('style', `color: ${title()}`)); // effect
      return h(For, { each: items }, (item) => h('p', null, item));
    });
    page.render();
    page.explain();
    batch(() => {
      items.set(['a', 'b']);
      title.set('red');
    });
    const explanation = explained(page);
    expect(causeOf(explanation, 'insertion').triggers.map(({ summary }) => summary)).toEqual(['signal "items" written']);
    expect(causeOf(explanation, 'inline-style')).toMatchObject({ source: at('effect'), triggers: [{ summary: 'signal "title" written' }] });
  });

  test('a signal with no name, by the line that made it, and a sheet that a program added, by its comment', async () => {
    const page = await explaining('');
    let isOn;
    mount(page, () => {
      isOn = signal(false); // made
      return [h('style', null, '\n.on { color: red }\n/*# sourceURL=app.css */'), h('p', { class: () => (isOn() ? 'on' : '') }, 'x')];
    });
    page.render();
    isOn.set(true);
    expect(causeOf(explained(page), 'class')).toMatchObject({
      triggers: [{ summary: `the signal of ${FILE}:${at('made').line} written` }],
      effects: [{ rules: [{ source: { file: 'app.css', line: 2 } }] }],
    });
  });

  test('a timer', async () => {
    const page = await explaining();
    page.window.setTimeout(() => row(page, 0).remove(), 10); // timer
    page.clock.advance(10);
    expect(causeOf(explained(page), 'removal')).toMatchObject({ source: at('timer'), triggers: [{ summary: 'a timer' }] });
  });
});

test.each([
  ['resize', (page) => page.resize(801, 600)],
  ['theme', (page) => page.setColorScheme('dark')],
  ['invalidated', (page) => page.invalidate()],
  ['region_too_large', (page) => (page.document.body.style.background = 'red')],
  [null, (page) => row(page, 0).classList.add('red')],
])('the reason for a full repaint: %s', async (reason, change) => {
  const page = await explaining();
  change(page);
  const explanation = explained(page);
  expect(explanation.fullRepaint).toBe(reason);
  expect(formatExplanation(explanation).includes(`full repaint (${reason}): `)).toBe(reason !== null);
});

describe('switching', () => {
  test('the first frame is the load, an idle one has no cause, and with explaining off there is no explanation', async () => {
    const page = await open(ROWS);
    const observers = [...page.document.observers];
    page.explain();
    page.explain();
    expect(explained(page).causes.map(({ summary }) => summary)).toEqual(['the document was loaded', 'once for the frame']);
    expect(formatExplanation(explained(page))).toBe('no work');
    expect(page.explanations).toHaveLength(1);
    page.explain(false);
    row(page, 0).remove();
    expect(page.render().explanation).toBeNull();
    expect(page.document.observers).toEqual(observers);
  });

  test('work that was waiting is named as such, even when a listener switches it on', async () => {
    const page = await rendered(ROWS);
    row(page, 0).remove();
    page.document.addEventListener('mousemove', () => page.explain());
    page.mouse.move(5, 5);
    expect(explained(page).causes[0]).toMatchObject({ kind: 'earlier', summary: 'what happened before explaining began' });
  });

  test('a reset, a frame within a listener and a listener that throws leave the sums right', async () => {
    const page = await explaining();
    page.document.services = { ...page.document.services, reportError: () => {} };
    row(page, 0).classList.add('red');
    page.perf.reset();
    expect(explained(page).causes[0].kind).toBe('class');
    page.document.addEventListener('mousemove', () => {
      row(page, 3).remove();
      page.render();
      row(page, 4).remove();
      throw new Error('a fault');
    });
    page.perf.reset();
    page.mouse.move(5, 50);
    explained(page);
    expect(page.explanations).toHaveLength(2);
    expect(sumOf(page.explanations.flatMap(({ causes }) => causes))).toEqual(workOf(page.perf.total()));
  });
});

test('memory is bounded: causes in a frame, and frames kept', async () => {
  const page = await explaining();
  for (let index = 0; index < 1000; index++) row(page, 0).setAttribute(index % 2 ? 'style' : `data-${index}`, `width: ${index}px`);
  for (let index = 0; index < 400; index++) page.document.body.append(Object.assign(page.document.createElement('i'), { className: `c${index}` }));
  const { causes } = explained(page);
  expect(causes.length).toBeLessThan(270);
  expect(causes.find(({ summary }) => summary === 'changes after the first 256 kinds').work.elements_cascaded).toBe(400);
  for (let index = 0; index < 100; index++) {
    row(page, 0).classList.toggle('red');
    page.render();
  }
  expect(page.explanations).toHaveLength(64);
});

test("a page's own text stays text, and values are left out", async () => {
  const page = await explaining();
  row(page, 0).id = 'a\u001b[2J\n%';
  row(page, 0).classList.add('red', '50%');
  page.render();
  find(page, 'input').value = 'hunter2';
  find(page, 'input').setAttribute('value', 'hunter2');
  page.render();
  expect(formatExplanation(page.explanations[0])).toContain('class "red 50%" added to li#a\\u{1b}[2J\\u{a}%.row');
  expect(JSON.stringify(page.explanations)).not.toContain('hunter2');
});

test('tintDamage tints and outlines the damage, on a copy', async () => {
  const page = await explaining('<div style="width: 10px; height: 10px"></div>');
  find(page, 'div').style.background = 'black';
  const { damage } = explained(page);
  expect(damage).toEqual(page.damage);
  const pixels = page.pixels();
  const colorIn = ({ width, data }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
  const tinted = tintDamage(pixels, [...damage, { x: 790, y: 590, width: 50, height: 50 }]);
  expect([[0, 0], [5, 5], [50, 50], [799, 599]].map(([x, y]) => colorIn(tinted, x, y))).toEqual([
    [255, 0, 128, 255], [64, 0, 32, 255], [255, 255, 255, 255], [255, 191, 223, 255],
  ]);
  expect(colorIn(pixels, 5, 5)).toEqual([0, 0, 0, 255]);
});
