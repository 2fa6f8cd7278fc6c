// A small game on a canvas of its own. All that it shares with the UI is two stores.
const canvas = document.getElementById('game');
const context = canvas.getContext('2d');
const { stores } = document.querySelector('hud-stage');
const game = stores.get('Game');
const settings = stores.get('Settings');

const CATCH_RADIUS = 70;
const RIPPLE_MS = 500;
const NAMES = ['Vega', 'Altair', 'Rigel', 'Mira', 'Lyra', 'Orion', 'Nova', 'Sirius', 'Deneb'];

const newStar = (y) => ({ x: Math.random(), y, depth: 0.25 + Math.random() * 0.75 });
const stars = Array.from({ length: 140 }, () => newStar(Math.random()));
let ripples = [];
let lastTime = 0;
let audio;

game.set(
  'pilots',
  Array.from({ length: 10_000 }, (_, index) => ({
    rank: index + 1,
    name: `${NAMES[index % NAMES.length]}-${((index * 37) % 90) + 10}`,
    stars: Math.round(250_000 / (1 + index / 12)),
  })),
);

function chime() {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: settings.get('volume') * 0.2 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.08);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.4);
}

canvas.addEventListener('pointerdown', ({ clientX: x, clientY: y }) => {
  const isNear = (star) =>
    Math.hypot(star.x * innerWidth - x, star.y * innerHeight - y) < CATCH_RADIUS;
  const caught = stars.filter(isNear);
  for (const star of caught) Object.assign(star, newStar(0));
  ripples.push({ x, y, start: lastTime });
  game.set('stars', game.get('stars') + caught.length);
  if (caught.length > 0) chime();
});

function drawSky() {
  const sky = context.createLinearGradient(0, 0, 0, innerHeight);
  sky.addColorStop(0, '#070918');
  sky.addColorStop(0.65, '#171a45');
  sky.addColorStop(1, '#43265c');
  context.fillStyle = sky;
  context.fillRect(0, 0, innerWidth, innerHeight);
}

function drawStars(deltaMs) {
  const speed = settings.get('speed');
  for (const star of stars) {
    star.y += (deltaMs * speed * star.depth) / 60_000;
    if (star.y > 1) Object.assign(star, newStar(0));
    const size = 2.5 * star.depth;
    context.fillStyle = `rgb(225 232 255 / ${star.depth * 0.8})`;
    context.fillRect(star.x * innerWidth, star.y * innerHeight, size, size * (1 + speed / 2));
  }
}

function drawRipples(time) {
  ripples = ripples.filter(({ start }) => time - start < RIPPLE_MS);
  for (const { x, y, start } of ripples) {
    const progress = (time - start) / RIPPLE_MS;
    context.strokeStyle = `rgb(255 193 69 / ${1 - progress})`;
    context.lineWidth = 3;
    context.beginPath();
    context.arc(x, y, CATCH_RADIUS * Math.sqrt(progress), 0, 2 * Math.PI);
    context.stroke();
  }
}

function frame(time) {
  const width = Math.round(innerWidth * devicePixelRatio);
  const height = Math.round(innerHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  drawSky();
  drawStars(Math.min(time - lastTime, 100));
  drawRipples(time);
  lastTime = time;
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
