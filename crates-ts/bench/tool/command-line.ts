import { type Command, InvalidArgumentError } from 'commander';
import { messageOf } from '../../diagnostics/index.ts';

export { positiveNumber } from '../../cli/index.ts';
export { messageOf };

export function regularExpression(text: string): string {
  try {
    RegExp(text);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
  return text;
}

export const wholeNumberFrom = (least: number) => (text: string): number => {
  if (!Number.isInteger(Number(text)) || Number(text) < least) throw new InvalidArgumentError(`It must be a whole number from ${least} up.`);
  return Number(text);
};

/** What the command throws is printed without a stack, and fails the process. */
export async function runCommand(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    console.error(`error: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
