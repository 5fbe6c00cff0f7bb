// Each scenario is played in this engine and in Chromium. A step is a key to press, a call such as ['mouse.move', 5, 5],
// or a function of the document, whose result is logged. `events` lists what is logged: types, then `:` and properties.

const POINTER = 'pointerover pointerenter pointermove pointerdown pointerup pointerout pointerleave gotpointercapture lostpointercapture';
const MOUSE = 'mouseover mouseenter mousemove mousedown mouseup mouseout mouseleave click auxclick dblclick contextmenu';
const FOCUS = 'focus blur focusin focusout';
const BOXES = `<style>div { width: 100px; height: 50px }</style>
  <div id=a><div id=b style="width:50px"></div></div><div id=c tabindex=0></div>`;

const move = (x, y, options) => ['mouse.move', x, y, options];
const click = (x, y, options) => ['mouse.click', x, y, options];
const down = (button) => ['mouse.down', { button }];
const up = (button) => ['mouse.up', { button }];
const focused = (document) => document.activeElement.id;
const showsRing = (document) => `${document.activeElement.id} ${document.activeElement.matches(':focus-visible')}`;
const hovered = (document) => [...document.querySelectorAll('[id]:hover')].map(({ id }) => id).join();
const active = (document) => [...document.querySelectorAll('[id]:active')].map(({ id }) => id).join();
const shown = (document) => [...document.querySelectorAll(':popover-open, [open]')].map(({ id }) => id).join();
const value = (document) => document.getElementById('a').value;
const chosen = (document) => [...document.getElementById('a').selectedOptions].map((option) => option.value).join();
const focusA = (document) => document.getElementById('a').focus();
const each = (keys, read) => keys.split(' ').flatMap((key) => [key, read]);
const tabs = (count, key = 'Tab') => Array(count).fill(key);
const rows = '<style>button, input, select, label, a, summary { display: block; margin: 0; box-sizing: border-box; height: 20px }</style>';
const FRUIT = '<option>apple<option disabled>apricot<option>banana<optgroup label=g><option>blueberry<option>cherry</optgroup>';
const LIST = '<style>select { border: 0; width: 100px } option { height: 20px; min-height: 0; padding: 0 }</style>';

