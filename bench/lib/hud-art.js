/** The inset of every nine-slice, on all four sides. */
export const SLICE = 8;

function plate(top, bottom, edge) {
  return (context, size) => {
    context.fillStyle = context.createLinearGradient(0, 0, 0, size);
    context.fillStyle.addColorStop(0, top);
    context.fillStyle.addColorStop(1, bottom);
    context.strokeStyle = edge;
    context.lineWidth = 2;
    context.roundRect(1, 1, size - 2, size - 2, SLICE - 2);
    context.fill();
    context.stroke();
  };
}

function orb(color) {
  return (context, size) => {
    const shine = size * 0.35;
    context.fillStyle = context.createRadialGradient(shine, shine, 1, shine, shine, size * 0.8);
    ['#ffffff', color, '#141018'].forEach((stop, at) =>
      context.fillStyle.addColorStop(at / 2, stop),
    );
    context.fillRect(0, 0, size, size);
  };
}

function terrain(context, size) {
  const GROUNDS = ['#27528a', '#3a76b0', '#c9b979', '#5b9447', '#386b38', '#7d7a72'];
  const TILE = 8;
  for (let y = 0; y < size; y += TILE) {
    for (let x = 0; x < size; x += TILE) {
      const level = (Math.sin(x / 37 + Math.cos(y / 53) * 2) + Math.sin(y / 29) + 2) / 4.01;
      context.fillStyle = GROUNDS[Math.floor(level * GROUNDS.length)];
      context.fillRect(x, y, TILE, TILE);
    }
  }
}

const PICTURES = {
  panel: [32, plate('#343a5c', '#20243c', '#c9a24b')],
  well: [32, plate('#0b0d18', '#181c30', '#565e8c')],
  health: [32, plate('#ff7a6b', '#b3202a', '#5c0f16')],
  mana: [32, plate('#74b9ff', '#2456c4', '#12275c')],
  fire: [48, orb('#f0762b')],
  frost: [48, orb('#49b8e8')],
  venom: [48, orb('#6cc644')],
  map: [384, terrain],
};

/** The HUD's pictures by name, as loaded `<img>` elements. */
export async function drawArt() {
  const art = {};
  for (const [name, [size, draw]] of Object.entries(PICTURES)) {
    const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    draw(canvas.getContext('2d'), size);
    art[name] = Object.assign(new Image(), { src: canvas.toDataURL() });
    await art[name].decode();
  }
  return art;
}
