import {
  DataTexture,
  DirectionalLight,
  EquirectangularReflectionMapping,
  Light,
  LinearFilter,
  MathUtils,
  type Scene,
} from 'three';

/** The least size from which three.js makes an environment. */
const [WIDTH, HEIGHT] = [64, 32];
const [GROUND, SKY] = [50, 210];
/** How much of the sky's light a file with lamps of its own gets. */
const FILL = 0.35;

function greySky(): DataTexture {
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
  for (let row = 0; row < HEIGHT; row++) {
    const light = MathUtils.lerp(GROUND, SKY, MathUtils.smoothstep(row / HEIGHT, 0.3, 0.7));
    pixels.fill(light, row * WIDTH * 4, (row + 1) * WIDTH * 4);
  }
  const sky = new DataTexture(pixels, WIDTH, HEIGHT);
  sky.mapping = EquirectangularReflectionMapping;
  sky.magFilter = sky.minFilter = LinearFilter;
  sky.needsUpdate = true;
  return sky;
}

/** glTF has no ambient light, without which shadows and metals are black. */
export function light(scene: Scene): void {
  const lamps: Light[] = [];
  scene.traverse((object) => {
    if (object instanceof Light) lamps.push(object);
  });
  scene.environment = greySky();
  scene.environmentIntensity = lamps.length > 0 ? FILL : 1;
  if (lamps.length > 0) return;
  const sun = new DirectionalLight('white', 1.5);
  sun.position.set(1, 2, 1.5);
  scene.add(sun);
}
