import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { PROJECT, folderWith } from '../platform/scratch.ts';
import { use } from './user.ts';

const PRELUDE = `import * as ui from 'rinch-ts/ui';
const { Badge, Button, Checkbox, Drawer, For, Loader, Modal, Select, Show, Tabs, TextInput, Theme, Toolbar, Tooltip, drag, h, signal } = ui;
const [text, flag, count, rows] = [signal(''), signal(false), signal(0), signal([{ id: 1, name: 'a' }])];
`;

const RIGHT = [
  '<button onClick={(event) => count.set(event.clientX)}>Clicked {count} times</button>',
  '<input value={text} onInput={(event) => text.set(event.currentTarget.value)} aria-label="Name" />',
  '<><Show when={() => rows().at(0)} fallback="none">{(row) => row().name}</Show></>',
  '<For each={rows} key={(row) => row.id}>{(row, index) => <li>{index} {row.name}</li>}</For>',
  '<Theme scheme="dark" accent={text}><Button variant={() => (flag() ? "danger" : "subtle")} disabled={flag}>Go</Button></Theme>',
  '<TextInput label="Name" value={text} onChange={(value) => value.trim()} error={() => flag() && "No"} type="email" />',
  '<Checkbox label={<b>Wrap</b>} checked={flag} onChange={(isOn) => flag.set(!isOn)} />',
  '<Select options={[{ value: 1, label: "One" }]} value={count} onChange={(value) => value.toFixed()} />',
  '<Select options={["a", "b"]} value={text} />',
  '<Select options={["a", "b"]} value={signal<"a" | "b">("a")} />',
  '<Tabs tabs={[{ value: "a", label: "A", content: <p>Text</p> }]} value={text} />',
  '<Modal open={flag} title="Title" footer={<Button>Save</Button>}>Text</Modal>',
  '<Drawer open={() => count() > 0} side="left" title="Title"><Loader size="small" /></Drawer>',
  '<Toolbar label="Tools"><Tooltip label="Hint" side="left"><Badge tone="success">New</Badge></Tooltip></Toolbar>',
  '<div {...drag({ onMove: ({ dx }) => count.set(dx) })} />',
  'h(Button, { size: "small" }, "Clicked ", count)',
  'h(Show<boolean>, { when: flag }, "Text")',
  'h(For<{ name: string }>, { each: rows }, (row) => row.name)',
  'h(Select<string>, { options: ["a"], value: text })',
  'h(Tooltip, { label: "Hint" }, h("button"))',
];

const WRONG = [
  '<buton />',
  '<button onClick="go" />',
  '<button onClick={(event) => event.key} />',
  '<For each={rows}>{(row) => row.title}</For>',
  '<Theme scheme="sepia" />',
  '<Button variant="primary" />',
  '<Button colour="red" />',
  '<TextInput value={count} />',
  '<TextInput>Text</TextInput>',
  '<Checkbox checked={text} />',
  '<Select value={text} />',
  '<Select options={["a"]} value={count} />',
  '<Tabs tabs={[{ label: "A" }]} />',
  '<Modal title="Title" />',
  '<Modal open={flag} />',
  '<Drawer open={flag} title="Title" side="middle" />',
  '<Tooltip label="Hint" />',
  '<Loader size={3} />',
  '<Badge tone="blue" />',
  'drag({ onMove: ({ x }) => x })',
  'h(Button, { size: "tiny" })',
  'h(For<{ name: string }>, { each: rows }, (row) => row.title)',
];

test('right props type-check, and each wrong one does not', () => {
  const lines = [...RIGHT, ...WRONG];
  const compilerOptions = {
    jsx: 'react-jsx', jsxImportSource: 'rinch-ts/ui', noEmit: true, emitDeclarationOnly: false, declaration: false, noUnusedLocals: false,
    rootDir: '/', typeRoots: [join(PROJECT, 'node_modules/@types')],
    paths: { 'rinch-ts/ui': [join(PROJECT, 'crates-ts/ui/index.ts')], 'rinch-ts/ui/*': [join(PROJECT, 'crates-ts/ui/*.ts')] },
  };
  const include = ['app.tsx', join(PROJECT, 'crates-ts/**/*.d.ts')];
  const cwd = folderWith({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ extends: join(PROJECT, 'tsconfig.json'), compilerOptions, include }),
    'app.tsx': PRELUDE + lines.map((line) => `void (${line});`).join('\n'),
  });
  const compiler = join(PROJECT, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [compiler, '--pretty', 'false'], { cwd, encoding: 'utf8' });
  const firstLine = PRELUDE.split('\n').length;
  const refused = [...stdout.matchAll(/^app\.tsx\((\d+),/gm)].map(([, line]) => lines[line - firstLine]);
  expect([...new Set(refused)], stdout).toEqual(WRONG);
});

test('compiled TSX runs', async () => {
  const contents = `${PRELUDE} export default () => <>
    <Button onClick={() => rows.set([{ id: 2, name: 'b' }, { ...rows()[0] }])}>Add</Button>
    <For each={rows} key={(row) => row.id}>{(row) => <p>{row.name}</p>}</For>
  </>;`;
  const outfile = join(PROJECT, 'build/tsx/app.js');
  buildSync({ stdin: { contents, loader: 'tsx' }, jsx: 'automatic', jsxImportSource: 'rinch-ts/ui', outfile });
  const { click, get, all, texts } = await use((await import(pathToFileURL(outfile).href)).default);
  const first = get('p');
  click('button');
  expect(texts('p')).toEqual(['b', 'a']);
  expect(all('p')[1]).toBe(first);
});
