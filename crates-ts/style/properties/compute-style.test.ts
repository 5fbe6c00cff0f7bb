import { describe, expect, it } from 'vitest';
import { Damage } from '../computed/index.ts';
import { block, computed, CONTEXT, descend, styleOf } from './compute.fixture.ts';
import {
  anonymousStyle, compareStyles, Dependency, diffStyles, INITIAL_STYLE, parseDeclaration, serializeComputed,
} from './index.ts';
import { GROUPS, TARGETS } from './property-table.ts';

describe('the property table', () => {
  it.each([...TARGETS.keys()])('reads back the initial value of %s', (name) => {
    const text = serializeComputed(INITIAL_STYLE, name);
    expect(parseDeclaration(name, text, false, CONTEXT)).toHaveLength(1);
    expect(computed(name, `${name}: ${text}`)).toBe(text);
  });

  it('copies every field of every group', () => {
    for (const { copy, initial } of GROUPS) expect(copy(initial)).toStrictEqual(initial);
  });
});

describe('faults', () => {
  it.each([
    ['colour', 'red', 'unknown-property'], ['color', 'reed', 'invalid-value'], ['color', '', 'invalid-value'],
    ['writing-mode', 'vertical-rl', 'unsupported-property'], ['top', 'anchor(bottom)', 'unsupported-property'],
    ['--a', ')', 'invalid-value'],
  ])('%s: %s', (name, value, fault) => expect(parseDeclaration(name, value, false, CONTEXT)).toBe(fault));
});

describe('quirks mode', () => {
  it.each([
    ['width', '10', '10px'], ['margin', '1 2', '1px 2px'], ['color', 'ff0000', 'rgb(255, 0, 0)'], ['color', '008000', 'rgb(0, 128, 0)'],
    ['width', 'calc(10)', 'auto'], ['row-gap', '10', 'normal'], ['outline-color', 'ff0000', 'rgb(0, 0, 0)'],
  ])('%s: %s', (name, value, expected) => {
    expect(computed(name, [block(`${name}: ${value}`, { context: { ...CONTEXT, quirks: true } })])).toBe(expected);
  });
});

describe('dependencies', () => {
  it.each([
    ['width: 1em', 0], ['width: 1vw', Dependency.Viewport], ['width: 1rem', Dependency.RootFont], ['width: 1ch', Dependency.FontMetrics],
    ['width: 1cqw', Dependency.Container | Dependency.Viewport], ['width: inherit', Dependency.ExplicitInherit], ['color: inherit', 0],
    ['--a: 1vh; width: var(--a)', Dependency.Viewport], ['width: 1vw; width: 1px', 0],
  ])('%s', (css, flags) => expect(descend([css]).dependencies).toBe(flags));
});

describe('damage', () => {
  it.each([
    ['cursor: auto', 'cursor: pointer', Damage.None],
    ['top: 1px', 'top: 2px', Damage.None],
    ['color: red', 'color: #f00', Damage.None],
    ['width: calc(1% + 1px)', 'width: calc(1px + 1%)', Damage.None],
    ['color: lab(50 none 0)', 'color: lab(50 none 0)', Damage.None],
    ['color: red', 'color: blue', Damage.Repaint],
    ['opacity: 0.5', 'opacity: 0.6', Damage.Repaint],
    ['opacity: 0.5', 'opacity: 1', Damage.Restack],
    ['position: relative; top: 1px', 'position: relative; top: 2px', Damage.Reposition],
    ['position: absolute; top: 1px', 'position: absolute; top: 2px', Damage.Relayout],
    ['width: calc(1% + 100000.1px)', 'width: calc(1% + 100000.4px)', Damage.Relayout],
    ['border: 1px solid', 'border: 1px none', Damage.Relayout],
    ['color: red; font-weight: 400', 'color: blue; font-weight: 700', Damage.Reshape],
    ['display: block', 'display: flex', Damage.Rebuild],
  ])('from %s to %s', (before, after, damage) => expect(diffStyles(styleOf(before), styleOf(after))).toBe(damage));

  it('tells styles apart that damage nothing', () => {
    expect(compareStyles(styleOf('cursor: auto'), styleOf('cursor: pointer')).isEqual).toBe(false);
    expect(compareStyles(styleOf('width: 1px'), styleOf('width: 2px')).reachesChildren).toBe(false);
    expect(compareStyles(styleOf('color: red'), styleOf('color: blue')).reachesChildren).toBe(true);
  });
});

it('gives an anonymous box what inherits, and nothing else', () => {
  const style = anonymousStyle(styleOf('color: red; width: 1px'), 'table-row');
  expect(['color', 'width', 'display'].map((name) => serializeComputed(style, name))).toEqual(['rgb(255, 0, 0)', 'auto', 'table-row']);
});

it('blockifies the items of a flex container', () => {
  expect(computed('display', 'display: flex', 'display: inline-grid')).toBe('grid');
});

it('keeps from a pseudo-element what does not apply to it', () => {
  const { style } = descend(['color: red; margin: 1px'], {}, 'first-line');
  expect(['color', 'margin'].map((name) => serializeComputed(style, name))).toEqual(['rgb(255, 0, 0)', '0px']);
});

it.each([
  ['background-color: red', true], ['border-radius: 0', true], ['background-color: revert', false], ['color: red', false],
])('notes whether %s takes a native look away', (css, expected) => {
  const agent = block('appearance: auto; background-color: gray', { origin: 'user-agent' });
  expect(styleOf([agent, block(css)]).box.hasAuthorBackgroundOrBorder).toBe(expected);
});

it.each([
  ['color: blue', ['underline rgb(255, 0, 0)']],
  ['color: blue; text-decoration: overline', ['underline rgb(255, 0, 0)', 'overline rgb(0, 0, 255)']],
  ['display: inline-block', []],
  ['float: left; text-decoration: overline', ['overline rgb(255, 0, 0)']],
  ['position: absolute', []],
  ['display: contents; text-decoration: overline', ['underline rgb(255, 0, 0)']],
])('hands decorations down to %s', (css, expected) => {
  const { appliedDecorations } = styleOf('text-decoration: underline; color: red', css).ink;
  expect(appliedDecorations.map(({ lines, color }) => `${lines} ${color.text}`)).toEqual(expected);
});

it('takes an inherited percentage of spacing of each font size', () => {
  const { font } = styleOf('letter-spacing: 10%; word-spacing: 1em', 'font-size: 50px');
  expect([font.letterSpacing, font.wordSpacing]).toEqual([5, 16]);
  expect(styleOf('letter-spacing: 10%', 'letter-spacing: 1px', 'font-size: 50px').font.letterSpacing).toBe(1);
});
