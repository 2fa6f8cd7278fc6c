import {
  type BufferAttribute,
  type Intersection,
  type Material,
  type Mesh,
  type Object3D,
  Plane,
  type Raycaster,
  Triangle,
  Vector2,
  Vector3,
} from 'three';
import { rootOf } from './visibility.js';

type Face = NonNullable<Intersection['face']>;

function isSolid(object: Object3D): boolean {
  const { isMesh, material } = object as Partial<Mesh>;
  return !!isMesh && [material as Material | Material[]].flat().some(({ visible }) => visible);
}

/** Says where rays meet one mesh, in its texture coordinates. */
export class MeshRays {
  /** The triangle that a ray last met. */
  #face: Face | undefined;

  constructor(private readonly mesh: Mesh) {}

  /** Where a ray meets the mesh. If it `extends`, one that misses meets the plane of the last triangle. */
  uvAt(raycaster: Raycaster, extend: boolean): Vector2 | null {
    const hit = this.#hit(raycaster);
    this.#face = hit?.face ?? this.#face;
    if (hit) return hit.uv ?? null;
    return extend && this.#face ? this.#beyond(raycaster, this.#face) : null;
  }

  /** Whether a ray meets another visible mesh first. By default all those of its scene are tried. */
  isBlocked(raycaster: Raycaster, occluders: readonly Object3D[] = [rootOf(this.mesh)]): boolean {
    const hit = this.#hit(raycaster);
    if (!hit) return false;
    const solids: Object3D[] = [];
    for (const occluder of occluders) {
      occluder.traverseVisible((object) => {
        if (object !== this.mesh && isSolid(object)) solids.push(object);
      });
    }
    const { far } = raycaster;
    // A wall that the mesh lies flat on is not in front of it.
    raycaster.far = hit.distance * (1 - 1e-6);
    try {
      return solids.some((solid) => raycaster.intersectObject(solid, false).length > 0);
    } finally {
      raycaster.far = far;
    }
  }

  #hit(raycaster: Raycaster): Intersection | undefined {
    return raycaster.intersectObject(this.mesh, false)[0];
  }

  #beyond({ ray }: Raycaster, { a, b, c }: Face): Vector2 | null {
    const { mesh } = this;
    const uvs = mesh.geometry.getAttribute('uv') as BufferAttribute;
    const corner = (index: number): Vector3 =>
      mesh.getVertexPosition(index, new Vector3()).applyMatrix4(mesh.matrixWorld);
    const uv = (index: number): Vector2 => new Vector2().fromBufferAttribute(uvs, index);
    const triangle = new Triangle(corner(a), corner(b), corner(c));
    const point = ray.intersectPlane(triangle.getPlane(new Plane()), new Vector3());
    return point && triangle.getInterpolation(point, uv(a), uv(b), uv(c), new Vector2());
  }
}
