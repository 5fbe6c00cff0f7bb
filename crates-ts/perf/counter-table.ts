/** Every counter and its meaning, by stage. The order here is the order of every output. */
export const COUNTER_TABLE = {
  Style: {
    style_resolves: 'Style passes that had work.',
    style_invalidations: 'Elements or subtrees marked for restyling by a change.',
    style_nodes_visited: 'Elements entered while invalidating and restyling.',
    selectors_tested: 'Complex selectors matched against an element.',
    elements_cascaded: 'Elements whose computed style was worked out.',
    elements_cascaded_unchanged: 'Of those, the ones that came out the same: wasted work.',
    style_matches_shared: 'Elements that took the rules which a like element matched.',
    style_cache_hits: 'Computed styles taken from a like element.',
    style_attributes_parsed: 'Distinct `style` attributes and sets of presentational attributes parsed.',
    style_rules_filed: 'Selectors of the page’s sheets filed for matching, after a sheet or a media query changed.',
    control_nodes_visited: 'New nodes searched for form controls, and controls whose inner parts were brought up to date.',
    pseudo_element_passes: 'Pseudo-element styles worked out.',
    viewport_unit_restyles: 'Elements restyled because they use a viewport unit and the viewport changed.',
    full_restyles: 'Times that the whole document was restyled.',
    full_restyle_viewport: 'Full restyles because a resize changed a media query.',
    full_restyle_theme: 'Full restyles because the colour scheme or the motion preference changed.',
    full_restyle_stylesheet: 'Full restyles because a style sheet came, went or changed.',
    full_restyle_dpr: 'Full restyles because the scale changed.',
    full_restyle_root_font_size: 'Full restyles because the root font size changed while `rem` is in use.',
    animations_ticked: 'Animations and transitions whose values were worked out for a new time or a new style.',
    keyframes_computed: 'Keyframes whose values were computed for an element. A frame in which only time passed computes none.',
    animations_checked: 'Animations and their elements looked at to find which can be seen, have an event due or have new keyframes.',
  },
  Text: {
    layouts_shaped: 'Paragraphs whose text was segmented and shaped.',
    words_shaped: 'Words sent to the shaper.',
    shape_cache_hits: 'Words found in the shaping cache.',
    shape_cache_evictions: 'Words dropped from the shaping cache to keep it within its bound.',
    font_evictions: 'Fonts, each a list of families in one style or size, dropped to keep their number within its bound.',
    lines_built: 'Line boxes built.',
    lines_measured: 'Lines broken for their width alone: for intrinsic sizes, and to balance text.',
    ellipsis_builds: 'Lines cut short with an ellipsis.',
  },
  Layout: {
    layout_resolves: 'Layout passes that had work.',
    layout_skipped_paint_only: 'Passes in which styles changed but nothing needed layout.',
    forced_layouts: 'Layout passes forced by a read such as `offsetHeight`.',
    scroll_targets_visited: 'Scrollers, scroll markers and grouped links looked at to find which are current or enabled.',
    box_nodes_visited: 'DOM nodes entered while bringing the box tree up to date.',
    boxes_built: 'Boxes created.',
    boxes_laid_out: 'Boxes whose layout algorithm ran.',
    boxes_measured: 'Boxes laid out for a size alone.',
    layout_cache_hits: 'Layouts and sizes answered from a box’s cache.',
    fragments_refreshed: 'Fragments copied, without layout, to take up a new style or a changed descendant.',
  },
  Paint: {
    paint_frames: 'Frames that painted.',
    damage_nodes_visited: 'Fragments compared with the last frame’s to find what to repaint.',
    paint_nodes_visited: 'Fragments entered while painting.',
    stacking_order_builds: 'Stacking contexts whose children were sorted by `z-index`.',
    repaint_none: 'Frames with changes that reached no pixel.',
    repaint_partial: 'Frames that repainted only their damage.',
    repaint_full: 'Frames that repainted the whole surface. Each counts one reason below.',
    repaint_full_first_frame: 'There were no earlier pixels.',
    repaint_full_resize: 'The surface’s size or scale changed.',
    repaint_full_unattributed: 'Something outside the DOM changed pixels: `page.markSceneDirty()`.',
    repaint_full_region_too_large: 'The damage covered half the surface or more.',
    repaint_full_restyle: 'The whole document was restyled.',
    repaint_full_theme: 'The colour scheme changed.',
    repaint_full_invalidated: 'The host lost the pixels: `page.invalidate()`.',
    repaint_full_gpu: 'The GPU back end could not keep its surface, and the CPU took over.',
    damage_rects: 'Rectangles repainted in partial repaints.',
    repainted_px: 'Device pixels repainted.',
    scrolled_px: 'Device pixels that were shifted and not repainted, after a scroll or when rows only moved.',
    surface_px: 'The surface’s area in device pixels, in a frame that painted.',
    svg_nodes_visited: 'Elements inside `<svg>` entered while following changes, measuring and painting.',
    svg_nodes_copied: 'Nodes copied into the shadow trees of `<use>`.',
    svg_paths_parsed: 'Path data and lists of points parsed. Each is kept until its attribute changes.',
  },
  Raster: {
    glyph_cache_hits: 'Glyphs drawn from a cached mask.',
    glyph_cache_misses: 'Glyphs that had to be rasterised.',
    glyph_evictions: 'Glyph masks dropped to stay within the budget.',
    shape_cache_misses: 'Anti-aliased shapes and shadows that had to be rasterised.',
    shape_evictions: 'Masks of shapes and shadows dropped to stay within the budget.',
    clip_masks: 'Clips that needed a mask: those that are not whole-pixel rectangles.',
    paint_layers: 'Off-screen layers, as for opacity and filters.',
    layer_px: 'Device pixels in those layers.',
    text_shadow_masks_rasterised: 'Blurred text shadows that had to be rasterised.',
    image_decodes: 'Images decoded.',
    scaled_image_px: 'Device pixels of scaled images that were worked out and kept, from the second time that each is drawn.',
    image_evictions: 'Decoded or scaled images dropped to stay within the budget.',
    texture_uploads: 'Images and glyph masks sent to the GPU.',
    texture_upload_bytes: 'The bytes of those.',
    texture_evictions: 'Images, and full atlases of glyphs, dropped from the GPU to stay within the budget.',
  },
  Input: {
    hit_tests: 'Searches for the element at a point.',
    hit_test_nodes_visited: 'Fragments entered by those searches.',
    focus_nodes_visited: 'Nodes looked at to find where the focus or a link goes, and options or radio buttons to find where a key goes.',
    events_dispatched: 'DOM events dispatched.',
    pattern_steps: 'Steps taken to match the values of inputs with their `pattern`.',
    edit_nodes_visited: 'Nodes and fragments looked at to place, move, read or edit a range, the selection or the caret.',
  },
  Scheduling: {
    timers_fired: 'Callbacks of `setTimeout` and `setInterval` run.',
    frame_callbacks_run: 'Callbacks of `requestAnimationFrame` run.',
    mutation_records: 'Records queued for mutation observers.',
    observations_checked: 'Elements measured for resize and intersection observers.',
  },
  Reactive: {
    effect_runs: 'Runs of the effects that this page’s components own, those that keep text and attributes up to date included.',
    memo_runs: 'Memos worked out for this page.',
    signal_notifies: 'Writes that changed a signal on which something in this page depends.',
    rerender_events_queued: 'Times that a change woke the sleeping frame loop. Further changes before it runs are not counted.',
    keyed_items_visited: 'Items of `For` lists compared after a change.',
    keyed_items_moved: 'Of those, the ones whose nodes had to move.',
    virtual_rows_built: 'Rows that a `VirtualList` or a `VirtualGrid` built.',
    virtual_cells_built: 'Cells that a `VirtualGrid` built, those of its header included.',
    virtual_items_visited: 'Items and columns that they read, to build, find, sort or copy them, and built rows and cells that they went over.',
  },
  Any: {
    class_list_evictions: 'Parsed `class` attributes that the document forgot, to keep its table of them within bounds.',
    resource_loads: 'Style sheets, fonts and images read from a file, a `data:` URL or the network.',
    index_steps: 'Steps through indexes of children, and children passed over unchanged or out of bounds. Grows as log n.',
  },
  Time: {
    time_style_ns: 'Time in style.',
    time_layout_ns: 'Time in box building, shaping and layout.',
    time_paint_ns: 'Time in finding damage, painting and rasterising.',
    time_present_ns: 'Time in handing pixels to a window.',
  },
} as const;

type Table = typeof COUNTER_TABLE;
export type CounterName = { [Stage in keyof Table]: keyof Table[Stage] }[keyof Table];
export type TimeCounterName = keyof Table['Time'];
/** The counters that are exact, and so may stand in a baseline. */
export type WorkCounterName = Exclude<CounterName, TimeCounterName>;

type PascalCase<Name extends string> = Name extends `${infer Head}_${infer Tail}`
  ? `${Capitalize<Head>}${PascalCase<Tail>}`
  : Capitalize<Name>;

/** A counter's slot, as in `Counter.BoxesLaidOut`. */
export type Counter = number & { readonly brand: 'Counter' };

export const COUNTER_NAMES = Object.values(COUNTER_TABLE).flatMap(Object.keys) as readonly CounterName[];
export const WORK_COUNTER_NAMES = COUNTER_NAMES.filter((name): name is WorkCounterName => !(name in COUNTER_TABLE.Time));

function pascalCase(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

export const Counter = Object.freeze(Object.fromEntries(COUNTER_NAMES.map((name, slot) => [pascalCase(name), slot]))) as {
  readonly [Name in CounterName as PascalCase<Name>]: Counter;
};
