import { describe, expect, test } from 'vitest';
import { formatDiagnostic } from '../../diagnostics/index.ts';
import { open } from '../engine.fixture.ts';

const diagnosticsOf = (page) => page.host.diagnostics.list.map(formatDiagnostic);

describe('loading', () => {
  const files = { 'css/a.css': '@import "b.css" layer(b); p { order: 1 }', 'css/b.css': '#t { order: 2; flex-grow: 2 }' };

  test('an import resolves against its sheet, into its layer', () => {
    const page = open('<link rel=stylesheet href=css/a.css><p id=t>', { files });
    expect([page.value('p', 'order'), page.value('p', 'flex-grow')]).toEqual(['1', '2']);
  });

  test('one sheet can revert through two layers', () => {
    const css = '@layer low; @import "r.css" layer(a); @import "r.css" layer(b); @layer low { p { order: 1 } }';
    expect(open(`<style>${css}</style><p>`, { files: { 'r.css': 'p { order: revert-layer }' } }).value('p', 'order')).toBe('1');
  });

  test('sheets that arrive late are each applied', () => {
    const page = open('<link rel=stylesheet href=css/a.css><p id=t>', { files, holdsLoads: true });
    page.heldLoads.pop()();
    expect(page.engine.needsResolve).toBe(true);
    expect([page.value('p', 'order'), page.value('p', 'flex-grow')]).toEqual(['1', '0']);
    page.heldLoads.pop()();
    expect(page.value('p', 'flex-grow')).toBe('2');
  });

  test('a load for an address that has since changed is discarded', () => {
    const page = open('<link rel=stylesheet href=css/a.css><p id=t>', { files, holdsLoads: true });
    page.frame(() => page.find('link').setAttribute('href', 'css/b.css'));
    for (const finish of page.heldLoads.toReversed()) finish();
    expect(page.value('p', 'order')).toBe('2');
  });

  test('a new base URL loads them afresh', () => {
    const page = open('<base><link rel=stylesheet href=b.css><p id=t>', { files });
    page.find('base').setAttribute('href', 'css/');
    expect(page.value('p', 'order')).toBe('2');
  });

  test.each([
    ['rel="alternate stylesheet" title=x', '0'], ['rel=stylesheet disabled', '0'], ['rel=stylesheet type=text/less', '0'],
    ['rel=icon', '0'], ['rel=" STYLESHEET " media="(min-width: 1px)"', '2'],
  ])('<link %s>', (attributes, order) => {
    expect(open(`<link href=css/b.css ${attributes}><p id=t>`, { files }).value('p', 'order')).toBe(order);
  });

  test('the host hears of font faces only when they change', () => {
    const page = open('<style>@media (min-width: 700px) { @font-face { font-family: A; src: url(a.woff2) } }</style>');
    const { faces } = page.host;
    expect(faces).toMatchObject([{ family: 'A', sources: [{ url: 'https://example.test/a.woff2' }] }]);
    page.frame(() => page.document.body.insertAdjacentHTML('beforeend', '<style>p { order: 1 }</style>'));
    expect(page.host.faces).toBe(faces);
    page.engine.setEnvironment({ width: 600, height: 600, scale: 1, colorScheme: 'light' });
    expect(page.host.faces).toEqual([]);
  });
});

describe('diagnostics', () => {
  test('each names its file and line, once, whether or not its rule matches', () => {
    const files = { 'a.css': '@import "a.css";\r\n\r\n.nobody {\r\n  width: red }\r\np:nothing { }\r\n@nothing;' };
    const page = open('\n<style>\np { colr: red }</style><link rel=stylesheet href=a.css>\n<p style="top 0"><p>', { files });
    page.frame(() => page.engine.setEnvironment({ width: 800, height: 600, scale: 2, colorScheme: 'light' }));
    expect(diagnosticsOf(page)).toEqual([
      'page.html:3: ignored the unknown property "colr" [css-unknown-property]',
      'a.css:4: ignored the invalid or unsupported value in "width: red" [css-invalid-value]',
      'a.css:5: ignored the rule with the invalid selector "p:nothing" [css-invalid-selector]',
      'a.css:6: ignored the unknown at-rule "@nothing" [css-unknown-at-rule]',
      'a.css:1: ignored the import of a.css: it leads back to itself [css-import-cycle]',
      'page.html:4: ignored the malformed declaration "top 0" [css-syntax-error]',
    ]);
  });

  test('a second document hears the same of a sheet that the first has parsed', () => {
    const html = `<style>${'.filler { top: 0 }'.repeat(2000)} :nothing {} p { colr: red } b { colr: blue; tpo: 0 }</style>`;
    open(`${html}<p><b>`);
    expect(open(`${html}<p>`).host.diagnostics.list.map(({ message }) => message.split('"')[1])).toEqual([':nothing', 'colr']);
  });

  test('the place of a URL is noted, for a load that fails', () => {
    const { diagnostics } = open('<style>\np { background:\n url("a.png") }</style>').host;
    expect(diagnostics.placeOf('https://example.test/a.png')).toEqual({ file: 'page.html', line: 3 });
  });

  test('in a large sheet, a declaration is checked when it first applies', () => {
    const page = open(`<style>${'.filler { top: 0 }'.repeat(2000)} .late { colr: red }</style><p>`);
    expect(diagnosticsOf(page)).toEqual([]);
    page.frame(() => (page.find('p').className = 'late'));
    expect(diagnosticsOf(page)).toEqual(['page.html:1: ignored the unknown property "colr" [css-unknown-property]']);
  });

  test.each(['a {', '@media all {', ':is(', '(', '& & {'])('%s repeated 5,000 times is reported, and harms nothing before it',
    (opening) => {
    const page = open(`<style>p { order: 1 } ${opening.repeat(5000)}</style><p>`);
    expect(page.value('p', 'order')).toBe('1');
    expect(diagnosticsOf(page)).not.toEqual([]);
  });
});
