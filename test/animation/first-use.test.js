// No import here brings the code for animation, so the first widget that needs it has to load it.
import { expect } from 'chai';
import '../../src/elements/panel/define.js';

describe('animation on a page without hud-clip', () => {
  it('loads on first use, and shows nothing at rest meanwhile', async () => {
    const holder = document.body.appendChild(document.createElement('div'));
    holder.innerHTML = `<hud-stage clock="manual"><hud-scene>
      <hud-panel enter="fade 100 linear"></hud-panel>
      <hud-panel exit="fade 100 linear"></hud-panel>
      <hud-panel></hud-panel>
    </hud-scene></hud-stage>`;
    const stage = holder.firstElementChild;
    const [entering, leaving, tweened] = holder.querySelectorAll('hud-panel');
    stage.tick(0);
    expect([customElements.get('hud-clip'), entering.current('opacity')]).to.eql([undefined, 0]);
    const ends = [leaving.dismiss(), tweened.tween({ x: 100 }, { duration: 100 }).finished];

    await stage.settled;
    stage.tick(50);
    expect([entering.current('opacity'), leaving.current('opacity')]).to.eql([0.5, 0.5]);
    expect(tweened.current('x')).to.equal(50);
    stage.tick(50);
    await Promise.all(ends);
    expect([leaving.hidden, tweened.x]).to.eql([true, 100]);
    holder.remove();
  });
});
