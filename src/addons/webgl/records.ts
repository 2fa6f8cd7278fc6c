import { bindTexture, createTexture, UNITS } from './textures.js';

/** A record is this many vectors of four numbers. `glsl.ts` says what they mean. */
export const RECORD_VECTORS = 6;
export const RECORDS_IN_ROW = 64;

const RECORD_LENGTH = RECORD_VECTORS * 4;
const ROW_LENGTH = RECORD_LENGTH * RECORDS_IN_ROW;
const FIRST_ROWS = 16;

/**
 * The quads and masks of a picture, in a texture that the shaders read. A record keeps its slot
 * whatever the draw order, so only the rows that hold a change are uploaded.
 */
export class Records {
  data = new Float32Array(FIRST_ROWS * ROW_LENGTH);
  #changedRows = new Uint8Array(FIRST_ROWS);
  #uploadedRows = 0;
  #free: number[] = [];
  #count = 0;
  readonly #texture: WebGLTexture;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.#texture = createTexture(gl, UNITS.records, gl.NEAREST);
  }

  take(): number {
    const slot = this.#free.pop() ?? this.#count++;
    if (slot * RECORD_LENGTH >= this.data.length) this.#grow();
    return slot;
  }

  give(slot: number): void {
    this.#free.push(slot);
  }

  clear(): void {
    this.#free = [];
    this.#count = 0;
  }

  /** Where in `data` to write a slot's record. */
  open(slot: number): number {
    this.#changedRows[Math.floor(slot / RECORDS_IN_ROW)] = 1;
    return slot * RECORD_LENGTH;
  }

  upload(): void {
    const { gl, data } = this;
    const changed = this.#changedRows;
    const width = RECORDS_IN_ROW * RECORD_VECTORS;
    bindTexture(gl, UNITS.records, this.#texture);
    if (this.#uploadedRows < changed.length) {
      this.#uploadedRows = changed.length;
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA32F,
        width,
        changed.length,
        0,
        gl.RGBA,
        gl.FLOAT,
        data,
      );
    } else {
      for (let first = changed.indexOf(1); first >= 0;) {
        let rows = 1;
        while (changed[first + rows]) rows++;
        const from = first * ROW_LENGTH;
        gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, first, width, rows, gl.RGBA, gl.FLOAT, data, from);
        first = changed.indexOf(1, first + rows);
      }
    }
    changed.fill(0);
  }

  #grow(): void {
    const rows = 2 * this.#changedRows.length;
    if (rows > (this.gl.getParameter(this.gl.MAX_TEXTURE_SIZE) as number)) {
      throw new RangeError('The picture has more quads than the GPU can hold.');
    }
    const data = new Float32Array(rows * ROW_LENGTH);
    data.set(this.data);
    this.data = data;
    this.#changedRows = new Uint8Array(rows);
  }
}
