import { ORDER_ROW } from './glsl.js';
import { bindTexture, createTexture, UNITS } from './textures.js';

const CORNERS = [0, 1, 2, 2, 1, 3];

/** The slots of the quads that a frame draws, in order: four bytes for each. */
export class DrawOrder {
  length = 0;
  #slots = new Uint32Array(ORDER_ROW);
  #capacity = 0;
  readonly #texture: WebGLTexture;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.#texture = createTexture(gl, UNITS.order, gl.NEAREST);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  }

  push(slot: number): void {
    if (this.length === this.#slots.length) {
      const slots = new Uint32Array(2 * this.length);
      slots.set(this.#slots);
      this.#slots = slots;
    }
    this.#slots[this.length++] = slot;
  }

  /** Sends it to the GPU, and empties it for the next frame. */
  upload(): void {
    const { gl, length } = this;
    bindTexture(gl, UNITS.order, this.#texture);
    if (this.#capacity < this.#slots.length) this.#allocate(this.#slots.length);
    const [width, rows] = [Math.min(length, ORDER_ROW), Math.ceil(length / ORDER_ROW)];
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      width,
      rows,
      gl.RED_INTEGER,
      gl.UNSIGNED_INT,
      this.#slots,
    );
    this.length = 0;
  }

  drawRange(start: number, end: number): void {
    const { gl } = this;
    const firstByte = start * CORNERS.length * Uint32Array.BYTES_PER_ELEMENT;
    gl.drawElements(gl.TRIANGLES, (end - start) * CORNERS.length, gl.UNSIGNED_INT, firstByte);
  }

  #allocate(quads: number): void {
    const { gl } = this;
    this.#capacity = quads;
    const rows = quads / ORDER_ROW;
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.R32UI,
      ORDER_ROW,
      rows,
      0,
      gl.RED_INTEGER,
      gl.UNSIGNED_INT,
      null,
    );
    const indices = new Uint32Array(quads * CORNERS.length);
    for (let at = 0; at < indices.length; at++) {
      indices[at] = 4 * Math.floor(at / CORNERS.length) + CORNERS[at % CORNERS.length]!;
    }
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  }
}