export const SCENARIOS = {
  'entering and leaving': {
    markup: BOXES,
    events: `${POINTER} ${MOUSE}: relatedTarget`,
    steps: [move(10, 10), hovered, move(70, 10), move(10, 60), hovered, move(-5, -5), hovered],
  },
  'a click and a double click': {
    markup: BOXES,
    events: `pointerdown pointerup mousedown mouseup click dblclick ${FOCUS}: detail button buttons pressure`,
    steps: [click(10, 60), showsRing, ['mouse.dblclick', 10, 10]],
  },
  'other buttons, and two at once': {
    markup: BOXES,
    events: 'pointerdown pointermove pointerup mousedown mousemove mouseup click auxclick contextmenu focus: button buttons',
    steps: [
      click(10, 60, { button: 'right' }), click(10, 10, { button: 'middle' }), down('left'), down('middle'), up('middle'), up('left'),
    ],
  },
  'a press and a release apart': {
    markup: BOXES,
    events: 'click mouseup',
    steps: [move(10, 10), down(), active, move(70, 10), active, hovered, up(), active],
  },
  'coordinates': {
    markup:
      `<div id=a style="margin:30px;border:5px solid;height:2000px"><p id=b style="margin:0;height:50px;scale:2;transform-origin:0 0">`,
    events: 'mousemove pointerdown click: clientX clientY pageY offsetX offsetY movementX shiftKey',
    steps: [(document) => void document.defaultView.scrollTo(0, 20), move(45, 25), ['keyboard.down', 'Shift'], click(55.25, 200.25)],
  },
  'a move in steps': { markup: BOXES, events: 'mousemove: clientX', steps: [move(10, 10), move(70, 10, { steps: 3 })] },
  'capture': {
    markup: BOXES,
    events: `${POINTER} mouseup click`,
    steps: [
      move(10, 10),
      (document) => document.addEventListener('pointerdown', (event) => event.target.setPointerCapture(event.pointerId)),
      down(), move(10, 60), hovered, up(), hovered,
    ],
  },
  'a cancelled pointerdown': {
    markup: BOXES,
    events: 'pointerdown pointerup mousedown mousemove mouseup click focus',
    steps: [(document) => document.addEventListener('pointerdown', (event) => event.preventDefault()), click(10, 60), move(11, 60)],
  },
  'a cancelled mousedown': {
    markup: BOXES,
    events: 'click focus',
    steps: [(document) => document.addEventListener('mousedown', (event) => event.preventDefault()), click(10, 60)],
  },
  'the element under the pointer goes': {
    markup: BOXES,
    events: 'mouseover mouseenter mouseout mouseleave mousemove click',
    steps: [move(10, 10), down(), (document) => document.getElementById('b').remove(), hovered, up()],
  },
  'a disabled button': {
    markup: `${rows}<div id=a tabindex=0><button id=b disabled><span id=c>button</span></button></div>`,
    events: 'pointerdown pointerup mouseover mousemove mousedown mouseup click focus',
    steps: [click(20, 10)],
  },
  'pointer-events and inert': {
    markup: `<style>div { position: absolute; width: 50px; height: 50px }</style>
      <div id=a></div><div id=b inert></div><div id=c style="pointer-events:none"></div>`,
    events: 'click',
    steps: [click(10, 10), (document) => document.elementFromPoint(10, 10).id],
  },
  'keys': {
    markup: '<div id=a tabindex=0></div>',
    events: 'keydown keypress keyup: key code keyCode charCode location repeat shiftKey ctrlKey',
    steps: [
      focusA, 'a', 'A', 'Shift+Digit1', 'Control+b', 'Enter', 'Escape', 'Shift++', 'F2', 'Shift+a', 'Numpad4', 'ShiftRight',
      ['keyboard.down', 'x'], ['keyboard.down', 'x'], ['keyboard.up', 'x'], ['keyboard.type', '? é\n'],
    ],
  },
  'tab order': {
    markup: `<button id=a></button><a id=no></a><i id=b tabindex=2></i><i id=c tabindex=1>c</i><button disabled></button>
      <i tabindex=-1></i><p hidden><button></button></p><button style="visibility:hidden"></button><p inert><button></button></p>
      <input type=radio name=r id=d><input type=radio name=r id=e checked><input type=radio name=s id=f><input type=radio name=s id=g>
      <details><summary id=h></summary><button></button></details><a id=i href=#>i</a>
      <div id=j style="overflow:auto;height:20px"><p style="height:50px"></div><select id=k></select>`,
    events: 'focus',
    steps: [...tabs(9), showsRing, ...tabs(8, 'Shift+Tab')],
  },
  'tab order through shadow trees': {
    markup:
      '<button id=a></button><div id=host><button id=b slot=late></button><button id=c></button></div><button id=d tabindex=1></button>',
    events: '',
    steps: [
      (document) => {
        const root = document.getElementById('host').attachShadow({ mode: 'open' });
        root.innerHTML = '<slot></slot><button id=x></button><slot name=late></slot><button id=y tabindex=1></button>';
      },
      ...[...tabs(6), ...tabs(5, 'Shift+Tab')].flatMap((key) => [
        key,
        ({ activeElement }) => (activeElement.shadowRoot?.activeElement ?? activeElement).id,
      ]),
    ],
  },
  'Tab goes on from a click, and from a removed element': {
    markup:
      `${rows}<button id=a></button><div style="height:20px"></div><button id=b></button><button id=c></button><button id=d></button>`,
    events: 'focus',
    steps: [click(5, 30), 'Tab', 'Tab', (document) => document.activeElement.remove(), 'Tab'],
  },
  'focus rings': {
    markup: `${rows}<button id=a></button><input id=b><button id=c></button>`,
    events: `${FOCUS}: relatedTarget`,
    steps: [
      click(5, 10), showsRing, (document) => document.getElementById('c').focus(), showsRing, 'x', showsRing, click(5, 30), showsRing,
    ],
  },
  'focus fix-up': {
    markup: '<button id=a></button>',
    events: '',
    steps: [
      focusA, (document) => void (document.activeElement.disabled = true), focused,
      (document) => void (document.getElementById('a').disabled = false), focusA, focused,
      (document) => void (document.activeElement.hidden = true), focused,
    ],
  },
  'focus scrolls into view': {
    markup: '<div style="height:1000px"></div><div id=a tabindex=0 style="height:20px"></div><div style="height:1000px"></div>',
    events: '',
    steps: ['Tab', (document) => document.defaultView.scrollY],
  },
  'autofocus': { markup: '<input autofocus disabled><input id=a autofocus><input autofocus>', events: '', steps: [showsRing] },
  'labels': {
    markup: `${rows}<label id=l for=a>label</label><input id=a type=checkbox>`,
    events: 'click focus input change',
    steps: [move(5, 10), hovered, down(), active, up(), showsRing],
  },
  'activation by keys': {
    markup: '<button id=a></button><input id=b type=checkbox><a id=c href=#c>c</a><details id=e><summary id=d></summary></details>',
    events: 'keydown keypress keyup click change toggle',
    steps: [
      focusA, 'Enter', ['keyboard.down', ' '], active, ['keyboard.up', ' '], active, ...Array(3).fill(['Tab', 'Enter', 'Space']).flat(),
    ],
  },
  'radio arrows': {
    markup: '<input type=radio name=r id=a><input type=radio name=r disabled><input type=radio name=r id=b><input type=radio name=r id=c>',
    events: 'focus click input change',
    steps: [focusA, 'Space', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowUp'],
  },
  'range keys': {
    markup: '<input type=range id=a step=2>',
    events: 'input change',
    steps: [focusA, ...each('ArrowRight ArrowDown PageUp End ArrowUp Home', value)],
  },
  'range drag': {
    markup: '<input type=range id=a style="display:block;margin:0;width:116px">',
    events: 'input change mousedown mouseup click focus',
    steps: [
      move(28, 8), down(), value, move(78, 90), value, move(300, 8), up(), value, move(104, 8), down(), value, move(94, 8), up(), value,
    ],
  },
  'number stepping': {
    markup: '<input type=number id=a value=1 max=2 step=0.5 style="display:block;padding:0;border:0;width:100px;height:16px">',
    events: 'input change',
    steps: [focusA, ...each('ArrowUp ArrowUp ArrowUp ArrowDown', value), click(94, 13), value, click(94, 3), value],
  },
  'a closed select': {
    markup: `<select id=a>${FRUIT}</select>`,
    events: 'input change',
    steps: [focusA, ...each('ArrowDown End ArrowDown ArrowLeft Home b b', value)],
  },
  'a list box': {
    markup: `${LIST}<select id=a multiple size=4><option>a<option>b<option>c<option>d<option>e<option>f</select>`,
    events: 'input change',
    steps: [
      click(5, 30), chosen, ['keyboard.down', 'Control'], click(5, 70), ['keyboard.up', 'Control'], chosen,
      ['keyboard.down', 'Shift'], click(5, 50), ['keyboard.up', 'Shift'], chosen, move(5, 10), down(), move(5, 50), up(), chosen,
      ...each('ArrowDown Shift+ArrowDown End', chosen), (document) => document.getElementById('a').scrollTop, 'Control+a', chosen,
    ],
  },
  'implicit submission': {
    markup: `<form id=f><input id=a><input id=b required><button id=s></button></form>
      <form id=g><input id=c></form><form id=h><input id=d><input></form>`,
    events: 'click submit invalid focus: submitter',
    steps: [
      (document) => document.addEventListener('submit', (event) => event.preventDefault()),
      focusA, 'Enter', (document) => document.querySelector(':user-invalid').id, (document) => void (document.activeElement.value = 'x'),
      'Enter', 'Tab', 'Tab', 'Enter', 'Tab', 'Enter',
    ],
  },
  'a modal dialog': {
    markup: `${rows}<button id=a></button><dialog id=d><button id=b></button><button id=c></button></dialog>`,
    events: 'click focus cancel close',
    steps: [
      focusA, (document) => document.getElementById('d').showModal(), focusA, 'Tab', 'Shift+Tab', click(5, 10), focused,
      'Escape', shown, focused,
    ],
  },
  'popovers': {
    markup: `${rows}<button id=a popovertarget=p></button><button id=z></button>
      <div id=p popover style="inset:100px auto auto 0;padding:0;border:0"><button id=b popovertarget=q></button></div>
      <div id=q popover><button id=c autofocus></button></div>`,
    events: 'beforetoggle focus: newState',
    steps: [
      click(5, 10), 'Tab', 'Enter', shown, 'Escape', shown, click(5, 110), shown, click(200, 20), shown,
      click(5, 10), shown, click(5, 10), shown,
    ],
  },
  'a dialog that closes by a click outside, or by nothing': {
    markup: '<dialog id=d closedby=any></dialog><dialog id=e closedby=none></dialog>',
    events: 'cancel focus',
    steps: [
      (document) => document.getElementById('d').showModal(), click(200, 150), shown, click(5, 5), shown,
      (document) => document.getElementById('e').showModal(), 'Escape', shown,
    ],
  },
  'commands': {
    markup: `${rows}<button id=a commandfor=p command=toggle-popover></button><button commandfor=p command=--mine></button>
      <button commandfor=d command=show-modal></button>
      <p id=p popover></p><dialog id=d><button commandfor=d command=close></button></dialog>`,
    events: 'command: command',
    steps: [click(5, 10), shown, click(5, 10), shown, click(5, 30), click(5, 50), shown, 'Enter', shown],
  },
  'delegated focus': {
    markup: '<div id=a></div><button id=b></button>',
    events: 'focus',
    steps: [
      (document) => {
        const root = document.getElementById('a').attachShadow({ mode: 'open', delegatesFocus: true });
        root.innerHTML = '<p style="margin:0;height:20px"></p><button id=x></button><button id=y autofocus></button>';
      },
      ...[focusA, 'Shift+Tab', 'Tab', 'Tab', click(5, 5)].flatMap((step) => [
        step,
        (document) => `${document.querySelector(':focus').id} ${document.getElementById('a').shadowRoot.activeElement?.id}`,
      ]),
    ],
  },
  'a scroll under a still pointer': {
    markup: `${BOXES}<div style="height:900px"></div>`,
    events: 'mouseover mouseout mousemove',
    steps: [move(10, 10), (document) => void document.defaultView.scrollTo(0, 45), hovered],
  },
  'a drag out of the viewport': {
    markup: BOXES,
    events: 'mousemove mouseout mouseup click',
    steps: [move(10, 10), down(), move(500, 10), up()],
  },
  'details with no summary, and a reset button': {
    markup: `${rows}<details id=d>text</details><form id=f><input type=checkbox id=a><input type=reset id=r></form>`,
    events: 'focus reset change',
    steps: ['Tab', 'Enter', shown, click(5, 5), shown, 'Tab', 'Space', 'Tab', 'Enter', (document) => document.getElementById('a').checked],
  },
  'a cancelled key or click': {
    markup: '<input type=checkbox id=a><button id=b></button>',
    events: 'keypress click change focus',
    steps: [
      focusA, (document) => document.addEventListener('click', (event) => event.preventDefault()), 'Space',
      (document) => document.activeElement.checked,
      (document) => document.addEventListener('keydown', (event) => event.preventDefault()), 'Space', 'Tab',
    ],
  },
  'right to left, and a turned slider': {
    markup: `<input type=range id=a dir=rtl style="display:block;margin:50px 0;width:116px;height:16px;rotate:90deg">`,
    events: '',
    steps: [click(58, 28), value, 'ArrowLeft', value],
  },
  'stepping from nothing and from between steps': {
    markup: '<input type=number id=a min=3 max=20 step=5>',
    events: '',
    steps: [
      focusA, 'ArrowDown', value,
      ...[(document) => void (document.activeElement.value = '10'), 'ArrowUp', value, 'ArrowUp', 'ArrowUp', value],
      ...[(document) => void (document.activeElement.value = '50'), 'ArrowUp', value],
    ],
  },
  'Enter in a checkbox and with a disabled submit button': {
    markup: '<form id=f><input type=checkbox id=a><button id=s></button></form><form id=g><input id=b><button disabled></button></form>',
    events: 'click submit',
    steps: [(document) => document.addEventListener('submit', (event) => event.preventDefault()), focusA, 'Enter', 'Tab', 'Tab', 'Enter'],
  },
  'a link within the page': {
    markup: `${rows}<a id=a href=#b>a</a><button></button><div id=b style="margin-top:960px;height:1000px"></div><button id=c></button>`,
    events: 'focus',
    steps: [click(5, 10), (document) => `${document.querySelector(':target').id} ${document.defaultView.scrollY}`, 'Tab'],
  },
};
