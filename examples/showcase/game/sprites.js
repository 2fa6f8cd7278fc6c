// The world's pictures. Each is drawn to a canvas once, since an SVG is slow to draw.

const FIGURES = ['fox', 'owl', 'badger', 'hare', 'toad', 'shade', 'brute', 'ember'];
const PROPS = ['beacon', 'pine', 'maple', 'rock', 'mushrooms'];
const LIGHTS = { warm: '#ff9a3c', cold: '#3cc8e8', gloom: '#8a5cff', green: '#5ce08a' };

function paint(width, height, density, draw) {
  const canvas = new OffscreenCanvas(width * density, height * density);
  const context = canvas.getContext('2d');
  context.scale(density, density);
  draw(context);
  return { canvas, width, height };
}

async function load(name, density) {
  const image = new Image();
  image.src = `art/world/${name}.svg`;
  await image.decode();
  return paint(image.width, image.height, density, (context) => context.drawImage(image, 0, 0));
}

function glow(color) {
  return paint(128, 128, 1, (context) => {
    const fade = context.createRadialGradient(64, 64, 0, 64, 64, 64);
    fade.addColorStop(0, color);
    fade.addColorStop(0.35, `${color}60`);
    fade.addColorStop(1, `${color}00`);
    context.fillStyle = fade;
    context.fillRect(0, 0, 128, 128);
  });
}

/** By name, each with a `canvas`, and a `width` and a `height` in the world's units. */
export async function loadSprites() {
  const sprites = {};
  await Promise.all(
    ['island', ...FIGURES, ...PROPS].map(async (name) => {
      sprites[name] = await load(name, name === 'island' ? 1 : 2);
    }),
  );
  for (const [name, color] of Object.entries(LIGHTS)) sprites[name] = glow(color);
  return sprites;
}
