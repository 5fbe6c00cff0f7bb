import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import type { Box } from '../tree/box.ts';
import { controlKindOf, hasNativeLook } from './control-kind.ts';
import { fieldsetAlgorithm } from './fieldset.ts';
import { partOf } from './parts.ts';
import { SELECT_LABEL, dropDownAlgorithm, listBoxAlgorithm } from './selects.ts';
import { EDITOR, dateFieldsAlgorithm, singleLineAlgorithm, textAreaAlgorithm, textFieldAlgorithm } from './text-controls.ts';
import { centeredAlgorithm, fileAlgorithm, gaugeAlgorithm, rangeAlgorithm, thumbAlgorithm, tickBoxAlgorithm } from './widgets.ts';

export { type ControlKind, controlKindOf, hasNativeLook } from './control-kind.ts';
export { FieldsetDetails } from './fieldset.ts';
export { ARROW_ROOM } from './selects.ts';

/** Null for a box that is laid out as its `display` says. So is a control whose parts have no boxes, as under `content-visibility`. */
export function controlAlgorithmOf(box: Box): LayoutAlgorithm | null {
  const kind = controlKindOf(box);
  switch (kind) {
    case null: return null;
    case 'text-field': return partOf(box, EDITOR) ? textFieldAlgorithm : null;
    case 'text-area': return partOf(box, EDITOR) ? textAreaAlgorithm : null;
    case 'single-line': return singleLineAlgorithm;
    case 'date-fields': return dateFieldsAlgorithm;
    case 'date':
    case 'input-button': return centeredAlgorithm;
    case 'checkbox':
    case 'radio': return hasNativeLook(kind, box.style) ? tickBoxAlgorithm : null;
    case 'thumb': return hasNativeLook(kind, box.style) ? thumbAlgorithm : null;
    case 'range': return rangeAlgorithm;
    case 'file': return fileAlgorithm;
    case 'drop-down': return partOf(box, SELECT_LABEL) ? dropDownAlgorithm : null;
    case 'list-box': return listBoxAlgorithm;
    case 'progress': return gaugeAlgorithm(!hasNativeLook(kind, box.style));
    case 'meter': return gaugeAlgorithm(true);
    case 'fieldset': return fieldsetAlgorithm;
    default: return null;
  }
}
