import type { Camera, Object3D, OrthographicCamera } from 'three';

export function rootOf(object: Object3D): Object3D {
  return object.parent ? rootOf(object.parent) : object;
}

/** Whether an object is in a scene, with nothing invisible on the way up to it. */
export function isInSight(object: Object3D): boolean {
  if (!object.visible) return false;
  return object.parent ? isInSight(object.parent) : 'isScene' in object;
}

/** The depth at which a camera's sight begins. An orthographic one may see behind itself. */
export function nearestDepth(camera: Camera): number {
  return 'isOrthographicCamera' in camera ? (camera as OrthographicCamera).near : 0;
}
