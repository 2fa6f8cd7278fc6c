import { DataStore } from 'hudlit';
import Phaser from 'phaser';

const stage = document.querySelector('hud-stage');
const sky = new DataStore({ stars: 0 });
stage.stores.set('Sky', sky);

class Sky extends Phaser.Scene {
  create() {
    stage.before(this.game.canvas);
    this.stars = this.add.group();

    // Only the presses that miss the UI arrive here.
    this.input.on('pointerdown', ({ x, y }) => {
      this.stars.add(this.add.star(x, y, 5, 12, 24, 0xffc145));
      sky.set('stars', this.stars.getLength());
    });

    document.getElementById('clear').addEventListener('click', () => {
      this.stars.clear(true, true);
      sky.set('stars', 0);
    });

    // After every scene's update, so that the UI shows this frame's state.
    this.game.events.on(Phaser.Core.Events.POST_STEP, (time, delta) => stage.tick(delta));
  }

  update(time, delta) {
    this.stars.angle(delta / 20);
  }
}

// For the browser's console: try `game.pause()`.
window.game = new Phaser.Game({
  parent: 'game',
  width: 800,
  height: 450,
  backgroundColor: '#0d1526',
  banner: false,
  audio: { noAudio: true },
  scene: Sky,
});
