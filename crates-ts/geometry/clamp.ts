/** Where the bounds cross, `least` wins. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
