/** A part of the page that has work in some frames, before they are painted. https://html.spec.whatwg.org/#update-the-rendering */
export interface FrameStep {
  /** The time on the page's clock from which it needs a frame; Infinity while it needs none. */
  readonly dueAt: number;
  /** Called in every frame, and must cost nothing in an idle one. A step that reads geometry updates the pipeline first. */
  run(): void;
  /** Stands in for `run` where nothing will be painted, for a step that can then do without layout. */
  runUnpainted?(): void;
}
