// Form controls, fieldsets, disclosures and dialogs, at Chromium's sizes. https://html.spec.whatwg.org/#form-controls
// The pseudo-elements are parts of internal shadow trees; those named `-webkit-internal-*` are this engine's own.

const inputs = (types: string, rest = ''): string => types.split(' ').map((type) => `input[type=${type} i]${rest}`).join(', ');

const BUTTONS = 'button submit reset';
const DATES = 'date datetime-local month time week';
const DROP_DOWN = 'select:not([multiple], [size]), select:not([multiple]):is([size=""], [size="0"], [size="1"])';
const DATE_FIELDS = 'year month week day hour minute second millisecond ampm'.split(' ');

function icon(drawing: string): string {
  const svg = (color: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" fill="none" stroke="${color}" stroke-width="1.4">${drawing}</svg>`;
  const url = (color: string): string => `url("data:image/svg+xml,${encodeURIComponent(svg(color))}")`;
  return `light-dark(${url('black')}, ${url('white')})`;
}

const CALENDAR_ICON = icon('<path d="M2.3 3h11.4v10.7H2.3zM2.3 4.4h11.4M4.3 .8v2M11.7 .8v2"/>');
const CLOCK_ICON = icon('<circle cx="8" cy="8" r="5.8"/><path d="M7.8 4.8v3.4l3 1.8" stroke-width="1"/>');
const CROSS_ICON = icon('<path d="M2 2l12 12M14 2L2 14" stroke-width="3"/>');

const FIELDS = `
input, textarea, select, button, *|*::scroll-button(*) {
  display: inline-block; appearance: auto; color: FieldText; font: -webkit-small-control; letter-spacing: normal; word-spacing: normal;
  text-align: start; text-indent: 0; text-shadow: none; text-transform: none; cursor: default;
}
input:disabled, textarea:disabled, select:disabled, button:disabled { -rinch-control-state: disabled }
label { cursor: default }
input, textarea { background-color: Field; cursor: text }
input { padding: 1px 2px; border: 2px inset light-dark(#767676, #858585); overflow: clip !important }
input[type=hidden i] { display: none !important }
input[type=search i] { box-sizing: border-box }
input[type=password i] { -webkit-text-security: disc !important }
textarea {
  padding: 2px; border: 1px solid light-dark(#767676, #858585); font-family: monospace; white-space: pre-wrap; overflow-wrap: break-word;
  overflow: auto; resize: both;
}
textarea[wrap=off i] { white-space: pre; overflow-wrap: normal }
input:disabled, textarea:disabled {
  color: light-dark(#545454, #aaa); background-color: light-dark(#efefef4d, #3b3b3b4d); border-color: #7676764d; cursor: default;
}
input:focus-visible, textarea:focus-visible, select:focus-visible { outline-offset: 0 }

input::-webkit-internal-editor { overflow: scroll; scrollbar-width: none; white-space: pre; text-overflow: inherit }
::placeholder { display: block !important; color: #757575; pointer-events: none !important; -webkit-text-security: none }
:not(:placeholder-shown)::placeholder { display: none !important }
input::placeholder { overflow: hidden; white-space: pre; overflow-wrap: normal; text-overflow: inherit; line-height: normal !important }
::-webkit-inner-spin-button { appearance: auto; width: 15px; opacity: 0 }
::-webkit-search-cancel-button {
  width: 9px; height: 9px; margin-inline: 1px 3px; background: ${CROSS_ICON} center / contain no-repeat; opacity: 0;
}
input:read-write:is(:hover, :focus)::-webkit-inner-spin-button { opacity: 1 }
input:read-write:is(:hover, :focus)::-webkit-search-cancel-button { opacity: 1 }

${inputs(DATES)} { padding: 0; padding-inline-start: 1px; font-family: monospace; cursor: default }
::-webkit-internal-datetime-container { display: flex; align-items: center }
::-webkit-datetime-edit { flex: 1; overflow: hidden }
::-webkit-datetime-edit-fields-wrapper { display: inline-block; padding: 1px 0; white-space: pre }
${DATE_FIELDS.map((field) => `::-webkit-datetime-edit-${field}-field`).join(', ')} { display: inline; padding: 1px }
::-webkit-datetime-edit-text { display: inline }
::-webkit-calendar-picker-indicator {
  width: 1em; height: 1em; padding: 2px; background: ${CALENDAR_ICON} content-box padding-box center / contain no-repeat;
}
input[type=time i]::-webkit-calendar-picker-indicator {
  width: 1.05em; height: 1.05em; padding: 3px; margin-inline-start: 8px; background-image: ${CLOCK_ICON};
}
input:is(:disabled, [readonly])::-webkit-calendar-picker-indicator { visibility: hidden }
`;

const BUTTONS_AND_CHOICES = `
button, ${inputs(BUTTONS)}, *|*::scroll-button(*) {
  box-sizing: border-box; padding: 1px 6px; border: 2px outset ButtonBorder; color: ButtonText; background-color: ButtonFace;
  text-align: center; cursor: default;
}
${inputs(BUTTONS)} { white-space: pre; user-select: none }
button:active:enabled, ${inputs(BUTTONS, ':active:enabled')} { border-style: inset }
input[type=color i] {
  box-sizing: border-box; width: 50px; height: 27px; border: 1px solid ButtonBorder; background-color: ButtonFace; cursor: default;
}
button:disabled, ${inputs(`${BUTTONS} color`, ':disabled')}, *|*::scroll-button(*):disabled {
  color: light-dark(#1010104d, #ffffff4d); background-color: light-dark(#efefef4d, #1301014d);
  border-color: light-dark(#7676764d, #c3c3c34d);
}
*|*::scroll-marker { color: LinkText; text-decoration: underline; cursor: pointer }
::-webkit-color-swatch-wrapper { display: flex; box-sizing: border-box; width: 100%; height: 100%; padding: 4px 2px }
::-webkit-color-swatch { flex: 1; min-width: 0; border: 1px solid #777 }

${inputs('checkbox radio file image range')} { padding: 0; border: none; cursor: default }
${inputs('checkbox radio file image')}, ${inputs('checkbox radio file image range', ':disabled')} { background-color: transparent }
${inputs('checkbox radio range')} { overflow: visible !important }
${inputs('checkbox radio')} { box-sizing: border-box; margin: 3px 3px 3px 4px }
input[type=radio i] { margin: 3px 3px 0 5px }
input[type=image i] { appearance: none; cursor: pointer }
input[type=file i] { appearance: none; color: inherit; white-space: pre; text-overflow: ellipsis; text-align: start !important }
input[type=file i]:disabled { color: light-dark(#545454, #aaa) }
::file-selector-button { margin-inline-end: 4px; font-size: inherit; white-space: nowrap }

input[type=range i] { margin: 2px; color: light-dark(#9d968e, white) }
::-webkit-slider-runnable-track { display: flex !important; align-items: start; box-sizing: border-box }
::-webkit-internal-ticks { height: 4px; margin-inline: 8px }
::-webkit-internal-tick { width: 1px; height: 4px; margin-bottom: -4px; background-color: currentcolor }
::-webkit-slider-thumb { appearance: auto; flex: none; box-sizing: border-box }

select {
  box-sizing: border-box; border: 1px solid light-dark(#767676, #858585); border-radius: 2px; background-color: Field;
  overflow: hidden scroll; white-space: nowrap; vertical-align: text-bottom;
}
${DROP_DOWN} { border-radius: 0; background-color: ButtonFace; overflow: clip !important; white-space: pre; vertical-align: baseline }
select:disabled { color: light-dark(GrayText, #aaa); border-color: #7676764d; opacity: 0.7 }
::-webkit-internal-select-label { overflow-x: clip; white-space: pre; text-overflow: inherit }
::-webkit-internal-select-choices { white-space: pre }
option, optgroup { display: block }
option, ::-webkit-internal-optgroup-label { min-height: 1.2em; padding: 0 2px 1px }
option { font-weight: normal; white-space: nowrap }
optgroup { font-weight: bolder }
select option, select optgroup { line-height: normal }
optgroup > option { padding-inline-start: 20px }
select option:disabled, select optgroup:disabled, select:disabled option { color: light-dark(GrayText, #aaa) }
select:not(:open) option:checked { color: light-dark(#101010, white); background-color: light-dark(#cecece, #545454) }
select:focus:not(:open) option:checked, select:open option:-internal-highlighted {
  color: SelectedItemText !important; background-color: SelectedItem !important;
}
select { user-select: none }
::-webkit-internal-picker {
  position: fixed; box-sizing: border-box; width: max-content; max-width: 100%; border: 1px solid light-dark(#767676, #858585);
  overflow: hidden auto; overscroll-behavior: contain; background: linear-gradient(Field, Field); background-color: inherit;
  box-shadow: 0 2px 4px #0003; white-space: nowrap; cursor: default;
}
::-webkit-internal-picker-list { display: block; background-color: inherit }
select:open > option, select:open optgroup::-webkit-internal-optgroup-label { padding-inline: 4px }

:is(select, textarea, input:not(${inputs(`checkbox radio range file color ${DATES}`)}))::before,
:is(select, textarea, input:not(${inputs(`checkbox radio range file color ${DATES}`)}))::after { display: none !important }
`;

const GAUGES = `
progress, meter { display: inline-block; appearance: auto; box-sizing: border-box; width: 10em; height: 1em; vertical-align: -0.2em }
meter { width: 5em }
::-webkit-progress-inner-element, ::-webkit-progress-bar, ::-webkit-progress-value { box-sizing: border-box; height: 100% }
::-webkit-progress-bar { background-color: gray }
::-webkit-progress-value { background-color: green }
::-webkit-meter-inner-element { appearance: inherit; display: flex; align-items: center; box-sizing: border-box; height: 100% }
::-webkit-meter-bar { appearance: inherit; box-sizing: border-box; width: 100%; height: 50%; overflow: hidden; background-color: #ddd }
::-webkit-meter-optimum-value, ::-webkit-meter-suboptimum-value, ::-webkit-meter-even-less-good-value {
  appearance: inherit; box-sizing: border-box; height: 100%;
}
::-webkit-meter-optimum-value { background-color: light-dark(#107c10, #74b374) }
::-webkit-meter-suboptimum-value { background-color: light-dark(#ffb900, #f2c812) }
::-webkit-meter-even-less-good-value { background-color: light-dark(#d83b01, #e98f6d) }
`;

const GROUPS = `
fieldset { display: block; min-width: min-content; margin-inline: 2px; padding: 0.35em 0.75em 0.625em; border: 2px groove ThreeDFace }
legend { display: block; padding-inline: 2px }
legend[align=left i] { justify-self: left }
legend[align=center i] { justify-self: center }
legend[align=right i] { justify-self: right }

details, summary { display: block }
details > summary:first-of-type, ::-webkit-internal-summary {
  display: list-item; counter-increment: list-item 0; list-style: disclosure-closed inside;
}
details[open] > summary:first-of-type, details[open]::-webkit-internal-summary { list-style-type: disclosure-open }
::-webkit-internal-summary { user-select: none }
::details-content { display: block; content-visibility: hidden }
details[open]::details-content { content-visibility: visible }

dialog {
  display: block; position: absolute; inset-inline: 0; width: fit-content; height: fit-content; margin: auto; padding: 1em;
  border: solid; color: CanvasText; background-color: Canvas;
}
dialog:not([open]) { display: none }
dialog:modal {
  position: fixed; inset-block: 0; max-width: calc(100% - 6px - 2em); max-height: calc(100% - 6px - 2em); overflow: auto;
  visibility: visible;
}
[popover] {
  position: fixed; inset: 0; width: fit-content; height: fit-content; margin: auto; padding: 0.25em; border: solid; overflow: auto;
  color: CanvasText; background-color: Canvas;
}
[popover]:not(:popover-open, dialog[open]) { display: none }
dialog:popover-open { display: block }
::backdrop { display: block; position: fixed; inset: 0 }
dialog:modal::backdrop { background-color: #0000001a }
:popover-open::backdrop { pointer-events: none !important }
`;

export const CONTROLS_SHEET = ['@namespace "http://www.w3.org/1999/xhtml";', FIELDS, BUTTONS_AND_CHOICES, GAUGES, GROUPS].join('\n');
