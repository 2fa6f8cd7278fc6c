import { type Camera, type Object3D, Vector3 } from 'three';
import { Pins, type ScreenPoint } from '../world/pins.js';
import { isInSight, nearestDepth } from './visibility.js';

/** How the game sees its world. It is read in each update, so `camera` can be replaced. */
export interface PinView {
  readonly canvas: Element;
  camera: Camera;
}

function project(target: Object3D | Vector3, camera: Camera): ScreenPoint | null {
  const isObject = 'isObject3D' in target;
  if (isObject && !isInSight(target)) return null;
  const point = isObject ? target.getWorldPosition(new Vector3()) : target.clone();
  const depth = -point.applyMatrix4(camera.matrixWorldInverse).z;
  if (depth < nearestDepth(camera)) return null;
  const { x, y } = point.applyMatrix4(camera.projectionMatrix);
  return { x: (x + 1) / 2, y: (1 - y) / 2, depth };
}

/**
 * Keeps widgets over objects or points of a three.js scene. Each hides while its target is behind
 * the camera, invisible or in no scene.
 */
export class ObjectPins extends Pins<Object3D | Vector3> {
  constructor(readonly view: PinView) {
    super(view.canvas, (target) => project(target, view.camera));
  }

  override update(): void {
    // The renderer has not yet seen where the camera went in this frame.
    this.view.camera.updateWorldMatrix(true, false);
    super.update();
  }
}
