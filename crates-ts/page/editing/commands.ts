import { Boundary, type CommandStatus, Event, type KeyboardEvent, fireEvent } from '../../dom/index.ts';
import {
  type Alignment, BLOCK_FORMATS, type BlockState, ControlEditor, FORMATS, type Format, boundaryOf, firstStopOf, lastStopOf,
} from '../../editing/index.ts';
import { type Clipboard, copy, paste } from './clipboard.ts';
import { EditActions } from './edit-actions.ts';
import { type Direction, type Unit, moveSelection } from './movement.ts';
import { type TextContext, spanIn } from './text-context.ts';

interface Command {
  isEnabled(): boolean;
  run(value: string): boolean;
  state?(): boolean | 'mixed';
  value?(): string;
}

/** By key: the direction, the unit, and the unit with Control. */
const MOVES = new Map<string, [Direction, Unit, Unit]>([
  ['ArrowLeft', ['left', 'character', 'word']], ['ArrowRight', ['right', 'character', 'word']],
  ['ArrowUp', ['backward', 'line', 'paragraphboundary']], ['ArrowDown', ['forward', 'line', 'paragraphboundary']],
  ['Home', ['backward', 'lineboundary', 'documentboundary']], ['End', ['forward', 'lineboundary', 'documentboundary']],
  ['PageUp', ['backward', 'page', 'page']], ['PageDown', ['forward', 'page', 'page']],
]);

const SHORTCUTS = new Map(Object.entries({
  'Control+a': 'selectall', 'Control+c': 'copy', 'Control+x': 'cut', 'Control+v': 'paste', 'Control+Shift+v': 'paste',
  'Control+insert': 'copy', 'Shift+delete': 'cut', 'Shift+insert': 'paste',
  'Control+z': 'undo', 'Control+Shift+z': 'redo', 'Control+y': 'redo', 'Control+b': 'bold', 'Control+i': 'italic', 'Control+u': 'underline',
}));

/** Editing commands by the names that `execCommand` has for them, and the keys that run them. */
export class Commands {
  readonly actions: EditActions;
  private readonly context: TextContext;
  private readonly table: Map<string, Command>;

  constructor(context: TextContext, clipboard: Clipboard, isScript: boolean) {
    this.context = context;
    const actions = (this.actions = new EditActions(context, isScript));
    const edit = (run: Command['run']): Command => ({ isEnabled: () => actions.editor !== null, run });
    const format = (run: Command['run']): Command => ({ isEnabled: () => actions.richEditor !== null, run });
    const step = (isUndo: boolean): Command => ({
      isEnabled: () => actions.editor?.history.can(isUndo) ?? false, run: () => actions.stepHistory(isUndo),
    });
    const inline = (each: Format): Command => ({ ...format(() => actions.toggle(each)), state: () => actions.stateOf(each) });
    const list = (name: 'ul' | 'ol', inputType: string): Command => ({
      ...format(() => actions.performRich(inputType, (editor, span) => editor.toggleList(span, name))),
      state: () => this.blockState()?.list === name,
    });
    const align = (alignment: Alignment, inputType: string): Command => ({
      ...format(() => actions.performRich(inputType, (editor, span) => editor.alignBlocks(span, alignment))),
      state: () => this.blockState()?.alignment === alignment,
    });
    const link = (address: string | null): boolean =>
      actions.performRich(address ? 'insertLink' : '', (editor, span) => editor.setLink(span, address), address ?? undefined);
    this.table = new Map<string, Command>([
      ...[...FORMATS].map(([name, each]): [string, Command] => [name, inline(each)]),
      ['removeformat', format(() => actions.removeFormats())],
      ['createlink', format((address) => address !== '' && link(address))],
      ['unlink', format(() => link(null))],
      ['formatblock', { ...format((name) => this.formatBlocks(name)), value: () => this.blockState()?.block ?? '' }],
      ['insertunorderedlist', list('ul', 'insertUnorderedList')],
      ['insertorderedlist', list('ol', 'insertOrderedList')],
      ['justifyleft', align('left', 'formatJustifyLeft')],
      ['justifycenter', align('center', 'formatJustifyCenter')],
      ['justifyright', align('right', 'formatJustifyRight')],
      ['justifyfull', align('justify', 'formatJustifyFull')],
      ['inserttext', edit((text) => actions.insertText(text))],
      ['insertparagraph', edit(() => actions.breakLine(true))],
      ['insertlinebreak', edit(() => actions.breakLine(false))],
      ['delete', edit(() => actions.delete(false, 'character'))],
      ['forwarddelete', edit(() => actions.delete(true, 'character'))],
      ['undo', step(true)],
      ['redo', step(false)],
      ['selectall', { isEnabled: () => true, run: () => this.selectAll() }],
      ['copy', { isEnabled: () => true, run: () => copy(context, clipboard, null) }],
      ['cut', edit(() => copy(context, clipboard, actions))],
      ['paste', edit(() => paste(context, clipboard, actions))],
    ]);
  }

