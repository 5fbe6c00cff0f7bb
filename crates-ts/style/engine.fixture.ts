import { Diagnostics } from '../diagnostics/index.ts';
import { PAGELESS_SERVICES, parseDocument } from '../dom/index.ts';
import { StyleEngine, serializeComputed } from './index.ts';

export const SCREEN = { width: 800, height: 600, scale: 1, colorScheme: 'light' };

/** An engine on a document, with a host that serves `files` and records what it is told. */
export function attachEngine(document, { files = {}, media = {}, holdsLoads = false } = {}) {
  const told = [];
  const heldLoads = [];
  const host = {
    diagnostics: new Diagnostics(),
    faces: [],
    xHeight: 0.5,
    describeUrl: (url) => url.replace('https://example.test/', ''),
    loadStyleSheet(url, _source, done) {
      const finish = () => done(files[host.describeUrl(url)] ?? null);
      if (holdsLoads) heldLoads.push(finish);
      else finish();
    },
    fontMetrics: ({ fontSize }) => ({ xHeight: fontSize * host.xHeight, capHeight: fontSize,
      lineHeight: fontSize }),
    advanceOf: () => null,
    fontFacesChanged: (faces) => (host.faces = faces),
    styleChanged: (element, pseudo, old, next, damage) => told.push({ element, pseudo, old, next, damage }),
  };
  const engine = new StyleEngine(document, host, { ...SCREEN, ...media });
  document.observers.push(engine);
  document.services = { ...PAGELESS_SERVICES, compileSelector: (text) => engine.compileSelector(text) };
  const find = (target) => (typeof target === 'string' ? document.querySelector(target) : target);
  return {
    document, engine, host, told, heldLoads, find,
    /** Makes a change and resolves it. Gives the counters that moved. */
    frame(change = () => {}) {
      document.perf.endFrame();
      told.length = 0;
      change();
      engine.resolve();
      return Object.fromEntries(Object.entries(document.perf.endFrame().toJSON()).filter(([, count]) => count !== 0));
    },
    value(target, name, pseudo = null) {
      engine.resolve();
      if (name.startsWith('--')) return engine.customPropertyValue(find(target), name, pseudo);
      return serializeComputed(engine.computedStyleFor(find(target), pseudo), name);
    },
  };
}

export function open(html, options = {}) {
  const page = attachEngine(parseDocument(`${options.quirks ? '' : '<!doctype html>'}${html}`, { url: 'https://example.test/page.html' }),
    options);
  page.engine.resolve();
  return page;
}
