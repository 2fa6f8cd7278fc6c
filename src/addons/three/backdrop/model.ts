import {
  type AnimationClip,
  AnimationMixer,
  type BufferGeometry,
  InstancedMesh,
  type Material,
  type Object3D,
  Scene,
  type Skeleton,
  Texture,
} from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { HudError, quote, suggest } from '../../../elements/addon-kit.js';
import { Cameras } from './cameras.js';
import { light } from './lighting.js';

export const ALL_ANIMATIONS = 'all';
const NO_ANIMATION = 'none';

interface Drawable extends Object3D {
  readonly geometry?: BufferGeometry;
  readonly material?: Material | Material[];
  readonly skeleton?: Skeleton;
}

function disposeMaterial(material: Material): void {
  for (const value of Object.values(material)) {
    if (!(value instanceof Texture)) continue;
    value.dispose();
    if (value.image instanceof ImageBitmap) value.image.close();
  }
  material.dispose();
}

/** A loaded file: its lit scene, its cameras and its animations. */
export class Model {
  readonly scene = new Scene();
  readonly cameras: Cameras;
  readonly clips: readonly AnimationClip[];
  /** Whether time changes it. */
  isMoving = false;
  readonly #mixer: AnimationMixer;
  #choice: string | undefined;

  constructor(gltf: GLTF) {
    this.scene.add(gltf.scene);
    // three.js would judge a skinned mesh for ever by the bounds of its first pose.
    this.scene.traverse((object: Drawable) => {
      if (object.skeleton) object.frustumCulled = false;
    });
    light(this.scene);
    this.cameras = new Cameras(gltf);
    this.clips = gltf.animations;
    this.#mixer = new AnimationMixer(gltf.scene);
  }

  /** Starts `all`, `none` or one animation, unless it is playing. An unknown name plays all, and throws. */
  play(choice: string): void {
    if (choice === this.#choice) return;
    this.#choice = choice;
    const named = this.clips.filter(({ name }) => name === choice);
    const chosen = named.length > 0 || choice === NO_ANIMATION ? named : this.clips;
    this.#mixer.stopAllAction();
    for (const clip of chosen) {
      const action = this.#mixer.clipAction(clip).play();
      // One with a single key is a pose, and three.js cannot loop over no time.
      action.paused = clip.duration === 0;
    }
    this.#mixer.update(0);
    this.isMoving = chosen.some(({ duration }) => duration > 0);
    if (chosen === named || choice === ALL_ANIMATIONS) return;
    const known = [...this.clips.map(({ name }) => name), ALL_ANIMATIONS, NO_ANIMATION];
    const hint = suggest(choice, known) || ` Use one of ${known.join(', ')}.`;
    throw new HudError('invalid-value', `the file has no animation ${quote(choice)}.${hint}`);
  }

  advance(deltaMs: number): void {
    this.#mixer.update(deltaMs / 1000);
  }

  dispose(): void {
    this.scene.environment?.dispose();
    this.scene.traverse((object: Drawable) => {
      object.geometry?.dispose();
      object.skeleton?.dispose();
      if (object instanceof InstancedMesh) object.dispose();
      [object.material ?? []].flat().forEach(disposeMaterial);
    });
  }
}
