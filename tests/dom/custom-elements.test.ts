import { expect, test } from 'vitest';
import { boxOf, colorAt, find, open, rendered } from '../support/pages.ts';

function defineLogger({ window }, log) {
  class Logger extends window.HTMLElement {
    static observedAttributes = ['a'];
    constructor() {
      super();
      log.push('construct');
    }
    connectedCallback() { log.push(`connect ${this.parentNode.childNodes.length}`); }
    disconnectedCallback() { log.push('disconnect'); }
    attributeChangedCallback(name, old, value) { log.push(`${name} ${old} ${value}`); }
  }
  window.customElements.define('x-log', Logger);
  return Logger;
}

test.each([
  ['createElement', (document) => document.createElement('x-log').setAttribute('a', '1'), 'construct,a null 1'],
  ['new', (document, Logger) => document.body.append(new Logger()), 'construct,connect 1'],
  ['innerHTML', (document) => (document.body.innerHTML = '<x-log a=1 b=2></x-log><p></p>'), 'construct,a null 1,connect 2'],
  ['innerHTML outside the document', (document) => (document.createElement('p').innerHTML = '<x-log></x-log>'), 'construct'],
  ['a move', (document, Logger) => document.body.append(document.body.appendChild(new Logger())), 'construct,connect 1,disconnect,connect 1'],
  ['a clone', (_document, Logger) => new Logger().cloneNode(), 'construct,construct'],
  ['a template and its clone', (document) => templateOf(document).content.cloneNode(true), ''],
  ['an imported template', (document) => document.importNode(templateOf(document).content, true), 'construct'],
])('callbacks follow %s', async (_name, act, expected) => {
  const page = await open('');
  const log = [];
  act(page.document, defineLogger(page, log));
  expect(log.join()).toBe(expected);
});

function templateOf(document) {
  return Object.assign(document.createElement('template'), { innerHTML: '<x-log></x-log>' });
}

test('a definition upgrades what is there, and restyles it', async () => {
  const page = await rendered('<style>x-log { display: block; height: 5px } x-log:defined { height: 20px }</style><x-log a=1></x-log>');
  const [log, defined] = [[], page.window.customElements.whenDefined('x-log')];
  const Logger = defineLogger(page, log);
  expect(log).toEqual(['construct', 'a null 1', 'connect 2']);
  expect(find(page, 'x-log')).toBeInstanceOf(Logger);
  expect(boxOf(page, 'x-log')[3]).toBe(20);
  expect(await defined).toBe(Logger);
});

test("a class's own state and listeners do not disturb the engine's", async () => {
  const page = await rendered('<x-box></x-box>');
  page.window.customElements.define('x-box', class extends page.window.HTMLElement {
    state = { clicks: 0 };
    listeners = [];
    connected = true;
    shadow = this.attachShadow({ mode: 'open' });
    connectedCallback() {
      this.shadow.innerHTML = '<style>:host { display: block; height: 20px } :host(:hover) { background: red }</style>';
      this.addEventListener('click', () => this.state.clicks++);
    }
  });
  page.mouse.click(5, 5);
  page.render();
  expect([colorAt(page, 5, 5), find(page, 'x-box').state]).toEqual(['#ff0000', { clicks: 1 }]);
});

test('bad definitions are refused, and a constructor that throws is reported once', async () => {
  const page = await open('<x-bad></x-bad>');
  const { customElements, HTMLElement } = page.window;
  const errors = [];
  page.onUncaughtError = (error) => errors.push(error.message);
  class Bad extends HTMLElement {
    constructor() {
      super();
      throw new Error('no');
    }
  }
  expect(() => new Bad()).toThrow('Illegal constructor');
  expect(() => customElements.define('bad', Bad)).toThrow('with a hyphen');
  customElements.define('x-bad', Bad);
  expect(() => customElements.define('x-bad', class extends HTMLElement {})).toThrow('the name is taken');
  page.document.body.append(find(page, 'x-bad'));
  expect([errors, find(page, 'x-bad').matches(':defined')]).toEqual([['no'], false]);
});
