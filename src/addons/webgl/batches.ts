import type { Rect, Size } from '../../core/geometry/rect.js';
import type { Atlas } from './atlas.js';
import { DrawOrder } from './draw-order.js';
import type { Quad } from './figure.js';
import { Programs } from './programs.js';
import { bindTexture, UNITS } from './textures.js';

/** Quads in a row that have the first one's texture, and no shader of their own but for the first. */
interface Batch {
  readonly first: Quad;
  readonly start: number;
  end: number;
  isMasked: boolean;
}

/** So few unmasked quads after masked ones are not worth a draw call of their own. */
const FEW_QUADS = 8;

/** A rectangle to draw again. */
interface Patch {
  readonly rect: Rect;
  readonly batches: Batch[];
}

interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: GLenum;
  provokingVertexWEBGL(mode: GLenum): void;
}

function drawsAlike(a: Batch, b: Batch): boolean {
  if (a.first.shading ?? b.first.shading) return false;
  return a.isMasked === b.isMasked && a.first.stamp.texture === b.first.stamp.texture;
}

/** Gathers a frame's quads into as few draw calls as their textures allow. */
export class Batches {
  readonly #order: DrawOrder;
  readonly #programs: Programs;
  #patches: Patch[] = [];
  #open: Batch | undefined;
  #unmaskedRun = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly atlas: Atlas,
  ) {
    this.#order = new DrawOrder(gl);
    this.#programs = new Programs(gl);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.SCISSOR_TEST);
    // Where the browser offers this, GL's own rule for flat values has to be emulated, slowly.
    const provoking = gl.getExtension('WEBGL_provoking_vertex') as ProvokingVertex | null;
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  startPatch(rect: Rect): void {
    this.#patches.push({ rect, batches: [] });
    this.#open = undefined;
  }

  add(slot: number, quad: Quad, isMasked: boolean): void {
    const order = this.#order;
    let batch = this.#open;
    this.#unmaskedRun = isMasked ? 0 : this.#unmaskedRun + 1;
    const isSuited = batch?.isMasked ? this.#unmaskedRun <= FEW_QUADS : !isMasked;
    if (!batch || !isSuited || batch.first.stamp.texture !== quad.stamp.texture || quad.shading) {
      batch = { first: quad, start: order.length, end: 0, isMasked };
      this.#patches.at(-1)!.batches.push(batch);
      this.#open = quad.shading ? undefined : batch;
    }
    order.push(slot);
    batch.end = order.length;
  }

  draw(canvas: Size): void {
    const { gl } = this;
    this.#order.upload();
    gl.viewport(0, 0, canvas.width, canvas.height);
    let last: Batch | undefined;
    for (const { rect, batches } of this.#patches.splice(0)) {
      gl.scissor(rect.x, canvas.height - rect.y - rect.height, rect.width, rect.height);
      gl.clear(gl.COLOR_BUFFER_BIT);
      for (const batch of batches) {
        if (!last || !drawsAlike(batch, last)) this.#prepare(batch, canvas);
        last = batch;
        this.#order.drawRange(batch.start, batch.end);
      }
    }
  }

  #prepare({ first: { stamp, shading }, isMasked }: Batch, canvas: Size): void {
    const { gl } = this;
    const { handle, uniforms } = shading
      ? this.#programs.of(shading.shader)
      : this.#programs.plain(isMasked);
    gl.useProgram(handle);
    gl.uniform2f(uniforms.canvas, canvas.width, canvas.height);
    bindTexture(gl, UNITS.picture, stamp.texture ?? this.atlas.texture);
    if (!shading) return;
    const { shader, size, span } = shading;
    gl.uniform4fv(uniforms.param, shader.param);
    gl.uniform2f(uniforms.size, size.width, size.height);
    gl.uniform2f(uniforms.span, span.width, span.height);
  }
}
