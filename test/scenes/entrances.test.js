import { expect } from 'chai';
import { mountStage } from '../../src/addons/testing/index.js';
import { clipOf, ramp, rounded, square } from '../animation/support.js';
import { fileUrl } from '../data/support/files.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';

const FADE = 'enter="fade 100 linear"';
const RISE = clipOf(ramp('opacity', 0, 1), 'id="rise"');

function opacityAfter(stage, time, id = 's') {
  stage.tick(time);
  return rounded(stage.querySelector(`#${id}`).current('opacity'));
}

describe("a scene's entrance", () => {
  cleanUpAfterEach();

  it('plays when it is there from the start, and not again when it is moved', async () => {
    const { stage, get } = await mountStage(`<hud-scene id="s" ${FADE}></hud-scene>`);
    expect([opacityAfter(stage, 25), opacityAfter(stage, 75)]).to.eql([0.25, 1]);
    stage.append(get('s'));
    expect(opacityAfter(stage, 25)).to.equal(1);
  });

  it('plays when it is added and shown in one go', async () => {
    for (const hidden of ['', 'hidden']) {
      const { stage } = await mountStage('');
      stage.innerHTML = `<hud-scene id="s" ${FADE} ${hidden}></hud-scene>`;
      stage.firstElementChild.show();
      expect(opacityAfter(stage, 25)).to.equal(0.25);
    }
  });

  it('does not play for hidden = false', async () => {
    const { stage, get } = await mountStage(`<hud-scene id="s" ${FADE}></hud-scene>`);
    get('s').hidden = true;
    stage.tick(10);
    get('s').hidden = false;
    expect(opacityAfter(stage, 25)).to.equal(1);
  });

  const FILES = {
    'names it': ['', `<hud-scene ${FADE}>${square('p')}</hud-scene>`],
    'holds its clip': ['enter="rise"', square('p') + RISE],
    'holds all that it would show': [FADE, square('p')],
  };
  for (const [name, [attributes, file]] of Object.entries(FILES)) {
    it(`waits for a file that ${name}`, async () => {
      for (const hidden of ['', 'hidden']) {
        const { stage, errors } = await mountStage('');
        stage.innerHTML = `<hud-scene id="s" src="${fileUrl(file)}" ${attributes} ${hidden}></hud-scene>`;
        if (hidden) stage.firstElementChild.show();
        stage.tick(500);
        await stage.settled;
        expect([opacityAfter(stage, 25), opacityAfter(stage, 75), errors]).to.eql([0.25, 1, []]);
      }
    });
  }

  it("waits for the skin, as a widget's does", async () => {
    const { stage } = await mountStage('');
    stage.innerHTML = `<hud-skin src="${fileUrl('{}')}"></hud-skin>
      <hud-scene id="s" ${FADE}>${square('p', FADE)}</hud-scene>`;
    stage.tick(500);
    await stage.settled;
    expect([opacityAfter(stage, 25), opacityAfter(stage, 0, 'p')]).to.eql([0.25, 0.25]);
  });

  it('is given up if the scene closes while it waits', async () => {
    const { stage, get } = await mountStage('');
    stage.innerHTML = `<hud-scene id="s" src="${fileUrl(square('p'))}" ${FADE} exit="fade"></hud-scene>`;
    stage.tick(10);
    get('s').close();
    await stage.settled;
    expect([get('s').hidden, opacityAfter(stage, 25)]).to.eql([true, 1]);
  });

  it("fires its clip's hud-finish where motion is reduced", async () => {
    const { stage, get } = await mountStage(
      `${RISE}<hud-scene id="s" hidden enter="rise" motion="reduced"></hud-scene>`,
    );
    const heard = record(stage, 'hud-show hud-finish');
    get('s').show();
    expect([opacityAfter(stage, 0), heard]).to.eql([1, ['hud-show', 'hud-finish']]);
  });
});
