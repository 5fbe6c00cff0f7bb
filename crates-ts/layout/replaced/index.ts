import { clamp } from '../../geometry/index.ts';
import type { ConstraintSpace, IntrinsicWidths } from '../core/constraint-space.ts';
import { edgesOf } from '../core/edges.ts';
import { Fragment } from '../core/fragment.ts';
import { ANY_HEIGHT, aspectRatioOf, heightRangeOf, isContentKeyword } from '../core/heights.ts';
import type { LayoutAlgorithm, LayoutPass } from '../core/layout-pass.ts';
import { snap } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { DEFAULT_HEIGHT, naturalSizeOf } from './replaced-size.ts';

/** https://drafts.csswg.org/css2/#inline-replaced-height */
function layoutReplaced(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const edges = edgesOf(box, space.percentWidth);
  const { preferred, min, max } = space.height === null ? heightRangeOf(box, edges, space.percentWidth, space.percentHeight) : ANY_HEIGHT;
  const automatic =
    aspectRatioOf(box, edges, pass)?.heightFor(space.width) ?? snap(naturalSizeOf(box, pass).height ?? DEFAULT_HEIGHT) + edges.vertical;
  const { minHeight, maxHeight } = box.style.size;
  const own = clamp(preferred ?? automatic, isContentKeyword(minHeight) ? automatic : min, isContentKeyword(maxHeight) ? automatic : max);
  const height = typeof space.height === 'number' ? space.height : own;
  return new Fragment('box', box, space.width, height, { border: edges.border, padding: edges.padding });
}

function replacedContentWidths(box: Box, _height: number | null, pass: LayoutPass): IntrinsicWidths {
  const width = snap(naturalSizeOf(box, pass).width ?? 0);
  return { min: width, max: width };
}

export const replacedAlgorithm: LayoutAlgorithm = { layout: layoutReplaced, contentWidths: replacedContentWidths };
