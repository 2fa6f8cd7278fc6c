import { expect } from 'chai';
import { countStalePixels, keyboard, mouse, pixelAt } from '../../src/addons/testing/index.js';
import { BLUE, cleanUpAfterEach, RED } from '../support/scenario.js';
import { clipOf, mountMoving, ramp, square } from './support.js';

describe('a transition', () => {
  cleanUpAfterEach();

  const mountEased = (text, content) =>
    mountMoving(square('p', `transition="${text}" x="20"`, content));

  it('eases a change, while the property reads as the new value', async () => {
    const { panel, after } = await mountEased('x 100, opacity 0.2s cubic-bezier(0, 0, 1, 1) 50');
    expect(after(0)).to.equal(20);
    panel.x = 120;
    panel.setAttribute('opacity', 0);
    panel.y = 9;
    expect([panel.x, panel.current('x'), panel.current('y')]).to.eql([120, 20, 9]);
    expect([after(50), after(0, 'opacity'), after(100), after(0, 'opacity')]).to.eql([
      70, 1, 120, 0.5,
    ]);
  });

  it('eases all that blends, under the name all', async () => {
    const { panel, after } = await mountEased('all 100, y 200');
    Object.assign(panel, { x: 120, y: 100, look: 'inset' });
    expect([after(50), after(0, 'y'), after(0, 'look')]).to.eql([70, 25, 'inset']);
  });

  it("eases a bound value, writes nothing back, and lets the user's own change through", async () => {
    const { get, panel, after } = await mountMoving(
      `<hud-slider id="p" aria-label="Health" bind-value="Hero:health" step="10" transition="value 100"></hud-slider>
       <hud-store id="store" name="Hero" data='{"health": 80}'></hud-store>`,
    );
    const { store } = get('store');
    expect(after(0, 'value')).to.equal(80);
    store.set('health', 40);
    expect([after(25, 'value'), panel.value, store.get('health')]).to.eql([70, 40, 40]);
    panel.focus();
    await keyboard.press('ArrowRight');
    expect([after(0, 'value'), after(10, 'value'), store.get('health')]).to.eql([50, 50, 50]);
  });

  it('turns round from where it is, in the time that it took to get there', async () => {
    const { panel, after } = await mountEased('x 100');
    panel.x = 120;
    after(40);
    panel.x = 20;
    expect([after(0), after(20), after(20)]).to.eql([60, 40, 20]);
  });

  it('keeps its speed as a spring', async () => {
    const { panel, after } = await mountEased('x 1000 spring');
    panel.x = 1000;
    const [before, at] = [after(59), after(1)];
    panel.x = 20;
    expect(at - before).to.be.above(2);
    expect(after(1) - at).to.be.closeTo(at - before, 0.15);
  });

  it('does not ease what happens before the widget shows', async () => {
    const { get, panel, after } = await mountEased('x 100');
    panel.hidden = true;
    panel.x = 120;
    panel.hidden = false;
    expect(after(0)).to.equal(120);
    const added = Object.assign(document.createElement('hud-panel'), { transition: 'x 100' });
    get('scene').append(added);
    added.x = 50;
    expect(after(0, 'x', added)).to.equal(50);
  });

  it('lies under a relative clip, and does not repeat the way of a tween', async () => {
    const { panel, clip, after } = await mountEased('x 100', clipOf(ramp('x', 1, 1, 'relative')));
    panel.x = 120;
    expect(after(50)).to.equal(71);
    clip.stop();
    panel.tween({ x: 0 }, { duration: 100 });
    expect([after(50), after(50), after(10)]).to.eql([35, 0, 0]);
  });

  it('reports a mistake, and changes at once', async () => {
    for (const [text, advice] of [
      ['opactiy 100', '"opacity"'],
      ['400', 'a property'],
      ['x 1 2 3', 'a duration'],
      ['x 5 bouncy', 'an easing'],
    ]) {
      const { panel, errors, after } = await mountEased(text);
      panel.x = 120;
      expect([after(0), errors.length]).to.eql([120, 1]);
      expect(errors[0].message).to.contain(advice);
    }
  });
});

describe("a skin's transition", () => {
  cleanUpAfterEach();

  const paint = {
    background: 'red',
    states: { hover: { background: 'blue' }, lit: { background: 'blue' } },
  };
  const mountStyled = (styles, content, options) =>
    mountMoving(`<hud-skin data='${JSON.stringify({ styles })}'></hud-skin>${content}`, options);
  const BUTTON =
    '<hud-button id="p" aria-label="Go" x="50" y="50" width="80" height="40"></hud-button>';
  const colorAfter = (stage, time, x = 90, y = 70) => {
    stage.tick(time);
    return pixelAt(stage, x, y);
  };

  it('eases between states, and turns round when the pointer leaves', async () => {
    const { stage } = await mountStyled({ button: { ...paint, transition: 100 } }, BUTTON);
    await mouse.move({ x: 90, y: 70 });
    expect(await colorAfter(stage, 0)).to.eql(RED);
    expect(await colorAfter(stage, 40)).to.eql([153, 0, 102, 255]);
    await mouse.move({ x: 300, y: 200 });
    expect(await colorAfter(stage, 20)).to.eql([204, 0, 51, 255]);
    expect(await colorAfter(stage, 20)).to.eql(RED);
    expect(await countStalePixels(stage)).to.equal(0);
  });

  it('takes the timing of the state that it is going to', async () => {
    const states = { lit: { background: 'blue', transition: 'none' } };
    const { stage, panel } = await mountStyled(
      { button: { ...paint, states, transition: 100 } },
      BUTTON,
    );
    panel.states = 'lit';
    expect(await colorAfter(stage, 0)).to.eql(BLUE);
    panel.states = '';
    expect(await colorAfter(stage, 20)).to.eql([51, 0, 204, 255]);
  });

  it('starts with the same frame when only the new state has it', async () => {
    const states = { lit: { background: 'blue', transition: 100 } };
    const { stage, panel } = await mountStyled({ button: { ...paint, states } }, BUTTON);
    panel.states = 'lit';
    expect(await colorAfter(stage, 40)).to.eql([153, 0, 102, 255]);
  });

  it('eases the pieces of a control too', async () => {
    const { stage, panel } = await mountStyled(
      { slider: { transition: 100, pieces: { handle: paint } } },
      '<hud-slider id="p" aria-label="Level" value="50" width="200" height="26"></hud-slider>',
    );
    panel.states = 'lit';
    expect(await colorAfter(stage, 40, 100, 13)).to.eql([153, 0, 102, 255]);
  });

  it('is skipped where motion is reduced', async () => {
    const { stage, panel } = await mountStyled({ button: { ...paint, transition: 100 } }, BUTTON, {
      attributes: { motion: 'reduced' },
    });
    panel.states = 'lit';
    expect(await colorAfter(stage, 0)).to.eql(BLUE);
  });

  it('reports a mistake', async () => {
    const { errors } = await mountStyled({ button: { transition: '100 bouncy' } }, BUTTON);
    expect(errors.map(({ message }) => message.includes('an easing'))).to.eql([true]);
  });
});
