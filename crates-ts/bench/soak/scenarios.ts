import { type Element, openPage } from '../../node/index.ts';
import { color, drawing, font, picture, sheet, words } from './content.ts';

export interface Scenario {
  /** Enough for the caches to reach their bounds. */
  readonly warmUp: number;
  readonly steps: number;
  /** Gives the function that runs one step. */
  start(): Promise<(step: number) => Promise<void>>;
}

const SIZE = { width: 400, height: 300 };
const ROWS = 40;

async function renderPage(seed: number): Promise<void> {
  const files = new Map([
    ['/site.css', Buffer.from(sheet(seed))], ['/own.ttf', font(seed)],
    ['/photo.png', await picture(seed)], ['/logo.svg', Buffer.from(drawing(seed))],
  ]);
  const html = `<!doctype html><link rel=stylesheet href=site.css><h1>${words(seed, 3)}</h1>
    <section class=c${seed}-1><img src=photo.png><img src=logo.svg>${drawing(seed + 1)}<b id=b${seed}>${words(seed + 1, 4)}</b></section>
    <table><tr><td>${words(seed + 2, 2)}<td><input value=${seed} data-n${seed}></table>
    <x-${seed} style="margin: ${seed / 100}px">${words(seed + 3, 40)}`;
  const page = await openPage({ html, serve: (path) => files.get(path) ?? null, ...SIZE });
  page.document.querySelector(`#b${seed}`)?.getBoundingClientRect();
  await page.png();
  if (page.diagnostics.length > 0) throw new Error(page.diagnostics[0].message);
  page.close();
}

async function startChurn(): Promise<(step: number) => Promise<void>> {
  const html = `<!doctype html><style>p { display: flex; gap: 4px; margin: 0; transition: color 50ms } p:hover { color: red }
    b { border-radius: 5px } main { height: 150px; overflow: auto }</style><style></style>
    <input><main>${'<p><i></i><b></b>'.repeat(ROWS)}</main><aside></aside>`;
  const page = await openPage({ html, ...SIZE });
  const { document, mouse, keyboard } = page;
  const [list, aside, style] = ['main', 'aside', 'style + style'].map((selector) => document.querySelector(selector) as Element);
  const rowAt = (step: number): Element => list.children[step % ROWS];
  const changes: ((step: number) => unknown)[] = [
    (step) => ((rowAt(step).firstElementChild as Element).textContent = words(step, 5)),
    (step) => {
      list.firstElementChild?.remove();
      list.insertAdjacentHTML('beforeend', `<p id=r${step} class=k${step}><i>${words(step, 4)}</i><b>${step}</b>`);
      list.lastElementChild?.addEventListener('click', () => step);
    },
    (step) => rowAt(step).lastElementChild?.setAttribute('style', `background: ${color(step)}; padding: 0 ${(step % 1009) / 100}px`),
    (step) => mouse.move(20, 40 + (step % 130)),
    (step) => mouse.wheel(0, step % 2 === 0 ? 30 : -30),
    (step) => {
      mouse.click(20, 15);
      for (const key of ['Control+a', step % 2 === 0 ? 'a' : 'b']) keyboard.press(key);
    },
    (step) => step % 11 === 0 && (style.textContent = `.k${step - 5} { color: ${color(step)} }`),
    (step) => page.window.setTimeout(() => document.querySelector(`#r${step}`), 20),
    (step) => (aside.innerHTML = drawing(step, 110)),
  ];
  return async (step) => {
    changes[step % changes.length](step);
    page.clock.advance(16);
    page.render();
  };
}

export const SCENARIOS: Record<string, Scenario> = {
  pages: { warmUp: 1000, steps: 1000, start: async () => renderPage },
  frames: { warmUp: 40_000, steps: 100_000, start: startChurn },
};
