import { filterDescendants, parseDocument } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import { attachEngine } from '../../style/engine.fixture.ts';
import { pseudoStyleOf } from '../../style/index.ts';
import { GeneratedContent } from './index.ts';

/** A document whose generated text can be read, with no boxes. `prepare` may change it before it is first styled. */
export function openGenerated(html, prepare = () => {}) {
  const document = parseDocument(`<!doctype html>${html}`);
  const elements = () => filterDescendants(document.body, () => true);
  prepare({ document, elements });
  const { engine, host } = attachEngine(document);
  const generated = new GeneratedContent(document, document.perf);
  const ignore = () => {};
  /** The elements that have had a first style, as after a move. Their boxes are built anew, unasked. */
  const newlyStyled = new Set();
  host.styleChanged = (element, pseudo, old, next) => {
    if (!pseudo && !old) newlyStyled.add(element);
    generated.styleChanged(element, pseudo, old, next);
  };
  document.observers.push({
    childInserted: ignore, textChanged: ignore, stateChanged: ignore,
    childRemoved: (parent, child) => generated.childRemoved(parent, child),
    attributeChanged: (element, name) => generated.attributeChanged(element, name),
    flatChildrenChanged: (parent) => generated.flatChildrenChanged(parent),
  });

  function textOf(element, pseudo) {
    const style = pseudoStyleOf(element, pseudo);
    if (style === null) return '';
    if (pseudo !== 'marker') return generated.contentOf(element, pseudo, style).join('');
    const marker = generated.markerOf(element, pseudo, style);
    return marker?.parts?.join('') ?? marker?.shape ?? marker?.type ?? '';
  }

  function textsIn(element) {
    const inner = [...element.children].flatMap(textsIn);
    return [textOf(element, 'marker'), textOf(element, 'before'), ...inner, textOf(element, 'after')].filter(Boolean);
  }

  /** Makes a change. Gives the pseudo-elements that were reported, and the work that it took. */
  function update(change = ignore) {
    const reported = [];
    newlyStyled.clear();
    document.perf.endFrame();
    change();
    engine.resolve();
    generated.update((element, pseudo) => reported.push([element, pseudo]));
    return { reported, newlyStyled, visits: document.perf.endFrame().get(Counter.BoxNodesVisited) };
  }

  update();
  return {
    document, elements, update, textOf, styleOf: pseudoStyleOf,
    text: () => textsIn(document.documentElement).map((text) => text.trim()).join(' '),
  };
}
