// Writes examples/three/backdrop.gltf: an island in the sky, with a crystal that turns.
import { writeFileSync } from 'node:fs';
import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { fromRoot } from '../lib/paths.mjs';
import { GltfWriter } from './gltf-writer.mjs';

const TURN = 2 * Math.PI;
const LOOP_SECONDS = 24;
const UP = new THREE.Vector3(0, 1, 0);

/** From -1 to 1, and the same for the same numbers, so that faces that share a corner stay joined. */
function noise(...numbers) {
  const seed = numbers.reduce((sum, value) => sum * 31.7 + Math.round(value * 100), 7);
  return ((Math.abs(Math.sin(seed)) * 43758.5453) % 1) * 2 - 1;
}

/** A shape with flat faces. `colorAt` is given each corner's height. */
function paint(shape, colorAt, roughness = 0) {
  const geometry = (shape.index ? shape.toNonIndexed() : shape).deleteAttribute('uv');
  const { position } = geometry.attributes;
  const colors = [];
  for (let at = 0; at < position.count; at++) {
    const point = new THREE.Vector3().fromBufferAttribute(position, at);
    const [x, y, z] = point;
    const nudge = new THREE.Vector3(noise(x, y, z), noise(y, z, x) / 3, noise(z, x, y));
    position.setXYZ(at, ...point.addScaledVector(nudge, roughness));
    colors.push(...new THREE.Color(typeof colorAt === 'function' ? colorAt(y) : colorAt));
  }
  return geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors, 3));
}

function gradient(low, high, colors) {
  return (y) => {
    const place = THREE.MathUtils.clamp((y - low) / (high - low), 0, 0.999) * (colors.length - 1);
    const [from, to] = colors.slice(Math.floor(place)).map((color) => new THREE.Color(color));
    return from.lerp(to, place % 1);
  };
}

function island(radius, sides) {
  const rock = new THREE.CylinderGeometry(radius, radius / 12, radius * 1.2, sides, 3, true);
  const turf = new THREE.CylinderGeometry(radius * 0.94, radius * 1.08, radius / 9, sides);
  const strata = gradient(-radius * 1.2, 0, ['#3a2f63', '#7b5a78', '#b08468']);
  return [
    paint(rock.translate(0, -radius * 0.68, 0), strata, radius / 14),
    paint(turf.translate(0, -radius / 18, 0), '#4fa36b', radius / 30),
  ];
}

function pine(x, z, size) {
  const trunk = paint(new THREE.CylinderGeometry(0.07, 0.1, 0.5, 5, 1, true), '#5b3d35');
  const tiers = ['#1f6b5a', '#2a8063', '#3d9a6c'].map((color, tier) =>
    paint(
      new THREE.ConeGeometry(0.55 - tier * 0.13, 0.7, 6).translate(0, 0.55 + tier * 0.36, 0),
      color,
    ),
  );
  return [trunk, ...tiers].map((part) =>
    part.scale(size, size, size).rotateY(x).translate(x, 0.1, z),
  );
}

function shrine() {
  const steps = [1.15, 0.8].map((radius, level) =>
    paint(
      new THREE.CylinderGeometry(radius, radius, 0.16, 8).translate(0, 0.08 + level * 0.16, 0),
      '#c9c2d6',
    ),
  );
  const stones = [1.5, 0.6, 1.7, 1.3, 0.5].map((height, index) => {
    const stone = new THREE.CylinderGeometry(0.16, 0.23, height, 4).translate(1.6, height / 2, 0);
    return paint(stone.rotateY((index / 5) * TURN + 0.1), '#b4adc8', 0.03);
  });
  return [...steps, ...stones];
}

function ring(count, make) {
  return Array.from({ length: count }, (_, index) => make(index).rotateY((index / count) * TURN));
}

