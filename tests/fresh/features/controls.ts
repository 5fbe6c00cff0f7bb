const TYPES = ['text', 'password', 'checkbox', 'range', 'color', 'number', 'search', 'date', 'time', 'submit', 'file'];
const VALUES = ['', '7', '80', 'some words', '2024-03-09', '#ff8800'];
const FLAGS = ['disabled', 'open', 'multiple', 'checked', 'selected', 'placeholder'];
const NUMBERS = ['size', 'rows', 'cols', 'min', 'max', 'value', 'label', 'placeholder'];

function controlNear(element, selector = 'input, select, textarea, progress, meter, details, fieldset, button, option') {
  return element.closest(selector) ?? element.querySelector(selector);
}

export default {
  tags: ['button', 'fieldset', 'legend', 'details', 'summary'],
  markup: [
    ...TYPES.map((type) => `<input class="a" type="${type}" size="4">`),
    '<input placeholder="hint" size="4">',
    '<textarea class="b" cols="6">two\nlines</textarea>',
    '<select class="c"><option>one<optgroup label="group"><option>a longer one</select>',
    '<select size="3"><option>one<optgroup label="group"><option selected>two</select>',
    '<span><input type="range" list="marks"><datalist id="marks"><option>20<option value="70"></datalist></span>',
    '<progress value="0.4"></progress>',
    '<meter value="3" max="9" low="4"></meter>',
    '<fieldset><legend class="a">legend</legend>inside</fieldset>',
    '<details open><summary class="b">summary</summary>inside</details>',
  ],
  declarations: ['appearance:none', 'appearance:auto', 'accent-color:purple', 'color-scheme:dark', 'line-height:30px', 'resize:none'],
  rules: [
    '.a::placeholder{color:red;font-size:8px}', '.b::details-content{padding:4px}', '.a::file-selector-button{border:1px solid red}',
    '.a::-webkit-slider-thumb{appearance:none;width:9px;height:20px;background:red}', ':checked{margin:5px}',
  ],
  actions: {
    setValue(page, element, number) {
      const control = controlNear(element, 'input:not([type=file]), textarea');
      if (control) control.value = VALUES[number % VALUES.length];
    },
    choose(page, element, number) {
      const select = controlNear(element, 'select');
      if (select?.length) select.selectedIndex = number % select.length;
    },
    retype: (page, element, number) => controlNear(element, 'input')?.setAttribute('type', TYPES[number % TYPES.length]),
    flag: (page, element, number) => controlNear(element)?.toggleAttribute(FLAGS[number % FLAGS.length]),
    setNumber: (page, element, number) => controlNear(element)?.setAttribute(NUMBERS[number % NUMBERS.length], number % 7),
  },
};
