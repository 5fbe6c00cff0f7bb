export const PANEL_STYLES = `
body { display: flex; flex-direction: column; height: 100vh; font-size: 13px }
header { display: flex; align-items: center; gap: 6px; padding: 10px 12px }
h1 { flex: 1; margin: 0; font-size: 15px; white-space: nowrap }
h2 { margin: 0; font: 600 14px/1.5 monospace }
h3 { margin: 12px 0 2px; font-size: 12px; overflow-wrap: anywhere }
.note { margin: 0; color: var(--rinch-muted) }

.graph {
  position: relative; flex: none; height: 96px; margin: 0 12px; border: 1px solid var(--rinch-border); background: var(--rinch-surface);
}
.guide {
  position: absolute; inset-inline: 0; padding-left: 3px; border-bottom: 1px solid var(--rinch-border);
  color: var(--rinch-muted); font-size: 9px;
}
.frames { position: absolute; inset: 0 0 0 40px; display: flex }
.frame {
  appearance: none; display: flex; align-items: end; flex: 0 1 12px; min-width: 0; padding: 0 1px 0 0;
  border: 0; background: none; cursor: pointer;
}
.frame:hover, .frame[aria-pressed=true] { background: color-mix(in srgb, var(--rinch-accent) 18%, transparent) }
.frame > span { display: flex; flex: 1; flex-direction: column-reverse; min-height: 2px; background: var(--rinch-muted) }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; padding: 6px 12px; color: var(--rinch-muted); font-size: 12px }
.legend i { display: inline-block; width: 8px; height: 8px; margin-right: 5px }
.style { background: #9b6bdf }
.layout { background: #e8912d }
.paint { background: #2f9e6b }
.present { background: #3d8fe0 }

.rinch-tabs { display: flex; flex: 1; flex-direction: column; gap: 0; min-height: 0 }
[role=tabpanel] { flex: 1; min-height: 0; overflow: auto; padding: 10px 12px; background: var(--rinch-surface) }
.cause, .detail, .pair { font: 12px/1.5 monospace; overflow-wrap: anywhere }
.cause + .cause, .detail + .cause { margin-top: 6px }
.detail { margin-left: 16px; color: var(--rinch-muted) }
.waste { color: var(--rinch-warning) }
.pair { display: flex; gap: 12px }
.pair > :first-child { flex: 0 0 220px; color: var(--rinch-muted) }
.count > :last-child { flex: 0 0 80px; text-align: right }
#counters > h3:first-of-type { margin-top: 0 }`;
