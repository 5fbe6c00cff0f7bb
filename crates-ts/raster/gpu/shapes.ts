import type { Canvas, Paint, Path as SkiaPath } from 'canvaskit-wasm';
import { IDENTITY, type Matrix, containsRect, isEmptyRect, keepsAxes } from '../../geometry/index.ts';
import { type BoxShape, type Path, type Shape, type StrokeShape, boxPath, mapPath } from '../../paint/index.ts';
import { applyStroke } from '../canvaskit.ts';
import { deviceBox } from '../coverage/box-mask.ts';
import { skiaMatrix } from './skia-values.ts';
import type { Workspace } from './workspace.ts';

export type AreaShape = Exclude<Shape, StrokeShape>;

const EMPTY_ROUNDED_RECT = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/** The matrix must keep the axes. Skia takes one without radii as a plain rectangle. */
function deviceRoundedRect(shape: BoxShape, matrix: Matrix): number[] {
  const box = deviceBox(shape, matrix);
  return box ? [box.left, box.top, box.right, box.bottom, ...box.radii.flatMap(({ x, y }) => [x, y])] : EMPTY_ROUNDED_RECT;
}

/** Held. */
function skiaPath(workspace: Workspace, path: Path): SkiaPath {
  return workspace.hold(workspace.kit.Path.MakeFromCmds(path as number[]) ?? new workspace.kit.Path());
}

/** Held. It is mapped here, in doubles, because Skia's floats would lose what lies far down a page. */
function devicePath(workspace: Workspace, shape: AreaShape, matrix: Matrix): SkiaPath {
  const { kit } = workspace;
  if (shape.type === 'ring' && !containsRect(shape.outer.rect, shape.inner.rect)) {
    const [outer, inner] = [devicePath(workspace, shape.outer, matrix), devicePath(workspace, shape.inner, matrix)];
    return workspace.hold(outer.makeCombined(inner, kit.PathOp.Difference)) ?? outer;
  }
  const commands = shape.type === 'path' ? shape.path : (shape.type === 'ring' ? [shape.outer, shape.inner] : [shape]).flatMap(boxPath);
  const path = skiaPath(workspace, mapPath(commands, matrix));
  if (shape.type !== 'path' || shape.fillRule === 'evenodd') path.setFillType(kit.FillType.EvenOdd);
  return path;
}

/** The space of the geometry that `drawShape` gives Skia, as a matrix to the device. Only a stroke needs to keep its own. */
export function drawingSpace(shape: Shape, matrix: Matrix): Matrix {
  return shape.type === 'stroke' ? matrix : IDENTITY;
}

export function drawShape(workspace: Workspace, canvas: Canvas, given: Shape, matrix: Matrix, paint: Paint): void {
  const shape = given.type === 'ring' && isEmptyRect(given.inner.rect) ? given.outer : given;
  paint.setAntiAlias(true);
  if (shape.type === 'stroke') {
    // To Skia, a width of 0 is a hairline.
    if (!(shape.stroke.width > 0)) return;
    applyStroke(workspace.kit, paint, shape.stroke);
    canvas.save();
    canvas.concat(skiaMatrix(matrix));
    canvas.drawPath(skiaPath(workspace, shape.path), paint);
    canvas.restore();
  } else if (shape.type === 'path' || !keepsAxes(matrix) || (shape.type === 'ring' && !containsRect(shape.outer.rect, shape.inner.rect))) {
    canvas.drawPath(devicePath(workspace, shape, matrix), paint);
  } else if (shape.type === 'ring') {
    canvas.drawDRRect(deviceRoundedRect(shape.outer, matrix), deviceRoundedRect(shape.inner, matrix), paint);
  } else {
    canvas.drawRRect(deviceRoundedRect(shape, matrix), paint);
  }
}

export function clipToShape(workspace: Workspace, canvas: Canvas, shape: AreaShape, matrix: Matrix): void {
  const { Intersect, Difference } = workspace.kit.ClipOp;
  if (shape.type === 'path' || !keepsAxes(matrix)) {
    canvas.clipPath(devicePath(workspace, shape, matrix), Intersect, true);
  } else if (shape.type === 'ring') {
    canvas.clipRRect(deviceRoundedRect(shape.outer, matrix), Intersect, true);
    canvas.clipRRect(deviceRoundedRect(shape.inner, matrix), Difference, true);
  } else {
    canvas.clipRRect(deviceRoundedRect(shape, matrix), Intersect, true);
  }
}
