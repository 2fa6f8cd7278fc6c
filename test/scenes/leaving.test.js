import { expect } from 'chai';
import { centerOf, keyboard, mountStage, mouse } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';

describe('a scene during its exit', () => {
  cleanUpAfterEach();

  const mountMenu = async () => {
    const mounted = await mountStage(
      '<hud-scene id="menu" modal exit="fade 120"><hud-button id="go" initial-focus>Go</hud-button></hud-scene>',
    );
    const point = centerOf(mounted.get('go'));
    const clicks = record(mounted.get('go'), 'click');
    return { ...mounted, point, clicks };
  };

  it('takes no click or key, even before the next frame', async () => {
    const { stage, point, clicks } = await mountMenu();
    await mouse.click(point);
    expect(clicks).to.have.length(1);
    stage.closeScenes();
    await mouse.click(point);
    await keyboard.press('Enter');
    expect(clicks).to.have.length(1);
  });

  it('is closed when it is removed and put back', async () => {
    const { stage, get } = await mountMenu();
    const menu = get('menu');
    stage.closeScenes();
    menu.remove();
    stage.append(menu);
    stage.tick(200);
    await stage.settled;
    expect(menu.hidden).to.equal(true);
  });
});
