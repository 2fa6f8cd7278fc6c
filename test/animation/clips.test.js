import { expect } from 'chai';
import { mountScene, pixelAt } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';
import { hasSettled, key } from './support.js';

async function mountClip({
  attributes = '',
  property = 'x',
  keys = key(0, 0) + key(100, 100),
} = {}) {
  const mounted = await mountScene(`<hud-panel id="p" x="7" width="40" height="40">
    <hud-clip id="clip" ${attributes}><hud-track property="${property}">${keys}</hud-track></hud-clip></hud-panel>`);
  const panel = mounted.get('p');
  const after = (time) => {
    mounted.stage.tick(time);
    return panel.current(property);
  };
  return { ...mounted, panel, clip: mounted.get('clip'), after };
}

describe('a clip', () => {
  cleanUpAfterEach();

  it('starts from a currentTime that was set before its upgrade', async () => {
    const { clip, after } = await mountClip();
    const early = document.createElement('template').content.ownerDocument.importNode(clip, true);
    early.currentTime = 30;
    clip.replaceWith(early);
    expect(after(0)).to.equal(30);
    early.currentTime = 60;
    expect(after(0)).to.equal(60);
  });

  it('overrides a value without rewriting it, holds its last pose, and lets go when stopped', async () => {
    const { panel, clip, after } = await mountClip({ attributes: 'autoplay' });
    expect([after(25), panel.x, panel.getAttribute('x'), panel.bounds.x]).to.eql([25, 7, '7', 25]);
    expect([after(500), after(500)]).to.eql([100, 100]);
    clip.stop();
    expect(after(0)).to.equal(7);
  });

  it('blends colours', async () => {
    const { stage, after } = await mountClip({
      attributes: 'autoplay',
      property: 'background',
      keys: key(0, 'red') + key(100, 'blue'),
    });
    after(50);
    expect(await pixelAt(stage, 25, 20)).to.eql([128, 0, 128, 255]);
  });

  it('finishes once, however large the step', async () => {
    const { stage, clip, after } = await mountClip();
    const finishes = record(stage, 'hud-finish');
    expect(after(50)).to.equal(7);
    clip.play();
    const { finished } = clip;
    after(1e6);
    after(10);
    await finished;
    expect([finishes.length, clip.currentTime]).to.eql([1, 100]);
  });

  it('pauses, seeks, changes rate and reverses', async () => {
    const { clip, after } = await mountClip({ attributes: 'autoplay' });
    after(10);
    clip.pause();
    expect(after(50)).to.equal(10);
    clip.currentTime = 40;
    expect(after(50)).to.equal(40);
    clip.playbackRate = 2;
    clip.play();
    expect(after(20)).to.equal(80);
    clip.reverse();
    expect([after(10), after(100)]).to.eql([60, 0]);
  });

  it('repeats, or plays back and forth', async () => {
    const repeat = await mountClip({ attributes: 'autoplay loop="repeat"' });
    const pingPong = await mountClip({ attributes: 'autoplay loop="ping-pong"' });
    expect([repeat.after(130), pingPong.after(130), pingPong.after(100)]).to.eql([30, 70, 30]);
  });

  it('takes keys in any order, and keys that change while it plays', async () => {
    const { clip, after } = await mountClip({
      attributes: 'autoplay',
      keys: key(100, 1) + key(0, 0) + key(100, 200),
    });
    expect(after(50)).to.equal(100);
    clip.querySelector('hud-key:last-child').value = 50;
    expect(after(0)).to.equal(25);
  });

  it('waits for a target that comes later, and for its scene to show', async () => {
    const { stage, get } = await mountScene(
      `<hud-clip autoplay><hud-track target="late" property="x">${key(0, 0) + key(100, 100)}</hud-track></hud-clip>`,
    );
    get('scene').hidden = true;
    stage.tick(70);
    get('scene').hidden = false;
    get('scene').insertAdjacentHTML('beforeend', '<hud-panel id="late"></hud-panel>');
    stage.tick(30);
    expect(get('late').current('x')).to.equal(30);
  });

  it('lets go, and settles its promise, when it is removed', async () => {
    const { clip, after } = await mountClip({ attributes: 'autoplay' });
    const { finished } = clip;
    after(50);
    clip.remove();
    await finished;
    expect(after(10)).to.equal(7);
  });

  it('reports a wrong key or property, and plays the rest', async () => {
    const { errors, after } = await mountClip({
      attributes: 'autoplay',
      keys: key(0, 0) + key(50, 'far') + key(100, 100, 'bouncy'),
    });
    expect([after(50), errors.length]).to.eql([50, 2]);
    const wrong = await mountScene(
      '<hud-clip><hud-track property="opactiy"></hud-track></hud-clip>',
    );
    expect(wrong.errors[0].message).to.contain('Did you mean "opacity"');
  });

  it('starts again when it is played at its end, with a new promise', async () => {
    const { clip, after } = await mountClip({ attributes: 'autoplay' });
    after(100);
    expect(await hasSettled(clip.finished)).to.equal(true);
    clip.play();
    expect([after(10), clip.playing, await hasSettled(clip.finished)]).to.eql([10, true, false]);
  });

  it('plays from its end at a rate below 0, and stands still at 0', async () => {
    const { clip, after } = await mountClip({ attributes: 'autoplay playback-rate="-0.5"' });
    expect(after(40)).to.equal(80);
    clip.playbackRate = 0;
    expect(after(40)).to.equal(80);
  });

  it('keeps a seek within its length, or within its loop', async () => {
    const seek = async (attributes, time) => {
      const { clip, after } = await mountClip({ attributes });
      clip.currentTime = time;
      return after(10);
    };
    expect([await seek('', 130), await seek('', -5)]).to.eql([100, 0]);
    expect([await seek('loop', 130), await seek('loop="ping-pong"', 130)]).to.eql([30, 70]);
    const { clip } = await mountClip();
    expect(() => (clip.currentTime = 'soon')).to.throw('milliseconds');
  });

  it('holds the pose of a lone key', async () => {
    const { after } = await mountClip({ attributes: 'autoplay', keys: key(0, 33) });
    expect(after(16)).to.equal(33);
  });

  it('goes on through a move of its widget', async () => {
    const { get, panel, clip, after } = await mountClip({ attributes: 'autoplay' });
    after(30);
    get('scene').append(panel);
    expect([await hasSettled(clip.finished), after(20)]).to.eql([false, 50]);
  });

  it('settles its promise when its widget, its scene or its stage is removed', async () => {
    for (const selector of ['hud-panel', 'hud-scene', 'hud-stage']) {
      const { clip, after } = await mountClip({ attributes: 'autoplay loop' });
      const { finished } = clip;
      after(50);
      clip.closest(selector).remove();
      expect(await hasSettled(finished), selector).to.equal(true);
    }
  });
});
