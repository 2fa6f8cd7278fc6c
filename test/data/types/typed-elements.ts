// Checked by `npm run typecheck`. A line marked as an expected error fails the check if it compiles.
import { hudProperty, HudWidget } from '../../../src/index.js';

export class Gauge extends HudWidget {
  @hudProperty({ type: Number }) level = 1;

  get filled(): number {
    return this.size.height * this.current('level');
  }
}

const slider = document.createElement('hud-slider');
slider.current('max').toFixed();
// @ts-expect-error An attribute's spelling is taken, but has no type.
slider.current('translate-x').toFixed();

slider.addEventListener('input', ({ player }) => player.toFixed());
slider.addEventListener('command', (event) => event.waitUntil(Promise.resolve(event.value)));
slider.addEventListener('hud-pointer', ({ phase }) => phase.length);
slider.addEventListener('landed', ({ type }) => type.length);
// @ts-expect-error Only a command can be waited for.
slider.addEventListener('change', (event) => event.waitUntil(Promise.resolve()));
