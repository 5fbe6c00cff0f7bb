import type { z } from 'zod';
import type { Page } from '../../page/index.ts';
import type { Driver } from '../driver.ts';
import type { ElementRefs } from './elements.ts';

export interface CommandContext {
  readonly page: Page;
  readonly driver: Driver;
  readonly refs: ElementRefs;
}

/** Something that a tool can ask of a page. Its arguments and its result are JSON, so it runs the same in any process. */
export interface Command<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  readonly description: string;
  /** `input` may make an app do anything that a user can; `counters` changes only what is measured. */
  readonly changes: 'nothing' | 'counters' | 'input';
  readonly input: Input;
  readonly output: Output;
  run(context: CommandContext, args: z.output<Input>): Promise<z.input<Output>> | z.input<Output>;
  /** The result for a reader, where that is shorter than its JSON. */
  format?(result: z.output<Output>): string;
}

export function command<Input extends z.ZodObject, Output extends z.ZodObject>(definition: Command<Input, Output>): Command {
  return definition;
}

/** Lets the page draw what it has pending, and then looks at it without moving a counter. */
export async function look<Result>({ page, driver }: CommandContext, read: () => Result): Promise<Result> {
  await driver.settle();
  return page.inspector.read(read);
}
