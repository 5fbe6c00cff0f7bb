/** For each shape: its `SDL_SystemCursor`, its glyph in the cursor font of X11, and the keywords of CSS that show it. */
const SHAPES: readonly (readonly [sdl: number, glyph: number, keywords: string])[] = [
  [0, 68, 'default'],
  [1, 152, 'text vertical-text'],
  [2, 150, 'wait'],
  [4, 150, 'progress'],
  [3, 34, 'crosshair'],
  [3, 90, 'cell'],
  [0, 92, 'help'],
  [5, 134, 'nw-resize'],
  [5, 14, 'se-resize nwse-resize'],
  [6, 136, 'ne-resize'],
  [6, 12, 'sw-resize nesw-resize'],
  [7, 108, 'e-resize w-resize ew-resize col-resize'],
  [8, 116, 'n-resize s-resize ns-resize row-resize'],
  [9, 52, 'move all-scroll grabbing'],
  [10, 0, 'not-allowed no-drop'],
  [11, 60, 'pointer grab'],
];

/** A keyword that has no shape of its own gets the arrow. */
export function cursorShape(keyword: string): { readonly sdl: number; readonly glyph: number } {
  const [sdl, glyph] = SHAPES.find(([, , keywords]) => keywords.split(' ').includes(keyword)) ?? SHAPES[0];
  return { sdl, glyph };
}
