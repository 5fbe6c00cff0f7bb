// Size containment keeps a grid that was given no height from growing to hold all its rows.
export const GRID_STYLES = `
.rinch-grid {
  --rinch-grid-line: color-mix(in srgb, var(--rinch-border) 60%, var(--rinch-surface));
  position: relative; box-sizing: border-box; height: 100%; min-height: 0; contain: size; contain-intrinsic-size: 480px 320px;
  background: var(--rinch-surface); color: var(--rinch-text); font-size: 13px; line-height: 18px;
}
.rinch-grid-scroller {
  position: absolute; inset: 0; z-index: 0; direction: ltr; overflow: auto; overflow-anchor: none; user-select: none; cursor: default;
  &:focus-visible { outline: none }
  &:focus-visible:not([aria-activedescendant]) { outline: 2px solid var(--rinch-accent); outline-offset: -2px }
}
.rinch-grid-body { position: relative }
.rinch-grid-row { position: absolute; left: 0; right: 0; display: flex }
.rinch-grid-header { position: sticky; top: 0; z-index: 2; display: flex; color: var(--rinch-muted); font-size: 12px; font-weight: 600 }
.rinch-grid-cell {
  position: absolute; top: 0; display: flex; flex: none; align-items: center; box-sizing: border-box; height: 100%; padding: 0 12px;
  border: solid var(--rinch-grid-line); border-width: 0 1px 1px 0;
  &[data-pinned] { position: sticky; z-index: 1; border-right-color: var(--rinch-border); background: var(--rinch-surface) }
  &[data-align=center] { text-align: center }
  &[data-align=end] { text-align: end }
  &[aria-selected=true] { background: color-mix(in srgb, var(--rinch-accent) 12%, var(--rinch-surface)) }
  &[role=columnheader] {
    border-color: var(--rinch-border); background: color-mix(in srgb, var(--rinch-background) 70%, var(--rinch-surface));
  }
  &[aria-sort] { color: var(--rinch-text) }
  &[aria-sort]::after { content: '↑'; margin-left: 6px; color: var(--rinch-accent) }
  &[aria-sort=descending]::after { content: '↓' }
}
.rinch-grid-scroller:focus [data-active] { outline: 2px solid var(--rinch-accent); outline-offset: -2px }
.rinch-grid-value { flex: 1; min-width: 0; overflow: clip; white-space: nowrap; text-overflow: ellipsis }
.rinch-grid-resizer {
  position: absolute; top: 0; right: -1px; bottom: 0; width: 6px; border-right: 2px solid transparent; cursor: col-resize;
  &:hover { border-color: var(--rinch-accent) }
}
.rinch-grid-toggle { display: flex; flex: none; align-items: center; width: 18px; height: 100% }
.rinch-grid-row[aria-expanded] .rinch-grid-toggle::before {
  content: ''; width: 5px; height: 5px; margin-left: 2px; border: solid var(--rinch-muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
.rinch-grid-row[aria-expanded=true] .rinch-grid-toggle::before { margin: -3px 0 0 3px; rotate: 45deg }
.rinch-grid-editor {
  appearance: none; position: absolute; inset: 0; box-sizing: border-box; width: 100%; height: 100%; margin: 0; padding: 0 10px;
  border: 2px solid var(--rinch-accent); border-radius: 0; background: var(--rinch-surface); color: inherit; font: inherit;
  text-align: inherit; user-select: text;
  &:focus-visible { outline: none }
  &[aria-invalid] { border-color: var(--rinch-danger) }
}
.rinch-grid-notice {
  position: absolute; right: 12px; bottom: 12px; max-width: calc(100% - 48px); padding: 6px 12px; border-radius: var(--rinch-radius);
  background: var(--rinch-danger); color: var(--rinch-surface); font-weight: 500; pointer-events: none;
  &[hidden] { display: none }
}`;
