import { DataStore } from 'hudlit';
import { Application, Graphics, UPDATE_PRIORITY } from 'pixi.js';

const stage = document.querySelector('hud-stage');
const sky = new DataStore({ stars: 0 });
stage.stores.set('Sky', sky);

const app = new Application();
// For the browser's console: try `app.stop()`.
window.app = app;

app.init({ width: 800, height: 450, background: '#0d1526', antialias: true }).then(() => {
  stage.before(app.canvas);
  const stars = app.stage;

  // Only the presses that miss the UI arrive here.
  stars.eventMode = 'static';
  stars.hitArea = app.screen;
  stars.on('pointerdown', ({ global }) => {
    stars.addChild(new Graphics({ x: global.x, y: global.y }).star(0, 0, 5, 24).fill('#ffc145'));
    sky.set('stars', stars.children.length);
  });

  document.getElementById('clear').addEventListener('click', () => {
    for (const star of stars.removeChildren()) star.destroy();
    sky.set('stars', 0);
  });

  app.ticker.add(({ deltaMS }) => {
    for (const star of stars.children) star.angle += deltaMS / 20;
  });
  // After the game's own updates, so that the UI shows this frame's state.
  app.ticker.add(({ deltaMS }) => stage.tick(deltaMS), undefined, UPDATE_PRIORITY.LOW);
});
