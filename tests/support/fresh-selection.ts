import { twinOf } from './twin.ts';

const editorIn = (field) => [...(field.attachedShadow?.children ?? [])].find(({ pseudoName }) => pseudoName === '-webkit-internal-editor');

/** Gives a fresh page the selection, the typed text and the caret's blink of `page`. Its focus must already be in place. */
export function copySelection(page, fresh, copyOf) {
  for (const [field, copy] of copyOf) {
    if (!editorIn(field)) continue;
    if (field.typedText !== null) copy.setTypedText(field.typedText);
    const { start, end, isBackward } = field.textSelection;
    copy.selectText(start, end, isBackward);
  }
  const { anchorNode, anchorOffset, focusNode, focusOffset } = page.document.getSelection();
  // Placing a selection would move the focus.
  fresh.parts.editing.isMovingFocus = true;
  if (anchorNode?.isConnected && !anchorNode.treeScope.isInternal) {
    fresh.document.getSelection().setBaseAndExtent(twinOf(anchorNode, fresh), anchorOffset, twinOf(focusNode, fresh), focusOffset);
  } else fresh.document.getSelection().removeAllRanges();
  fresh.parts.editing.isMovingFocus = false;
  for (const [field, copy] of copyOf) {
    const scrollLeft = editorIn(field)?.scrollLeft;
    if (scrollLeft && copy.getClientRects().length > 0) editorIn(copy).scrollLeft = scrollLeft;
  }
  const { context, overlay, composition } = page.parts.editing;
  fresh.parts.editing.context.memory.isUpstream = context.memory.isUpstream;
  Object.assign(fresh.parts.editing.composition, { element: copyOf.get(composition.element) ?? null, text: composition.text });
  fresh.parts.editing.overlay.restartBlinkIfMoved();
  fresh.parts.editing.overlay.blinkStart = fresh.clock.now - (page.clock.now - overlay.blinkStart);
}
