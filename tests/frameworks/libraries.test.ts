import { autoUpdate, computePosition, flip, offset } from '@floating-ui/dom';
import { screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { css, html, LitElement } from 'lit';
import * as preact from 'preact';
import { useState } from 'preact/hooks';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { createApp, ref } from 'vue/dist/vue.esm-bundler.js';

const container = () => document.body.appendChild(document.createElement('div'));

afterEach(() => document.body.replaceChildren());

test('Preact renders, and hears events', async () => {
  const { h, render } = preact;
  function Greeter() {
    const [name, setName] = useState('');
    return [
      h('input', { value: name, onInput: (event) => setName(event.target.value) }),
      h('button', { onClick: () => setName('') }, 'Clear'),
      h('svg', { role: 'img', width: 10 * name.length, height: 5, viewBox: '0 0 1 1', class: 'bar' }),
    ];
  }
  render(h(Greeter), container());
  await userEvent.type(screen.getByRole('textbox'), 'abc');
  expect(screen.getByRole('img').getBoundingClientRect().width).toBe(30);
  await userEvent.click(screen.getByText('Clear'));
  expect(screen.getByRole('textbox').value).toBe('');
});

test('Vue binds a form, and runs a transition', async () => {
  const app = createApp({
    setup: () => ({ text: ref(''), size: ref('S'), isShown: ref(true), items: ref([]) }),
    template: `<form @submit.prevent="items.push(text + size)">
        <input v-model="text"><select v-model="size"><option>S</option><option>M</option></select>
        <input type="checkbox" v-model="isShown"><button>Add</button>
      </form>
      <Transition><ul v-if="isShown" style="transition: opacity 50ms">
        <li v-for="item in items" :style="{ height: '30px' }">{{ item }}</li>
      </ul></Transition>`,
  });
  container().innerHTML = '<style>.v-leave-to { opacity: 0 }</style>';
  app.mount(container());
  onTestFinished(() => app.unmount());
  await userEvent.selectOptions(screen.getByRole('combobox'), 'M');
  await userEvent.type(screen.getByRole('textbox'), 'a{Enter}b{Enter}');
  const list = screen.getByRole('list');
  expect([list.innerText, list.offsetHeight]).toEqual(['aM\nabM', 60]);
  await userEvent.click(screen.getByRole('checkbox'));
  await waitFor(() => expect(list.isConnected).toBe(false), { timeout: 30_000 });
});

test('a Lit element has its styles, its slot and its updates', async () => {
  customElements.define('x-meter', class extends LitElement {
    static properties = { level: { type: Number } };
    static styles = css`:host { display: block } ::slotted(b) { display: block; height: 7px } div { height: 3px }`;
    render() {
      return html`<slot></slot><div style="width: ${this.level}px" @click=${() => this.level++}></div>`;
    }
  });
  const meter = Object.assign(container(), { innerHTML: '<x-meter level=20><b></b></x-meter>' }).firstChild;
  await meter.updateComplete;
  const bar = meter.shadowRoot.querySelector('div');
  await userEvent.click(bar);
  expect([meter.offsetHeight, bar.offsetWidth]).toEqual([10, 21]);
});

test('Floating UI places a tooltip, and flips it when its anchor scrolls to the edge', async () => {
  const [anchor, tooltip] = Object.assign(container(), {
    innerHTML: '<div style="margin: 100px 92px 900px; width: 60px; height: 20px"></div>'
      + '<div style="position: fixed; width: 40px; height: 30px"></div>',
  }).children;
  onTestFinished(autoUpdate(anchor, tooltip, async () => {
    const options = { strategy: 'fixed', placement: 'top', middleware: [offset(5), flip()] };
    const { x, y, placement } = await computePosition(anchor, tooltip, options);
    Object.assign(tooltip.style, { left: `${x}px`, top: `${y}px` });
    tooltip.title = placement;
  }));
  const place = () => [tooltip.title, tooltip.getBoundingClientRect().x, tooltip.getBoundingClientRect().y];
  await waitFor(() => expect(place()).toEqual(['top', 110, 65]));
  scrollTo(0, 90);
  await waitFor(() => expect(place()).toEqual(['bottom', 110, 35]));
});
