import { run } from 'rinch-ts/shell';
import { Editor } from './editor.js';

await run(Editor, { title: 'Editor', width: 960, height: 760 });
