import * as THREE from 'three';
import { WorldStage } from '../../src/addons/three/index.js';
import { addGame, record } from '../support/scenario.js';
import { mountConsole } from './world-support.js';

/** In the plane z = 0, a unit of the world is 100 pixels of a canvas that is 600 by 400. */
export function makeWorld() {
  const canvas = addGame();
  const camera = new THREE.PerspectiveCamera(90, 1.5);
  camera.position.z = 2;
  return { canvas, camera, scene: new THREE.Scene() };
}

export async function mountWorld(content, options) {
  const { canvas, camera, scene } = makeWorld();
  const mounted = await mountConsole(content);
  const panel = new WorldStage(mounted.stage, { canvas, camera, width: 4, ...options });
  scene.add(panel.mesh);
  await mounted.stage.settled;
  /** Where a point in the stage's units shows on the page. */
  const at = (x, y) => {
    panel.mesh.updateWorldMatrix(true, false);
    camera.updateWorldMatrix(true, false);
    const seen = panel.mesh
      .localToWorld(new THREE.Vector3(x / 50 - 2, 1 - y / 50, 0))
      .project(camera);
    return { x: Math.round((seen.x + 1) * 300), y: Math.round((1 - seen.y) * 200) };
  };
  const clicks = record(mounted.stage, 'click', (event) => event.target.id);
  const game = record(canvas, 'pointerdown');
  return { ...mounted, canvas, camera, scene, panel, at, clicks, game };
}

export function addBox(scene, x, y, z) {
  const box = new THREE.Mesh(new THREE.BoxGeometry(0.5, 0.5, 0.1));
  box.position.set(x, y, z);
  scene.add(box);
  scene.updateMatrixWorld();
  return box;
}
