import { describe, expect, test } from 'vitest';
import { find } from '../support/pages.ts';
import { inspected } from './session.ts';

const withoutPlaces = (text) => text.replace(/ \[ref=.*/g, '');

describe('snapshot', () => {
  test.each([
    ['<h2>Title <b>here</b></h2><p>One <em>two</em><br>three</p>', 'heading "Title here" level=2\nparagraph\n  text "One two"\n  text "three"'],
    ['<label>Name <input value=Ada required></label>', 'text "Name"\ntextbox "Name" value="Ada"'],
    ['<label for=a>Agree</label><input id=a type=checkbox checked disabled>', 'text "Agree"\ncheckbox "Agree" checked disabled'],
    ['<input type=password value=secret placeholder=Password>', 'textbox "Password" value="••••••"'],
    ['<button aria-label=Close aria-pressed=true><svg><text>x</text></svg></button>', 'button "Close" pressed'],
    ['<style>a::before{content:"Go"}</style><a href=#>home</a>', 'link "Go home"'],
    ['<select title=Size><option>S<option selected>M</select>', 'combobox "Size" value="M"\n  option "S"\n  option "M" selected'],
    ['<ul><li>a<li hidden>b<li aria-hidden=true>c</ul>', 'list\n  listitem\n    text "a"'],
    ['<div style="visibility:hidden">a<button>b</button><i style="visibility:visible">c</i></div>', 'text "c"'],
    ['<details><summary>More</summary>secret</details>', 'group\n  button "More"'],
    ['<details open><summary>More</summary>told</details>', 'group\n  button "More" expanded\n  text "told"'],
    ['<section>a</section><section aria-label=B><header>h</header></section>', 'text "a"\nregion "B"\n  text "h"'],
    ['<table><tr><th scope=row>A<td><a href=#>b</a></table>', 'table\n  row "A b"\n    rowheader "A"\n    cell "b"\n      link "b"'],
    ['<img alt="" src="data:,"><img alt=Logo src="data:,"><div inert><button>x</button></div>', 'img "Logo"'],
    ['<div contenteditable aria-label=Note>hi</div><progress value=0.5></progress>', 'textbox "Note"\n  text "hi"\nprogressbar value="0.5"'],
  ])('%s', async (markup, expected) => {
    const { text } = await inspected(markup);
    expect(withoutPlaces(await text('snapshot'))).toBe(expected);
  });

  test('gives boxes, follows slots, and keeps to a modal dialog', async () => {
    const { page, text } = await inspected('<div id=host><button style="all:unset;display:block;width:50px;height:20px">in</button></div><dialog>d</dialog>');
    find(page, '#host').attachShadow({ mode: 'closed' }).innerHTML = '<nav style="padding:5px"><slot></slot></nav>';
    expect(await text('snapshot')).toBe('navigation [ref=1] 0,0 800x30\n  button "in" [ref=2] 5,5 50x20');
    find(page, 'dialog').showModal();
    expect(withoutPlaces(await text('snapshot'))).toBe('dialog focused\n  text "d"');
  });
});

test('dom_tree, query_selector, get_node and get_text_content agree on refs', async () => {
  const { page, run, text } = await inspected(
    '<!doctype html><body style="margin:0">\n<div id=a class="b c" data-n=1 style="height:20px;overflow:auto">x<p style="margin:0;height:90px">y</p></div><i hidden>z</i>',
  );
  expect((await text('dom_tree', { depth: 1 })).split('\n')).toEqual([
    'body style="margin:0" [ref=1] 0,0 800x20',
    '  div#a.b.c data-n="1" style="height:20px;overflow:auto" "x" [ref=2] 0,0 800x20 (+1 children)',
    '  i hidden "z" [ref=3] no box',
  ]);
  const box = { x: 0, y: 0, width: 800, height: 20 };
  expect(await run('query_selector', { selector: '.b' })).toEqual({ matches: [{ ref: 2, element: 'div#a.b.c', text: 'xy', box }], total: 1 });
  expect(await run('query_selector', { selector: 'table' })).toEqual({ matches: [], total: 0 });
  expect(await run('get_node', { ref: 2 })).toMatchObject({
    tag: 'div', box, scroll: { x: 0, y: 0, width: 800, height: 110 }, parent: { ref: 1 }, children: 1, line: 2, attributes: { id: 'a', 'data-n': '1' },
  });
  expect((await run('get_text_content')).text).toBe('\nxyz');
  expect((await run('get_text_content', { rendered: true })).text).toBe('x\n\ny');
  expect((await run('get_text_content', { ref: 2, attribute: 'class' })).text).toBe('b c');
  find(page, '#a').remove();
  await expect(run('get_node', { ref: 2 })).rejects.toThrow(/left the document: get a new ref/);
});

describe('a reply stays under 8 KB, and its pages add up', () => {
  const long = '"é😀\\'.repeat(3000);
  const names = Array.from({ length: 300 }, (_, index) => `n${index}`);
  const rows = names.map((name) => `<button class="${name}" title='${long.slice(0, 500)}' style="${name}:0">${long.slice(0, 500)}</button>`);
  const markup = `<div id=a ${names.map((name) => `${name}='${long.slice(0, 300)}'`).join(' ')}>${rows.join('')}</div>`
    + `<p style='${names.map((name) => `--${name}:${'x'.repeat(300)}`).join(';')}'></p><pre hidden>${long}</pre>`;

  test.each([
    ['dom_tree', {}, 'nodes', 304],
    ['snapshot', {}, 'nodes', 301],
    ['query_selector', { selector: 'button' }, 'matches', 300],
    ['get_node', { selector: '#a' }, 'attributes', 301],
    ['get_computed_styles', { selector: 'p' }, 'styles', 301],
    ['get_diagnostics', {}, 'diagnostics', undefined],
    ['get_text_content', { selector: 'pre' }, 'text', long.length],
  ])('%s', async (name, args, field, expected) => {
    const { page, run } = await inspected(markup);
    const total = expected ?? page.diagnostics.length;
    const parts = [];
    for (let offset = 0; offset !== undefined;) {
      const reply = await run(name, { ...args, offset });
      expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThan(8192);
      expect(reply.total).toBe(total);
      parts.push(reply[field]);
      offset = reply.next_offset;
      if (offset) expect(reply.more).toContain(`offset: ${offset}`);
    }
    expect(parts.length).toBeGreaterThan(1);
    if (field === 'text') expect([parts.join(''), parts.every((part) => part.isWellFormed())]).toEqual([long, true]);
    else expect(parts.flatMap(Object.keys)).toHaveLength(total);
  });
});
