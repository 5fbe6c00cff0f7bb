// https://html.spec.whatwg.org/#attr-button-command
import { Event, type EventInit } from '../events/event.ts';
import { fireEvent } from '../events/event-target.ts';
import type { Element } from '../tree/element.ts';
import { HTMLDialogElement } from './dialog.ts';
import { commandPopover, isPopoverOpen } from './popover.ts';

const POPOVER_COMMAND = /^(toggle|show|hide)-popover$/;
const DIALOG_COMMANDS = new Set(['show-modal', 'close', 'request-close']);

export class CommandEvent extends Event {
  readonly command: string;
  readonly source: Element | null;

  constructor(type: string, init: EventInit & { command?: string; source?: Element | null } = {}) {
    super(type, init);
    this.command = init.command ?? '';
    this.source = init.source ?? null;
  }
}

/** Says whether the button names an element to command. */
export function runCommand(button: Element): boolean {
  const target = button.treeScope?.ids.get(button.getAttribute('commandfor') ?? '');
  if (!target) return false;
  const written = button.getAttribute('command') ?? '';
  const isCustom = written.startsWith('--');
  const command = isCustom ? written : written.toLowerCase();
  const popoverAction = POPOVER_COMMAND.exec(command)?.[1];
  const dialog = target instanceof HTMLDialogElement && DIALOG_COMMANDS.has(command) ? target : null;
  if (!isCustom && !popoverAction && !dialog) return true;
  if (!fireEvent(target, new CommandEvent('command', { cancelable: true, command, source: button })) || !target.isConnected) return true;
  if (popoverAction) commandPopover(target, popoverAction, button);
  else if (dialog && !isPopoverOpen(dialog)) commandDialog(dialog, command, button.getAttribute('value') ?? undefined);
  return true;
}

function commandDialog(dialog: HTMLDialogElement, command: string, value: string | undefined): void {
  if (command === 'close') dialog.close(value);
  else if (command === 'request-close') dialog.requestClose(value);
  else if (!dialog.open) dialog.showModal();
}
