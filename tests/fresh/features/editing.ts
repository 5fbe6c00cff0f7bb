const KEYS = [
  'Enter', 'Shift+Enter', 'Backspace', 'Backspace', 'Delete', 'Control+Backspace', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown',
  'End', 'Home', 'Shift+ArrowLeft', 'Shift+ArrowDown', 'Control+Shift+ArrowRight', 'Control+a', 'Control+b', 'Control+u', 'Control+z',
  'Control+y', 'Control+x', 'Control+v', 'PageDown',
];
const TEXTS = ['x', ' ', 'two  words ', '12', 'אב'];
const COMMANDS = [['insertUnorderedList'], ['insertOrderedList'], ['formatBlock', 'h3'], ['createLink', '#'], ['italic'], ['unlink']];

/** Gives the focus to a field or an editor, unless one has it. */
function focusEditor({ document }, number) {
  const editors = document.querySelectorAll('[contenteditable], textarea, input.typed');
  if (![...editors].includes(document.activeElement)) editors[number % editors.length]?.focus();
}

function press(page, _element, number) {
  focusEditor(page, number);
  page.keyboard.press(KEYS[number % KEYS.length]);
}

export default {
  tags: ['b', 'p'],
  markup: [
    '<div contenteditable class="a">one <b>two</b> three</div>',
    '<div contenteditable class="b"><p>first line</p><p><br></p><ul><li>item</li><li>more</li></ul></div>',
    '<div contenteditable></div>',
    '<pre contenteditable>one\n\ntwo <img width="9" height="9">\n</pre>',
    '<span contenteditable>in a line</span>',
    '<textarea class="c" cols="8">two\n\nlines</textarea>',
    '<input class="typed a" size="5" value="some words">',
    '<input class="typed" type="number" style="width:50px">',
  ],
  declarations: ['user-select:none', 'user-select:text', 'caret-color:red', 'white-space:pre-wrap', 'direction:rtl', 'line-height:25px', 'opacity:.5'],
  rules: ['.a::selection{background:gold;color:green}', '.b:hover::selection{background:#f008}'],
  actions: {
    pressEditingKey: press,
    pressEditingKeys(page, element, number) {
      for (const step of [1, 7, 31]) press(page, element, Math.floor(number / step));
    },
    typeText(page, _element, number) {
      focusEditor(page, number);
      page.keyboard.type(TEXTS[number % TEXTS.length]);
    },
    composeText(page, _element, number) {
      focusEditor(page, number);
      page.keyboard.compose(number % 4 ? 'kan'.slice(number % 3) : null);
    },
    execCommand(page, _element, number) {
      const [name, value] = COMMANDS[number % COMMANDS.length];
      page.document.execCommand(name, false, value);
    },
    toggleEditable: (_page, element) => element.toggleAttribute('contenteditable'),
    selectContents: (page, element) => page.document.getSelection().selectAllChildren(element),
    dragOverText({ mouse }, _element, number) {
      mouse.move(number % 60, number % 47);
      mouse.down();
      mouse.move(number % 130, (number >> 2) % 110);
      mouse.up();
    },
    blink: (page) => page.clock.advance(500),
  },
};
