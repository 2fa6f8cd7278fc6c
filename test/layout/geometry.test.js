import { expect } from 'chai';
import { mountScene } from '../../src/addons/testing/index.js';
import { geometryOf } from '../../src/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';

describe('geometryOf', () => {
  cleanUpAfterEach();

  async function mount(markup) {
    const { stage } = await mountScene(markup);
    return (id) => stage.querySelector(`#${id}`);
  }

  it('goes through transforms and scrolling, and gives the mask round a widget', async () => {
    const get = await mount(`
      <hud-scroll-view id="view" x="100" y="50" width="100" height="100" scroll-y="30">
        <hud-panel id="tall" x="10" width="40" height="400" scale="2" pivot="top-left"></hud-panel>
      </hud-scroll-view>`);
    const { matrix, clip, frame, parent } = geometryOf(get('tall'));
    expect(matrix.transformPoint({ x: 5, y: 5 })).to.include({ x: 120, y: 30 });
    expect(geometryOf(parent).contentMatrix).to.include({ e: 100, f: 20 });
    expect([clip, frame]).to.eql([get('view').bounds, get('view').bounds]);
  });

  it('gives children from back to front, and only the docks in effect', async () => {
    const get = await mount(`
      <hud-stack id="stack">
        <hud-panel id="front" z="1" dock-left="parent.left"></hud-panel>
        <hud-panel id="back" hidden></hud-panel>
      </hud-stack>
      <hud-panel id="free" dock-top="front.bottom 4"></hud-panel>`);
    const { children, placesChildren } = geometryOf(get('stack'));
    expect([children.map(({ id }) => id), placesChildren]).to.eql([['back', 'front'], true]);
    expect([geometryOf(get('front')).docks, geometryOf(get('back')).shown]).to.eql([{}, false]);
    const { target, ...rest } = geometryOf(get('free')).docks.top;
    expect([target.id, rest]).to.eql(['front', { face: 'bottom', padding: 4 }]);
  });

  it('has nothing for a widget outside a scene', () => {
    expect(geometryOf(document.createElement('hud-panel'))).to.equal(null);
  });
});
