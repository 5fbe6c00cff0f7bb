import { refuseOption } from '../../diagnostics/index.ts';
import type { Perform } from './input-context.ts';
import type { Pointer } from './pointer.ts';

const BUTTONS = ['left', 'middle', 'right'] as const;

export interface ButtonOptions {
  readonly button?: (typeof BUTTONS)[number];
  /** 2 for the second press of a double click. */
  readonly clickCount?: number;
}

export function checkNumbers(numbers: Record<string, number>): void {
  for (const [name, value] of Object.entries(numbers)) {
    if (!Number.isFinite(value)) refuseOption(`${name} must be a finite number, not ${String(value)}`);
  }
}

function checkCount(name: string, count: number): void {
  if (!Number.isInteger(count) || count < 1) refuseOption(`${name} must be a whole number from 1 up, not ${count}`);
}

function checkedButton({ button = 'left', clickCount = 1 }: ButtonOptions): [button: number, clickCount: number] {
  if (!BUTTONS.includes(button)) refuseOption(`button must be "left", "middle" or "right", not ${button}`);
  checkCount('clickCount', clickCount);
  return [BUTTONS.indexOf(button), clickCount];
}

/** The mouse of a page, in CSS pixels of the viewport. Its methods are Playwright's, and have done their work when they return. */
export class Mouse {
  constructor(private readonly pointer: Pointer, private readonly perform: Perform) {}

  move(x: number, y: number, { steps = 1 }: { steps?: number } = {}): void {
    checkNumbers({ x, y });
    checkCount('steps', steps);
    const from = this.pointer.point;
    for (let left = steps - 1; left >= 0; left--) {
      this.perform('mouse move', () => this.pointer.move({ x: x + ((from.x - x) * left) / steps, y: y + ((from.y - y) * left) / steps }));
    }
  }

  down(options: ButtonOptions = {}): void {
    this.perform('mouse down', () => this.pointer.down(...checkedButton(options)));
  }

  up(options: ButtonOptions = {}): void {
    this.perform('mouse up', () => this.pointer.up(...checkedButton(options)));
  }

  click(x: number, y: number, options: ButtonOptions = {}): void {
    const [button, clickCount] = checkedButton(options);
    checkNumbers({ x, y });
    for (let count = 1; count <= clickCount; count++) {
      this.perform('mouse down', () => (count === 1 ? this.pointer.moveAndPress({ x, y }, button) : this.pointer.down(button, count)));
      this.up({ ...options, clickCount: count });
    }
  }

  dblclick(x: number, y: number, options: Pick<ButtonOptions, 'button'> = {}): void {
    this.click(x, y, { ...options, clickCount: 2 });
  }

  /** Says whether the page used it: it scrolled something, or a listener cancelled it. */
  wheel(deltaX: number, deltaY: number): boolean {
    checkNumbers({ deltaX, deltaY });
    return this.perform('mouse wheel', () => this.pointer.wheel(deltaX, deltaY));
  }

  /** Takes the pointer off the page. */
  leave(): void {
    this.perform('mouse leaving', () => this.pointer.leave());
  }
}
