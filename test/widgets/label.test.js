import { expect } from 'chai';
import { mountScene } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';

async function countDarkPixels(stage) {
  await stage.settled;
  const { data } = await stage.snapshot();
  return data.filter(
    (red, at) => at % 4 === 0 && red < 40 && data[at + 1] < 40 && data[at + 3] > 200,
  ).length;
}

describe('a label in the default skin', () => {
  cleanUpAfterEach();

  it('is outlined while nothing is behind it, so that it reads on a white page', async () => {
    const { stage, get } = await mountScene(
      '<hud-stack id="s"><hud-stack><hud-label id="l">Score 100</hud-label></hud-stack></hud-stack>',
    );
    expect(await countDarkPixels(stage)).to.be.above(200);
    get('s').background = '#888';
    expect(await countDarkPixels(stage)).to.equal(0);
    get('s').background = undefined;
    expect(await countDarkPixels(stage)).to.be.above(200);
    get('l').color = 'white';
    expect(await countDarkPixels(stage)).to.equal(0);
  });
});
