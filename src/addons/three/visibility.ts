import type { Object3D } from 'three';

export function rootOf(object: Object3D): Object3D {
  return object.parent ? rootOf(object.parent) : object;
}

/** Whether an object is in a scene, with nothing invisible on the way up to it. */
export function isInSight(object: Object3D): boolean {
  if (!object.visible) return false;
  return object.parent ? isInSight(object.parent) : 'isScene' in object;
}
