import { formatDiagnostic, openCanvas } from 'rinch-ts/web';
import { FramePanel } from './frame-panel.js';
import { patchChildren } from './patch.js';
import { SAMPLE } from './sample.js';

const [html, css, backend, status, reset] = ['html', 'css', 'backend', 'status', 'reset'].map((id) => document.getElementById(id));
const panel = new FramePanel();
let view = null;
/** How many of the page's diagnostics came before the last edit. */
let diagnosticsSeen = 0;

const storageKey = (editor) => `rinch-playground-${editor.id}`;

function showFrame(frame) {
  const { page } = view;
  panel.add(frame, page.window.devicePixelRatio);
  status.textContent = page.diagnostics.slice(diagnosticsSeen).map((each) => formatDiagnostic(each)).join('\n');
  // The GPU may have been lost, or never there.
  backend.value = view.backend;
}

function applySources() {
  if (!view) return;
  const { document, diagnostics } = view.page;
  diagnosticsSeen = diagnostics.length;
  try {
    const sheet = document.head.querySelector('style');
    if (sheet.textContent !== css.value) sheet.textContent = css.value;
    const template = document.createElement('template');
    template.innerHTML = html.value;
    patchChildren(document.body, template.content);
  } catch (error) {
    status.textContent = error.message;
  }
}

async function start() {
  backend.disabled = reset.disabled = true;
  view?.close();
  view = null;
  panel.clear();
  try {
    view = await openCanvas(document.querySelector('canvas'), {
      html: '<!doctype html><style></style>', backend: backend.value, onFrame: (frame) => view && showFrame(frame),
    });
    view.page.explain();
    view.page.onUncaughtError = (error) => (status.textContent = error.message);
    applySources();
  } catch (error) {
    status.textContent = error.message;
  }
  backend.disabled = reset.disabled = false;
}

for (const editor of [html, css]) {
  editor.value = localStorage.getItem(storageKey(editor)) ?? SAMPLE[editor.id];
  editor.addEventListener('input', () => {
    applySources();
    localStorage.setItem(storageKey(editor), editor.value);
  });
}
backend.addEventListener('change', start);
reset.addEventListener('click', () => {
  const isEdited = [html, css].some((editor) => editor.value !== SAMPLE[editor.id]);
  if (isEdited && !confirm('Replace your HTML and CSS with the sample?')) return;
  for (const editor of [html, css]) {
    editor.value = SAMPLE[editor.id];
    localStorage.removeItem(storageKey(editor));
  }
  start();
});
start();
