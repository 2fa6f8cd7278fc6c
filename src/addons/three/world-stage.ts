import {
  type Camera,
  CanvasTexture,
  Euler,
  type Material,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
  Quaternion,
  Raycaster,
  SRGBColorSpace,
  Vector2,
} from 'three';
import type { Size } from '../../core/geometry/rect.js';
import type { HudStage } from '../../elements/stage/hud-stage.js';
import { sizeInWorld, StageSurface } from '../world/stage-surface.js';
import type { SurfacePoint } from '../world/surface-pointers.js';
import { MeshRays } from './mesh-rays.js';
import { isInSight, nearestDepth } from './visibility.js';

/** `true` keeps it parallel to the screen. `upright` turns it only about the world's y axis. */
export type Billboard = boolean | 'upright';

export interface WorldStageOptions {
  /** The renderer's canvas. */
  readonly canvas: HTMLElement;
  readonly camera: Camera;
  /** How wide the plane is, in the world's units. 1 by default. */
  readonly width?: number;
  /** A mesh of your own, with texture coordinates, to show it on instead. Its material is replaced. */
  readonly mesh?: Mesh;
  readonly billboard?: Billboard;
  /** What can come between it and a pointer. By default, every visible mesh of its scene. */
  readonly occluders?: readonly Object3D[];
  /** The texture's size, before the pixel ratio. The stage's `resolution` by default. */
  readonly size?: Size;
}

const ANISOTROPY = 8;

/** Shows a stage on a mesh of a three.js scene, where pointers reach it by ray casting. */
export class WorldStage {
  /** Add it to your scene. */
  readonly mesh: Mesh;
  /** It is marked for upload only when the stage has drawn something. */
  readonly texture: CanvasTexture;
  camera: Camera;
  billboard: Billboard;
  occluders: readonly Object3D[] | undefined;

  readonly #surface: StageSurface;
  readonly #rays: MeshRays;
  readonly #raycaster = new Raycaster();
  readonly #material: MeshBasicMaterial;
  /** What a mesh of the game's own had before. */
  readonly #ownMaterial: Material | Material[] | undefined;
  /** The numbers of the aimed pointers whose presses the stage holds. */
  readonly #held = new Set<number>();
  #uploadedSize = '';
  #isDisposed = false;

  constructor(stage: HudStage, options: WorldStageOptions) {
    const { canvas, camera, mesh, width = 1, billboard = false } = options;
    const size = sizeInWorld(stage, options.size);
    if (!(camera as Partial<Camera> | undefined)?.isCamera)
      throw new TypeError('WorldStage needs the camera that your scene is rendered with.');
    if (mesh && !mesh.geometry.hasAttribute('uv'))
      throw new TypeError('The mesh of a WorldStage needs texture coordinates: a "uv" attribute.');
    this.camera = camera;
    this.billboard = billboard;
    this.occluders = options.occluders;
    this.#surface = new StageSurface(stage, {
      canvas,
      size,
      locate: (x, y, isHeld) => this.#pointOn(this.#rayThrough(x, y), isHeld),
      isBlocked: (x, y) => this.#rays.isBlocked(this.#rayThrough(x, y), this.occluders),
      onChange: () => this.#markForUpload(),
    });
    this.texture = new CanvasTexture(this.#surface.source);
    this.texture.colorSpace = SRGBColorSpace;
    this.texture.anisotropy = ANISOTROPY;
    // Where the stage is clear, it must not hide what is drawn after it.
    const look = { transparent: true, alphaTest: 1 / 255, toneMapped: false, fog: false };
    this.#material = new MeshBasicMaterial({ ...look, map: this.texture });
    this.#ownMaterial = mesh?.material;
    this.mesh = mesh ?? new Mesh(new PlaneGeometry(width, (width * size.height) / size.width));
    this.mesh.material = this.#material;
    this.#rays = new MeshRays(this.mesh);
  }

  /** Turns a billboard, and looks again under pointers at rest. Call it in each frame, before `tick`. */
  update(): void {
    if (this.#isDisposed) return;
    if (this.billboard) this.#faceCamera();
    this.#surface.enabled = isInSight(this.mesh);
    this.#surface.update();
  }

  /**
   * Moves a pointer of the game's own, such as a crosshair or a hand, along a ray. Returns whether the
   * stage has it: it holds its press, or would take one.
   */
  aim(raycaster: Raycaster, isPressed = false, pointer = 0): boolean {
    const isHeld = this.#held.has(pointer);
    let point = this.#pointOn(raycaster, isHeld);
    if (point && !isHeld && this.#rays.isBlocked(raycaster, this.occluders)) point = null;
    const isTaken = this.#surface.aim(point, isPressed, pointer);
    if (isTaken && isPressed) this.#held.add(pointer);
    else this.#held.delete(pointer);
    return isTaken;
  }

  /** Frees the texture, and puts the stage back on the screen. A mesh of your own gets its material back. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    this.#surface.dispose();
    this.texture.dispose();
    this.#material.dispose();
    if (this.#ownMaterial) this.mesh.material = this.#ownMaterial;
    else this.mesh.removeFromParent().geometry.dispose();
  }

  #markForUpload(): void {
    const { source } = this.#surface;
    const size = `${source.width}x${source.height}`;
    // The room that three.js has taken for a texture cannot change its size.
    if (size !== this.#uploadedSize) this.texture.dispose();
    this.#uploadedSize = size;
    this.texture.image = source;
    this.texture.needsUpdate = true;
  }

  #rayThrough(x: number, y: number): Raycaster {
    const raycaster = this.#raycaster;
    this.camera.updateWorldMatrix(true, false);
    raycaster.layers.mask = this.camera.layers.mask;
    raycaster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.camera);
    raycaster.ray.recast(nearestDepth(this.camera));
    return raycaster;
  }

  #pointOn(raycaster: Raycaster, isHeld: boolean): SurfacePoint | null {
    const { mesh, texture } = this;
    if (!isInSight(mesh)) return null;
    mesh.updateWorldMatrix(true, false);
    const uv = this.#rays.uvAt(raycaster, isHeld)?.applyMatrix3(texture.matrix);
    return uv ? { u: uv.x, v: texture.flipY ? 1 - uv.y : uv.y } : null;
  }

  #faceCamera(): void {
    const turn = this.camera.getWorldQuaternion(new Quaternion());
    if (this.billboard === 'upright') {
      const { y: heading } = new Euler().setFromQuaternion(turn, 'YXZ');
      turn.setFromEuler(new Euler(0, heading, 0));
    }
    const { parent, quaternion } = this.mesh;
    if (parent) turn.premultiply(parent.getWorldQuaternion(new Quaternion()).invert());
    quaternion.copy(turn);
  }
}
