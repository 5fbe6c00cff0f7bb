// An app with a button for each thing that an app may do to its debugger.
import { spawn } from 'node:child_process';
import { run } from 'rinch-ts/shell';
import { h, signal } from 'rinch-ts/ui';

const STYLES = '#fade { transition: opacity 100s linear } #fade.on { opacity: 0 }';
const count = signal(0);
const note = signal('');
const actions = {
  add: () => count.set(count() + 1),
  print: () => console.log('{"jsonrpc":"2.0","id":1,"result":{}}\nnot JSON'),
  fade: ({ target }) => target.classList.add('on'),
  later: () => app.page.window.setTimeout(() => note.set('rang'), 3_000_000),
  fork: () => note.set(String(spawn(process.execPath, ['-e', 'process.on("SIGTERM", () => {}); setTimeout(() => {}, 100_000)']).pid)),
  crash() {
    console.error('out of cheese');
    process.exit(3);
  },
};

const offered = process.argv[2] === 'harmless' ? { add: actions.add, fade: actions.fade } : actions;
const buttons = () => Object.entries(offered).map(([id, onClick]) => h('button', { id, onClick }, id));
const Lab = () => h('div', null, h('style', null, STYLES), buttons(), h('output', null, count), h('p', null, note), h('pre', null, process.argv[2]));
const debug = { 'debug:true': true, 'debug:false': false }[process.argv[2]];
const app = await run(Lab, { title: 'Lab', debug });
console.log('ready');
