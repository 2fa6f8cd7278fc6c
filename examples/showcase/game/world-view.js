// The game's own canvas and camera, under the stage.
import { WorldPainter } from './world-painter.js';
import { loadSprites } from './sprites.js';

const CAMERA_LAG_MS = 220;
const DESIGN_AREA = 1280 * 720;

export class WorldView {
  #canvas;
  #painter;
  #world;
  #camera;

  static async load(canvas) {
    return new WorldView(canvas, await loadSprites());
  }

  constructor(canvas, sprites) {
    this.#canvas = canvas;
    this.#painter = new WorldPainter(canvas.getContext('2d', { alpha: false }), sprites);
  }

  get canvas() {
    return this.#canvas;
  }

  /** CSS pixels to a unit of the world. */
  get zoom() {
    return Math.max(0.62, Math.sqrt((innerWidth * innerHeight) / DESIGN_AREA));
  }

  attach(world) {
    this.#world = world;
    this.#camera = this.#middleOfPlayers();
  }

  toClient({ x, y }) {
    return {
      x: innerWidth / 2 + (x - this.#camera.x) * this.zoom,
      y: innerHeight / 2 + (y - this.#camera.y) * this.zoom,
    };
  }

  toWorld(clientX, clientY) {
    return {
      x: this.#camera.x + (clientX - innerWidth / 2) / this.zoom,
      y: this.#camera.y + (clientY - innerHeight / 2) / this.zoom,
    };
  }

  follow(deltaMs) {
    const goal = this.#middleOfPlayers();
    const share = 1 - Math.exp(-deltaMs / CAMERA_LAG_MS);
    this.#camera.x += (goal.x - this.#camera.x) * share;
    this.#camera.y += (goal.y - this.#camera.y) * share;
  }

  clear() {
    this.#canvas.getContext('2d').reset();
  }

  draw() {
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.round(innerWidth * density);
    const height = Math.round(innerHeight * density);
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
    this.#painter.paint(this.#world, this.#camera, this.zoom * density);
  }

  #middleOfPlayers() {
    const players = this.#world.keepers.filter((keeper) => !keeper.isCompanion);
    const mean = (axis) => players.reduce((sum, keeper) => sum + keeper[axis], 0) / players.length;
    // The camera looks at their heads, not at their feet.
    return { x: mean('x'), y: mean('y') - 70 };
  }
}
