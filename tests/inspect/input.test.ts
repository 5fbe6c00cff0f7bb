import { expect, test } from 'vitest';
import { describePng } from '../platform/scratch.ts';
import { find } from '../support/pages.ts';
import { inspected, workIn } from './session.ts';

function record(page, types) {
  const heard = [];
  for (const type of types) page.document.addEventListener(type, (event) => heard.push([type, event.target.id, event.shiftKey].join(' ')));
  return heard;
}

test('the pointer takes a point, a selector or a ref', async () => {
  const { page, run } = await inspected('<div id=a style="height:20px"></div><div id=b style="height:20px"></div>');
  const heard = record(page, ['click', 'dblclick', 'contextmenu']);
  expect(await run('click', { x: 5, y: 5 })).toMatchObject({ target: { ref: 1, element: 'div#a' } });
  expect(await run('right_click', { selector: '#b' })).toMatchObject({ at: { x: 400, y: 30 } });
  await run('click', { ref: 1, count: 2, modifiers: ['Shift'] });
  await run('mouse_move', { selector: '#b' });
  await run('mouse_down');
  await run('mouse_up');
  expect(heard).toEqual(['click a false', 'contextmenu b false', 'click a true', 'click a true', 'dblclick a true', 'click b false']);
});

test('it aims at what can be seen, and says what is in the way', async () => {
  const { page, run } = await inspected(
    '<div id=list style="height:30px;width:100px;overflow:auto"><p id=a style="margin:0;height:200px"></p><p id=b style="margin:0;height:10px"></div>'
    + '<p id=c style="height:9px"></p><p id=d hidden></p><div id=veil style="position:fixed;inset:30px 0 0"></div>',
  );
  expect(await run('click', { selector: '#a' })).toMatchObject({ at: { x: 50, y: 15 }, target: { element: 'p#a' } });
  await expect(run('click', { selector: '#b' })).rejects.toThrow(/p#b is out of view, at 0,200 100x10: call scroll with ref: 2/);
  await run('scroll', { ref: 2 });
  expect(find(page, '#list').scrollTop).toBe(180);
  expect(await run('click', { selector: '#b' })).toMatchObject({ target: { element: 'p#b' } });
  await run('scroll', { selector: '#list', delta_y: -50 });
  expect(find(page, '#list').scrollTop).toBe(130);
  expect((await run('click', { selector: '#c' })).warning).toMatch(/reached div#veil, and not p#c/);
  expect((await run('click', { x: 900, y: 5 })).warning).toMatch(/outside the viewport, which is 800x600/);
  await expect(run('click', { selector: '#d' })).rejects.toThrow(/hidden or has no size/);
});

test('keys go to the focus, and the caret does not blink while a client is attached', async () => {
  const { page, session, run } = await inspected('<input id=a>');
  expect(await run('click', { selector: 'input' })).toMatchObject({ target: { element: 'input#a' } });
  expect(await run('type_text', { text: 'héllo' })).toMatchObject({ target: { element: 'input#a' }, frames: 1 });
  await run('key_press', { key: 'Backspace' });
  expect((await run('get_text_content', { selector: 'input' })).text).toBe('héll');
  expect(await run('advance_clock', { ms: 600 })).toEqual({ now: 600, frames: 0, work: {} });
  await session.detach();
  expect(page.nextFrameAt).toBe(1000);
});

test('an input reports the cost that perf_stats totals', async () => {
  const { page, run } = await inspected('<style>p:hover{background:red}</style><p style="margin:0;height:10px">');
  page.window.setTimeout(() => find(page, 'p').remove(), 100);
  for (const [name, args, moved] of [
    ['mouse_move', { selector: 'p' }, 'elements_cascaded'],
    ['resize', { width: 300, height: 200 }, 'repaint_full_resize'],
    ['advance_clock', { ms: 100 }, 'timers_fired'],
  ]) {
    await run('perf_stats', { reset: true });
    const { frames, work } = await run(name, args);
    expect(await run('wait_frame')).toEqual({ frames: 1, idle: true });
    expect([frames, work[moved], work]).toEqual([1, 1, workIn((await run('perf_stats')).total)]);
  }
});

test('a screenshot paints what is pending, once, and can crop and tint', async () => {
  const { page, run } = await inspected('<p style="margin:0;width:30px;height:20px;background:blue"></p>', { scale: 2 });
  const shot = async (args) => describePng(Buffer.from((await run('screenshot', args)).png, 'base64'));
  find(page, 'p').style.background = 'lime';
  page.perf.reset();
  expect(await shot()).toEqual({ width: 1600, height: 1200, corner: [0, 255, 0, 255] });
  const painted = page.perf.total().toJSON();
  expect(painted).toMatchObject({ paint_frames: 1, repaint_partial: 1 });
  expect(await shot({ selector: 'p' })).toEqual({ width: 60, height: 40, corner: [0, 255, 0, 255] });
  expect((await shot({ tint_damage: true })).corner).not.toEqual([0, 255, 0, 255]);
  expect((await shot()).corner).toEqual([0, 255, 0, 255]);
  expect([page.perf.frames, page.perf.total().toJSON()]).toEqual([1, painted]);
});

test('perf_explain starts tracing, and the causes of a frame add up to it', async () => {
  const { page, run, text } = await inspected('<style>p:hover{padding:3px}</style><p>a</p>');
  expect(await text('perf_explain')).toMatch(/^Tracing is on/);
  await run('mouse_move', { selector: 'p' });
  expect(await text('perf_explain')).toMatch(/^frame 2\n[^]*rule "p:hover" \(<html>:1\) changed padding/);
  const sums = {};
  for (const { work } of (await run('perf_explain', { frame: 2 })).causes) {
    for (const [name, count] of Object.entries(work)) sums[name] = (sums[name] ?? 0) + count;
  }
  expect(sums).toEqual(workIn(page.perf.lastFrame().toJSON()));
  await expect(run('perf_explain', { frame: 9 })).rejects.toThrow(/frame 9 was not traced/);
  await run('perf_explain', { enable: false });
  expect(page.isExplaining).toBe(false);
});
