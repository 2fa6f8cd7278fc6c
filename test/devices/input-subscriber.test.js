import { expect } from 'chai';
import { connectPad, mountScene } from '../../src/addons/testing/index.js';
import { BUTTON, cleanUp, focusedId, MENU } from './support.js';

async function mountWithFaultySubscriber() {
  const mounted = await mountScene(MENU);
  const pad = connectPad();
  mounted.stage.tick(0);
  mounted.stage.stores.get('Input').subscribe('device', () => {
    throw new Error('oops');
  });
  return { ...mounted, pad };
}

describe('a subscriber to Input that throws', () => {
  afterEach(cleanUp);

  it('is reported, and the press that woke it still arrives', async () => {
    const { stage, pad, errors } = await mountWithFaultySubscriber();
    pad.down(BUTTON.down);
    stage.tick(0);
    expect(focusedId(stage)).to.equal('b');
    expect(errors.map(({ code }) => code)).to.eql(['callback-failed']);
    expect(errors[0].message).to.include('a subscriber').and.to.include('oops');
  });

  it('leaves a stage working that is moved while a pad is in use', async () => {
    const { stage, pad, get, errors } = await mountWithFaultySubscriber();
    pad.down(BUTTON.down);
    stage.tick(0);
    stage.parentNode.append(stage);
    await stage.settled;
    expect(get('b').bounds.width).to.be.above(0);
    expect(errors.map(({ code }) => code)).not.to.include('misplaced');
  });
});
