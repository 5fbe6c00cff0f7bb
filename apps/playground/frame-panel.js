import { COUNTER_TABLE, formatExplanation } from 'rinch-ts/web';

const FRAMES_KEPT = 40;

const byId = (id) => document.getElementById(id);
const numeral = (count) => count.toLocaleString('en');

/** Strings among the children become text, so nothing that the user wrote is ever parsed here. */
function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function describeRepaint({ counts, explanation: { fullRepaint, damage } }) {
  if (fullRepaint) return `Repainted everything: ${fullRepaint.replaceAll('_', ' ')}`;
  if (damage.length === 0) return 'Repainted nothing';
  const share = ((100 * counts.repainted_px) / counts.surface_px).toFixed(1);
  return `Repainted ${share}% of the pixels, in ${damage.length} ${damage.length === 1 ? 'rectangle' : 'rectangles'}`;
}

function explanationLines(explanation) {
  return formatExplanation(explanation).split('\n').map((line) => element('p', { className: line.startsWith(' ') ? 'detail' : '' }, line));
}

function counterRows(counts) {
  return Object.entries(COUNTER_TABLE).flatMap(([stage, meanings]) => {
    const rows = Object.entries(meanings).filter(([name]) => counts[name] > 0)
      .map(([name, title]) => element('p', { title }, name, element('output', { name }, numeral(counts[name]))));
    return rows.length > 0 ? [element('h3', {}, stage), ...rows] : [];
  });
}

/** The recent frames, and the counters, damage and explanation of the latest or of one that is picked. */
export class FramePanel {
  #pinned = null;
  #latest = null;

  constructor() {
    byId('follow').addEventListener('click', () => this.#pin(null));
  }

  /** `scale` is the device pixels for each CSS pixel. */
  add(stats, scale) {
    if (!stats.explanation?.causes.length) return;
    const counts = stats.toJSON();
    const title = `Frame ${stats.explanation.frame}`;
    const bar = element('button', { title, onclick: () => this.#pin(frame) });
    const frame = (this.#latest = { counts, explanation: stats.explanation, scale, title, bar });
    // By the square root, so that small repaints can be seen beside full ones.
    bar.style.setProperty('--share', `${8 + 92 * Math.sqrt(counts.repainted_px / (counts.surface_px || 1))}%`);
    const history = byId('history');
    history.append(bar);
    if (history.childElementCount > FRAMES_KEPT) history.firstElementChild.remove();
    // The blink of a caret would hide each keystroke's frame before it could be read.
    const isCaretAlone = frame.explanation.causes.every(({ kind }) => kind === 'selection');
    if (!this.#pinned && !isCaretAlone) this.#show(frame);
  }

  clear() {
    this.#pinned = this.#latest = null;
    byId('history').replaceChildren();
  }

  #pin(frame) {
    this.#pinned = frame;
    this.#show(frame ?? this.#latest);
  }

  #show(frame) {
    const { counts, explanation, scale, title, bar } = frame;
    for (const each of byId('history').children) each.ariaPressed = String(each === bar);
    byId('follow').hidden = !this.#pinned;
    byId('frame-title').textContent = title;
    byId('repaint').textContent = describeRepaint(frame);
    byId('explanation').replaceChildren(...explanationLines(explanation));
    byId('counters').replaceChildren(...counterRows(counts));
    byId('damage').classList.toggle('pinned', this.#pinned !== null);
    byId('damage').replaceChildren(...explanation.damage.map(({ x, y, width, height }) => element('div', {
      style: `left: ${x / scale}px; top: ${y / scale}px; width: ${width / scale}px; height: ${height / scale}px`,
    })));
  }
}
