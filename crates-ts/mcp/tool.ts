import type { ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import type { z } from 'zod';

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  readonly description: string;
  readonly annotations: ToolAnnotations;
  readonly input: Input;
  readonly output: Output;
  /** A `png` in the result, in base64, is sent as an image. */
  run(args: z.output<Input>, cancelled: AbortSignal): Promise<z.input<Output>>;
  /** The reply's text. It is the result's JSON by default. */
  format?(result: z.output<Output>): string;
}

export function tool<Input extends z.ZodObject, Output extends z.ZodObject>(definition: Tool<Input, Output>): Tool {
  return definition;
}

export const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
/** It changes only what the server looks at or measures. */
export const HARMLESS: ToolAnnotations = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };
/** A program may do anything, and so may a click in it. */
export const UNBOUNDED: ToolAnnotations = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };
