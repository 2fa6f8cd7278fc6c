import { DataStore } from 'hudlit';
import { ObjectPins, WorldStage } from 'hudlit/three';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const find = (id) => document.getElementById(id);
const stages = [...document.querySelectorAll('hud-stage')];
const title = find('title');
const beacon = new DataStore({ glow: 0.5, turns: true, pulses: 0 });
for (const stage of stages) stage.stores.set('Beacon', beacon);

// An ordinary three.js game.
const canvas = find('game');
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
const camera = new THREE.PerspectiveCamera(42);
camera.position.set(0.5, 2.6, 9.5);
const controls = new OrbitControls(camera, canvas);
controls.target.set(0, 1.2, 0);
const scene = new THREE.Scene().add(new THREE.HemisphereLight('#c9c2ff', '#3a2f63', 1));

// A console that stands on the island, and a sign that always faces the player.
const desk = new WorldStage(find('console'), { canvas, camera, width: 2.6 });
desk.mesh.position.set(-2.3, 1.15, 2.7);
desk.mesh.rotation.y = 0.45;
desk.mesh.material.side = THREE.DoubleSide;
const sign = new WorldStage(find('sign'), { canvas, camera, width: 2, billboard: true });
sign.mesh.position.set(0, 3.1, 0);
scene.add(desk.mesh, sign.mesh);

const pins = new ObjectPins({ canvas, camera });
const mixer = new THREE.AnimationMixer(scene);
let crystal;

function addIsland({ scene: island, animations }) {
  scene.add(island);
  for (const clip of animations) mixer.clipAction(clip).play();
  crystal = island.getObjectByName('Crystal');
  for (const [plate, name] of [
    ['islet-plate', 'Islet'],
    ['far-plate', 'Far_islet'],
  ]) {
    // A plate follows a point over its islet's tree.
    const top = new THREE.Object3D().translateY(1.7);
    island.getObjectByName(name).add(top);
    pins.set(find(plate), top);
  }
}

find('view').addEventListener('change', ({ target }) => (find('backdrop').camera = target.value));
find('pulse').addEventListener('click', () => {
  beacon.set('pulses', beacon.get('pulses') + 1);
  crystal?.scale.setScalar(1.5);
});

function resize() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}

function play(seconds) {
  controls.update();
  if (beacon.get('turns')) mixer.update(seconds);
  if (!crystal) return;
  crystal.material.emissiveIntensity = 2 * beacon.get('glow');
  crystal.scale.setScalar(THREE.MathUtils.damp(crystal.scale.x, 1, 6, seconds));
}

let lastTime;
function frame(time) {
  const deltaMs = time - (lastTime ?? time);
  lastTime = time;
  // The title's backdrop covers the game, except while it fades.
  const isPlaying = !find('hud').hidden && (title.hidden || title.current('opacity') < 1);
  desk.mesh.visible = isPlaying;
  play(deltaMs / 1000);
  for (const follower of [desk, sign, pins]) follower.update();
  for (const stage of stages) stage.tick(deltaMs);
  if (isPlaying) renderer.render(scene, camera);
}

addEventListener('resize', resize);
resize();
new GLTFLoader().load('backdrop.gltf', addIsland);
renderer.setAnimationLoop(frame);