  supports(name: string): boolean {
    return this.table.has(name);
  }

  run(name: string, value = ''): boolean {
    return this.table.get(name)?.run(value) ?? false;
  }

  statusOf(name: string): CommandStatus | null {
    const command = this.table.get(name);
    if (!command) return null;
    const state = command.state?.() ?? false;
    return { isEnabled: command.isEnabled(), state, value: command.value?.() ?? (command.state ? String(state === true) : '') };
  }

  /** The keys are those of Chromium on Linux. Meta counts as Control. */
  pressKey({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
    if (altKey) return false;
    const { actions } = this;
    const isControl = ctrlKey || metaKey;
    const shortcut = SHORTCUTS.get(`${isControl ? 'Control+' : ''}${shiftKey ? 'Shift+' : ''}${key.toLowerCase()}`);
    if (shortcut) return this.run(shortcut);
    const move = MOVES.get(key);
    if (move) return this.move(move[0], move[isControl ? 2 : 1], shiftKey);
    if (!actions.editor) return false;
    if (key === 'Enter' && !isControl) actions.breakLine(!shiftKey);
    else if (key !== 'Backspace' && key !== 'Delete') return false;
    else actions.delete(key === 'Delete', !isControl ? 'character' : shiftKey ? 'lineboundary' : 'word');
    return true;
  }

  private blockState(): BlockState | null {
    const { richEditor: editor } = this.actions;
    if (editor) this.context.pipeline.updateStyle();
    return editor && editor.blockStateAt(spanIn(editor).start);
  }

  private formatBlocks(given: string): boolean {
    const name = given.toLowerCase().replace(/^<(.*)>$/, '$1');
    return BLOCK_FORMATS.has(name) && this.actions.performRich('', (editor, span) => editor.formatBlocks(span, name));
  }

  /** Outside an editor, keys only extend a selection that is there. */
  private move(direction: Direction, unit: Unit, extend: boolean): boolean {
    const { context } = this;
    const { focusedEditor: editor, document } = context;
    if (!editor && (!extend || document.getSelection().isCollapsed)) return false;
    if (editor instanceof ControlEditor && editor.element.localName === 'input') {
      if (unit === 'page' || (unit === 'line' && editor.element.type === 'number')) return false;
    }
    const holder = context.currentHolder();
    if (!holder) return false;
    moveSelection(context, holder, direction, unit, extend);
    context.revealFocus();
    return true;
  }

  private selectAll(): boolean {
    const { context } = this;
    const { document } = context;
    const target = context.editor?.element ?? document.body ?? document.documentElement;
    if (!target || !fireEvent(target, new Event('selectstart', { bubbles: true, cancelable: true }))) return false;
    const { editor } = context;
    context.pipeline.updateStyle();
    if (editor instanceof ControlEditor) editor.element.select();
    else if (editor) context.select(editor, boundaryOf(firstStopOf(editor.scope)), boundaryOf(lastStopOf(editor.scope)));
    else document.getSelection().select(Boundary.startOf(target), Boundary.endOf(target));
    return true;
  }
}
