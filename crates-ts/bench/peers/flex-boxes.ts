// 10,000 flex boxes with no text, in this engine and in Yoga. Each builds the tree from JavaScript and reads every box back.
import Yoga, { Edge, FlexDirection, type Node as YogaNode } from 'yoga-layout';
import type { Element, HTMLElement } from '../../dom/index.ts';
import { openPage } from '../../node/index.ts';
import type { Table } from '../frames/report.ts';
import { type PeerOptions, figure, speedUp, timeOf, warmMedian } from './figures.ts';

const ROWS = 2500;
const WIDTH = 800;
const CHANGED_ROW = 5;
const CHANGES = 200;
const WARM_UP_MILLISECONDS = 1000;
const CSS = `body { margin: 0 } div { display: flex } #column { flex-direction: column; width: ${WIDTH}px } .row { padding: 4px }
  .icon { width: 16px; height: 16px } .label { flex-grow: 1; margin: 0 8px } .chip { width: 48px; height: 18px }`;

/** A column of rows, each with an icon, a label that grows and a chip. */
interface Engine {
  /** Builds the boxes and lays them out. */
  build(): void;
  /** The sum of every box's place and size. */
  read(): number;
  /** Gives one chip a width and lays out. The result is the width left to the label beside it. */
  change(width: number): number;
  close(): void;
}

async function openOurs(): Promise<Engine> {
  const page = await openPage({ html: `<!doctype html><style>${CSS}</style><div id="column">`, pixels: false, systemFonts: false });
  const column = page.document.getElementById('column') as Element;
  const leaves: HTMLElement[] = [];
  const rows: HTMLElement[] = [];
  const add = (parent: Element, className: string): HTMLElement =>
    parent.appendChild(Object.assign(page.document.createElement('div'), { className }) as HTMLElement);
  return {
    build() {
      for (let index = 0; index < ROWS; index++) {
        const row = add(column, 'row');
        rows.push(row);
        leaves.push(add(row, 'icon'), add(row, 'label'), add(row, 'chip'));
      }
      page.render();
    },
    read: () => [...rows, ...leaves].reduce((sum, box) => sum + sumOf(box.getBoundingClientRect()), 0),
    change(width) {
      leaves[3 * CHANGED_ROW + 2].style.setProperty('width', `${width}px`);
      return leaves[3 * CHANGED_ROW + 1].getBoundingClientRect().width;
    },
    close: () => page.close(),
  };
}

function openYoga(): Engine {
  const column = Yoga.Node.create();
  const rows: YogaNode[][] = [];
  const add = (parent: YogaNode, index: number): YogaNode => {
    const node = Yoga.Node.create();
    parent.insertChild(node, index);
    return node;
  };
  return {
    build() {
      for (let index = 0; index < ROWS; index++) {
        const row = add(column, index);
        const [icon, label, chip] = [add(row, 0), add(row, 1), add(row, 2)];
        row.setFlexDirection(FlexDirection.Row);
        row.setPadding(Edge.All, 4);
        icon.setWidth(16);
        icon.setHeight(16);
        label.setFlexGrow(1);
        label.setMargin(Edge.Horizontal, 8);
        chip.setWidth(48);
        chip.setHeight(18);
        rows.push([row, icon, label, chip]);
      }
      column.calculateLayout(WIDTH, undefined);
    },
    read: () => rows.reduce((sum, nodes) => {
      const boxes = nodes.map((node) => node.getComputedLayout());
      // Yoga's places are relative to the parent.
      return boxes.reduce((inner, box) => inner + sumOf(box), sum + 3 * boxes[0].top);
    }, 0),
    change(width) {
      rows[CHANGED_ROW][3].setWidth(width);
      column.calculateLayout(WIDTH, undefined);
      return rows[CHANGED_ROW][2].getComputedWidth();
    },
    close: () => column.freeRecursive(),
  };
}

const sumOf = (box: Record<'left' | 'top' | 'width' | 'height', number>): number => box.left + box.top + box.width + box.height;

async function measure(open: () => Engine | Promise<Engine>, runs: number): Promise<{ full: number; leaf: number; answers: string }> {
  let [sum, width] = [0, 0];
  const full = await warmMedian(5, 3 * runs, async () => {
    const engine = await open();
    const time = await timeOf(() => {
      engine.build();
      sum = engine.read();
    });
    engine.close();
    return time;
  });
  const engine = await open();
  engine.build();
  for (let turn = 0, end = performance.now() + WARM_UP_MILLISECONDS; performance.now() < end; ) engine.change(51 + (turn++ % CHANGES));
  const leaf = await warmMedian(0, CHANGES, (turn) => timeOf(() => (width = engine.change(50 + turn))));
  engine.close();
  return { full, leaf, answers: `${sum} and ${width}` };
}

export async function benchFlexBoxes({ runs }: PeerOptions): Promise<Table> {
  const [ours, yoga] = [await measure(openOurs, runs), await measure(openYoga, runs)];
  if (ours.answers !== yoga.answers) throw new Error(`the layouts differ: ${ours.answers} against Yoga's ${yoga.answers}`);
  const row = (work: 'full' | 'leaf'): Table['rows'][string] =>
    ({ rinch: figure(ours[work]), Yoga: figure(yoga[work]), 'speed-up': speedUp(ours[work], yoga[work]) });
  return {
    note: `Median milliseconds for ${4 * ROWS} flex boxes. Ours include the DOM and the cascade. Both give the same boxes.`,
    rows: { 'build, lay out and read': row('full'), 'one changed leaf': row('leaf') },
  };
}