const file = new GltfWriter();
const land = file.material({ pbrMetallicRoughness: { metallicFactor: 0 } });
const glow = file.material({
  pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0.3 },
  emissiveFactor: [0.03, 0.42, 0.55],
});
const unlit = file.material({ doubleSided: true, extensions: { KHR_materials_unlit: {} } });
const add = (name, parts, material, node) =>
  file.node({ name, mesh: file.mesh(mergeGeometries(parts), material), ...node });

const dusk = gradient(-30, 22, ['#241c4d', '#6b3f80', '#e58a76', '#5d4a96', '#1d2257', '#0f1436']);
add('Sky', [paint(new THREE.SphereGeometry(45, 10, 18), dusk)], unlit);
const stars = ring(70, (index) =>
  paint(
    new THREE.CircleGeometry(0.09 + noise(index) * 0.04, 3).translate(
      0,
      11 + noise(index, 2) * 11,
      -34,
    ),
    '#fff3d6',
  ),
);
add('Stars', stars, unlit);

const pines = [
  [-2.2, -0.9, 1.3],
  [-1.3, -2.1, 1],
  [2.3, -0.7, 1.1],
  [-2.3, 0.9, 0.75],
  [1.9, 1.6, 0.6],
];
add('Island', [...island(3, 11), ...shrine(), ...pines.flatMap((place) => pine(...place))], land);
const islet = add('Islet', [...island(0.9, 7), ...pine(0, 0, 0.8)], land, {
  translation: [5.6, 1.2, -4],
});
add('Far islet', [...island(1.3, 7), ...pine(0.3, 0, 1)], land, { translation: [-5.2, 3, -12] });
const crystal = add(
  'Crystal',
  [paint(new THREE.OctahedronGeometry(0.5).scale(1, 1.8, 1), '#8fe9ff')],
  glow,
  { translation: [0, 1.6, 0] },
);
const sparks = ring(7, (index) =>
  paint(new THREE.OctahedronGeometry(0.07).translate(1, noise(index) * 0.4, 0), '#ffe08a'),
);
const halo = add('Sparks', sparks, unlit, { translation: [0, 1.7, 0] });

function aimed(from, to) {
  const [eye, target] = [from, to].map((point) => new THREE.Vector3(...point));
  const turn = new THREE.Matrix4().lookAt(eye, target, UP);
  return {
    translation: from,
    rotation: new THREE.Quaternion().setFromRotationMatrix(turn).toArray(),
  };
}

file.lamp(
  { type: 'directional', color: [1, 0.78, 0.6], intensity: 2.8 },
  aimed([-6, 5, 5], [0, 0, 0]),
);
file.lamp({ type: 'point', color: [0.3, 0.85, 1], intensity: 4 }, { translation: [0, 1.5, 0] });
file.camera('Wide', 40, aimed([-2.6, 2.6, 12], [-2.6, 0, 0]));
file.camera('Crystal', 38, aimed([2.6, 1.9, 4.6], [-0.9, 1.4, 0.3]));
file.camera('Above', 45, aimed([0, 10, 6], [0, 0, 0]));

const moments = Array.from({ length: 49 }, (_, index) => index / 48);
const track = (node, path, valueAt) => ({
  node,
  path,
  times: moments.map((moment) => moment * LOOP_SECONDS),
  values: moments.flatMap(valueAt),
});
const spin = (turns) => (moment) =>
  new THREE.Quaternion().setFromAxisAngle(UP, moment * turns * TURN).toArray();
const bob =
  ([x, y, z], reach, waves) =>
  (moment) => [x, y + reach * Math.sin(moment * waves * TURN), z];
file.animation('Spin', [track(crystal, 'rotation', spin(3)), track(halo, 'rotation', spin(-2))]);
file.animation('Drift', [
  track(crystal, 'translation', bob([0, 1.6, 0], 0.12, 4)),
  track(islet, 'translation', bob([5.6, 1.2, -4], 0.25, 2)),
]);

writeFileSync(fromRoot('examples/three/backdrop.gltf'), `${JSON.stringify(file)}\n`);
