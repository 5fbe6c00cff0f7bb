const KEYS = ['Tab', 'Tab', 'Shift+Tab', 'Space', 'Enter', 'Escape', 'ArrowDown', 'ArrowUp', 'ArrowRight', 'PageDown', 'End', 't'];
const OPTIONS = Array.from({ length: 12 }, (_, index) => `<option class="${'abc'[index % 3]}">option ${index}`).join('');

function pointOn(page, element, number) {
  const controls = page.document.querySelectorAll('input, select, option, button, summary, a, label');
  const { x, y, width, height } = (number % 4 === 0 ? element : (controls[number % controls.length] ?? element)).getBoundingClientRect();
  return [x + (width * (number % 7)) / 7 + 1, y + height / 2];
}

const pick = ({ document }, selector, number) => {
  const all = document.querySelectorAll(selector);
  return all[number % all.length];
};

export default {
  markup: [
    '<label class="a"><input type="checkbox" required>label</label>',
    '<input class="b" type="radio" name="r"><input type="radio" name="r">',
    '<input class="c" type="range" style="width:80px">',
    `<select class="a">${OPTIONS}</select>`,
    '<select class="b"><option>one<optgroup label="group"><option>two</select>',
    `<select multiple size="3">${OPTIONS}</select>`,
    '<button class="a" popovertarget="pop">open</button><div id="pop" popover class="b"><button>in</button></div>',
    '<dialog class="c"><form method="dialog"><button>close</button></form></dialog>',
    '<details><summary class="a">summary</summary><a href="#far">link</a></details>',
    '<div class="b" id="far" tabindex="0" style="overflow:auto;height:50px"><p style="height:140px">far</p></div>',
  ],
  declarations: ['pointer-events:none', 'pointer-events:auto', 'visibility:hidden', 'translate:15px 9px', 'overscroll-behavior:contain'],
  rules: [
    ':focus{padding:3px}', ':focus-visible{outline:3px solid red}', '.a:focus-within{background:gold}', '.b:active{margin-left:7px}',
    ':target{border:2px solid}', ':user-invalid{margin:6px}', ':open{color:green}', '::backdrop{background:#f004}', ':checked + *{color:red}',
  ],
  actions: {
    click: (page, element, number) => page.mouse.click(...pointOn(page, element, number)),
    clickAgain: (page, element, number) => page.mouse.click(...pointOn(page, element, number)),
    point: (page, element, number) => page.mouse.move(...pointOn(page, element, number)),
    pointAtEdge: (page, element, number) => page.mouse.move(element.getBoundingClientRect().right - 4, number % 100),
    button: (page, element, number) => (number % 2 === 0 ? page.mouse.down() : page.mouse.up()),
    wheel: (page, element, number) => page.mouse.wheel(0, (number % 60) - 20),
    leave: (page) => page.mouse.leave(),
    press: (page, element, number) => page.keyboard.press(KEYS[number % KEYS.length]),
    pressAgain: (page, element, number) => page.keyboard.press(KEYS[number % KEYS.length]),
    inert: (page, element) => element.toggleAttribute('inert'),
    showModal: (page, element, number) => pick(page, 'dialog:not([open])', number)?.showModal(),
    showPicker: (page, element, number) => pick(page, 'select:enabled', number)?.showPicker(),
  },
};
