import type { CanvasKit, RuntimeEffect, Shader } from 'canvaskit-wasm';
import { RinchError } from '../../diagnostics/index.ts';
import { type Matrix, premultipliedChannels } from '../../geometry/index.ts';
import type { ColorStop, GradientBrush } from '../../paint/index.ts';
import { skiaMatrix } from './skia-values.ts';
import type { Workspace } from './workspace.ts';

/** Each is the body of a function from a point `p` to its offset, which sets `isReached` false where there is none. */
const OFFSETS: Record<GradientBrush['type'], string> = {
  linear: `
    float2 along = end.xy - start.xy;
    return along == float2(0) ? 1 - 2 * TIE_BIAS : dot(p - start.xy, along) / dot(along, along);`,
  // https://html.spec.whatwg.org/multipage/canvas.html#dom-context-2d-createradialgradient
  radial: `
    float3 move = end - start;
    p -= start.xy;
    if (move.xy == float2(0)) return move.z == 0 ? sign(length(p) - start.z) * 1e9 : (length(p) - start.z) / move.z;
    float a = dot(move.xy, move.xy) - move.z * move.z;
    float b = dot(p, move.xy) + start.z * move.z;
    float c = dot(p, p) - start.z * start.z;
    float root = sqrt(max(0, b * b - a * c)) * sign(a);
    float offset = a == 0 ? c / (2 * b) : (b + root) / a;
    if (a != 0 && start.z + offset * move.z < 0) offset = (b - root) / a;
    isReached = b * b >= a * c && start.z + offset * move.z >= 0;
    return offset;`,
  conic: `
    float turns = atan(p.x - start.x, start.y - p.y) / radians(360) - start.z / 360 + TIE_BIAS;
    return (fract(turns) * 360 - end.x) / (end.y - end.x);`,
};

/** Skia's own gradients cannot tile, nor take stops outside 0 to 1. So this finds the offset, and one of them only colours it. */
const programFor = (type: GradientBrush['type']): string => `
  uniform shader ramp;
  uniform float3 start, end;
  uniform float2 tile;
  uniform float repeats, reflects;
  // A pixel's centre often lies exactly on a hard stop or a tile's edge. This puts it past, whatever the rounding.
  const float TIE_BIAS = 1e-5;

  float offsetAt(float2 p, inout bool isReached) {${OFFSETS[type]}
  }

  half4 main(float2 p) {
    if (tile.x > 0) p -= floor(p / tile + TIE_BIAS) * tile;
    bool isReached = true;
    float offset = offsetAt(p, isReached) + TIE_BIAS;
    if (repeats > 0) offset = fract(offset);
    if (reflects > 0) offset = abs(offset - 2 * floor(offset / 2 + 0.5));
    return ramp.eval(float2(offset, 0)) * half(isReached);
  }`;

/** The uniforms `start` and `end`. */
function geometryOf(brush: GradientBrush): number[] {
  switch (brush.type) {
    case 'linear': return [brush.from.x, brush.from.y, 0, brush.to.x, brush.to.y, 0];
    case 'radial': return [brush.from.x, brush.from.y, brush.fromRadius, brush.to.x, brush.to.y, brush.toRadius];
    case 'conic': return [brush.center.x, brush.center.y, brush.rotation, brush.startAngle, brush.endAngle, 0];
  }
}

function stopColor({ color }: ColorStop): Float32Array {
  const [red, green, blue, alpha] = premultipliedChannels(color);
  return alpha === 0 ? new Float32Array(4) : Float32Array.of(red / alpha, green / alpha, blue / alpha, alpha / 255);
}

const MIX_PREMULTIPLIED = 1;
const CHILDREN_ARGUMENT = 3;

/** `makeShaderWithChildren` copies its list of children to wasm memory, and never frees it. Only the call below it learns the address. */
function freeListsOfChildren(kit: CanvasKit, program: RuntimeEffect): void {
  const { _free: free } = kit as unknown as { _free(address: number): void };
  const { _makeShaderWithChildren: make } = program as unknown as { _makeShaderWithChildren(...parts: number[]): Shader };
  Object.assign(program, {
    _makeShaderWithChildren(...parts: number[]): Shader {
      const shader = make.apply(program, parts);
      free(parts[CHILDREN_ARGUMENT]);
      return shader;
    },
  });
}

/** Makes the shaders of gradients, and keeps the three programs that they run. */
export class Gradients {
  private readonly programs = new Map<GradientBrush['type'], RuntimeEffect>();

  constructor(private readonly workspace: Workspace) {}

  /** Held. `matrix` maps the brush's space to that of the geometry. */
  shader(brush: GradientBrush, matrix: Matrix): Shader {
    const { tile = { width: 0, height: 0 }, spread, stops } = brush;
    const uniforms = [...geometryOf(brush), tile.width, tile.height, Number(spread === 'repeat'), Number(spread === 'reflect')];
    return this.workspace.hold(this.program(brush.type).makeShaderWithChildren(uniforms, [this.ramp(stops)], skiaMatrix(matrix)));
  }

  clear(): void {
    for (const program of this.programs.values()) program.delete();
    this.programs.clear();
  }

  /** Has the colour of each offset at that x. */
  private ramp(stops: readonly ColorStop[]): Shader {
    const { kit } = this.workspace;
    const [first, last] = [stops[0], stops[stops.length - 1]];
    // With a margin, stops that all lie at one offset still span a line.
    const padded = [{ ...first, offset: first.offset - 1 }, ...stops, last];
    const [from, to] = [padded[0].offset, last.offset + 1];
    const positions = padded.map(({ offset }, index) => (index === padded.length - 1 ? 1 : (offset - from) / (to - from)));
    return this.workspace.hold(
      kit.Shader.MakeLinearGradient([from, 0], [to, 0], padded.map(stopColor), positions, kit.TileMode.Clamp, undefined, MIX_PREMULTIPLIED),
    );
  }

  private program(type: GradientBrush['type']): RuntimeEffect {
    const known = this.programs.get(type);
    if (known) return known;
    let failure = '';
    const program = this.workspace.kit.RuntimeEffect.Make(programFor(type), (error) => (failure = error));
    if (!program) throw new RinchError('raster-backend', `Skia refused the program of ${type} gradients: ${failure}`);
    freeListsOfChildren(this.workspace.kit, program);
    this.programs.set(type, program);
    return program;
  }
}
