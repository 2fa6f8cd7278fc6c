import {
  Box3,
  MathUtils,
  type Object3D,
  OrthographicCamera,
  PerspectiveCamera,
  Sphere,
  Vector3,
} from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { HudError, quote, suggest } from '../../../elements/addon-kit.js';
import { blendPoses, type CameraPose, DEFAULT_FOV, parseCamera } from './camera-pose.js';
import type { GltfJson } from './load-gltf.js';

type FileCamera = PerspectiveCamera | OrthographicCamera;

/** The file's first camera, or else a view of all of it. */
export const AUTO_CAMERA = 'auto';
/** The way from a model to the camera that frames it: in front, and a little above. */
const FRAMING_SIDE = new Vector3(0, 0.35, 1).normalize();

function isCamera(object: Object3D): object is FileCamera {
  return object instanceof PerspectiveCamera || object instanceof OrthographicCamera;
}

/** The cameras of a file, and the views that can be made of them and of written poses. */
export class Cameras {
  /** In the order of the scene. */
  readonly names: string[] = [];
  readonly #byName = new Map<string, FileCamera>();
  readonly #extent: Sphere;
  readonly #free = new PerspectiveCamera();

  constructor({ scene, parser }: GLTF) {
    this.#extent = new Box3().setFromObject(scene).getBoundingSphere(new Sphere());
    if (!(this.#extent.radius > 0)) this.#extent.radius = 1;
    const { nodes, cameras } = parser.json as GltfJson;
    // three.js rewrites names, so they are read from the document.
    scene.traverse((object) => {
      const node = nodes?.[parser.associations.get(object)?.nodes ?? -1];
      const camera = [object, ...object.children].find(isCamera);
      if (node?.camera === undefined || !camera) return;
      const lensName = cameras?.[node.camera]?.name;
      let name = node.name ?? lensName ?? '';
      if (!name || this.names.includes(name)) name = `${name || 'Camera'} ${this.names.length + 1}`;
      this.names.push(name);
      this.#byName.set(name, camera);
      if (lensName && !this.#byName.has(lensName)) this.#byName.set(lensName, camera);
    });
  }

  /** Throws if a value of `camera` names one that the file lacks. */
  check(text: string): void {
    for (const { view } of parseCamera(text)) {
      if (typeof view !== 'string' || view === AUTO_CAMERA || this.#byName.has(view)) continue;
      const choices = this.names.length > 0 ? `Use ${this.names.join(', ')}, or` : 'Instead,';
      const hint =
        suggest(view, this.names) || ` ${choices} write a pose: "position 0 2 6 target 0 1 0".`;
      throw new HudError('invalid-value', `the file has no camera ${quote(view)}.${hint}`);
    }
  }

  poseOf(text: string, aspect: number): CameraPose {
    return blendPoses(
      parseCamera(text).map(({ weight, view }) => ({
        weight,
        view: typeof view === 'string' ? this.#poseOfName(view, aspect) : view,
      })),
    );
  }

  /** A camera of the file keeps its roll, its planes and its projection. Each keeps its height. */
  cameraFor(text: string, aspect: number): FileCamera {
    const [only, ...others] = parseCamera(text);
    const own = typeof only?.view === 'string' && others.length === 0 && this.#find(only.view);
    const camera = own || this.#aim(this.poseOf(text, aspect));
    if (camera instanceof PerspectiveCamera) camera.aspect = aspect;
    else [camera.left, camera.right] = [-camera.top * aspect, camera.top * aspect];
    camera.updateProjectionMatrix();
    return camera;
  }

  #find(name: string): FileCamera | undefined {
    return this.#byName.get(name) ?? this.#byName.get(this.names[0] ?? '');
  }

  #poseOfName(name: string, aspect: number): CameraPose {
    const { center, radius } = this.#extent;
    const camera = this.#find(name);
    if (!camera) {
      // In a tall picture, the sides are the nearest edges.
      const slope = Math.tan(MathUtils.degToRad(DEFAULT_FOV / 2)) * Math.min(aspect, 1);
      const distance = radius / Math.sin(Math.atan(slope));
      const position = center.clone().addScaledVector(FRAMING_SIDE, distance);
      return { position: position.toArray(), target: center.toArray(), fov: DEFAULT_FOV };
    }
    const position = camera.getWorldPosition(new Vector3());
    const heading = camera.getWorldDirection(new Vector3());
    // A file's camera has no target. The depth of the scene's middle makes a good one to orbit.
    const depth = Math.max(heading.dot(center.clone().sub(position)), radius / 10);
    const fov =
      camera instanceof PerspectiveCamera
        ? camera.fov
        : MathUtils.radToDeg(2 * Math.atan(camera.top / depth));
    const target = position.clone().addScaledVector(heading, depth);
    return { position: position.toArray(), target: target.toArray(), fov };
  }

  #aim({ position, target, fov }: CameraPose): PerspectiveCamera {
    const camera = this.#free;
    camera.position.set(...position);
    camera.lookAt(...target);
    camera.fov = fov;
    // Animation may carry things well outside the extent that they started in.
    camera.far = camera.position.distanceTo(this.#extent.center) + 10 * this.#extent.radius;
    const reach = camera.position.distanceTo(new Vector3(...target));
    camera.near = Math.max(reach / 100, camera.far / 1e6);
    return camera;
  }
}
