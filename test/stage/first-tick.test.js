import { expect } from 'chai';
import { mountScene } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';

// A file of its own, so that each of these is the first use of its attribute on the page.
describe('the first tick after a widget is added', () => {
  cleanUpAfterEach();

  for (const attribute of ['tooltip', 'context-menu', 'drag-type']) {
    it(`has it take presses for its ${attribute}`, async () => {
      const { stage, get } = await mountScene('');
      get('scene').innerHTML = `<hud-label id="a" width="50" ${attribute}="a">A</hud-label>`;
      stage.tick(0);
      expect(stage.hitTest(5, 5)?.id).to.equal('a');
    });
  }
});
