// What a script that imports `hudlit/three` may use besides the names of game.ts.
import { Mesh, PerspectiveCamera, Scene, WebGLRenderer } from 'three';

export const renderer = new WebGLRenderer();
export const scene = new Scene();
export const camera = new PerspectiveCamera(50, 16 / 9);
export const enemy = new Mesh();

scene.add(enemy);
enemy.position.z = -5;
camera.position.y = 1;
renderer.setSize(640, 360);
renderer.domElement.style.cssText += 'position: fixed; inset: 0; z-index: -1';
document.body.append(renderer.domElement);
