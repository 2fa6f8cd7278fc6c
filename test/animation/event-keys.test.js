import { expect } from 'chai';
import { cleanUpAfterEach, listen, record } from '../support/scenario.js';
import { clipOf, mountMoving, ramp, square } from './support.js';

const cue = (at, value) => `<hud-key at="${at}" event="cue" value="${value}"></hud-key>`;

async function mountCues(
  attributes = 'autoplay',
  cues = cue(100, 'c') + cue(0, 'a') + cue(40, 'b'),
) {
  const mounted = await mountMoving(square('p', '', clipOf(ramp('x', 0, 100) + cues, attributes)));
  const heard = record(mounted.stage, 'cue hud-finish', ({ detail }) => detail ?? '.');
  const heardIn = (...steps) => {
    for (const step of steps) mounted.stage.tick(step);
    return heard.splice(0).join('');
  };
  return { ...mounted, heardIn };
}

describe('event keys', () => {
  cleanUpAfterEach();

  it('fire once each, in order, however large or small the steps', async () => {
    for (const steps of [[1e9], [40, 0, 60], Array(120).fill(1), Array(4).fill(100 / 3)]) {
      const { heardIn } = await mountCues();
      expect(heardIn(...steps, 50)).to.equal('abc.');
    }
  });

  it('fire with the pose of their own moment', async () => {
    const { stage, panel } = await mountCues();
    const poses = record(stage, 'cue', () => panel.current('x'));
    stage.tick(500);
    expect(poses).to.eql([0, 40, 100]);
  });

  it('do not fire on a seek, over them or onto them', async () => {
    const { clip, heardIn } = await mountCues('');
    for (const time of [0, 40, 100, 10, 50]) {
      clip.currentTime = time;
      expect(heardIn(16)).to.equal('');
    }
    clip.play();
    expect(heardIn(100)).to.equal('c.');
    clip.play();
    clip.currentTime = 60;
    expect(heardIn(10)).to.equal('');
  });

  it('do not fire again when it pauses or turns round on one', async () => {
    const { clip, heardIn } = await mountCues();
    expect(heardIn(40)).to.equal('ab');
    clip.pause();
    clip.play();
    clip.reverse();
    expect(heardIn(100)).to.equal('a.');
  });

  it('fire on each pass of a loop, and once at a turn', async () => {
    expect((await mountCues('autoplay loop')).heardIn(250)).to.equal('abcabcab');
    expect((await mountCues('autoplay loop="ping-pong"')).heardIn(350)).to.equal('abcbabc');
    expect((await mountCues('autoplay playback-rate="-1"')).heardIn(100)).to.equal('cba.');
  });

  it('fire on each pass of a short loop through a long step', async () => {
    const { heardIn } = await mountCues('autoplay loop', cue(40, 'b'));
    expect(heardIn(600_000)).to.have.length(6000);
  });

  it('may pause, stop or remove the clip, at their own moment', async () => {
    for (const [verb, x] of [
      ['pause', 40],
      ['stop', 0],
      ['remove', 0],
    ]) {
      const { stage, panel, clip, heardIn } = await mountCues();
      listen(stage, 'cue', ({ detail }) => detail === 'b' && clip[verb]());
      expect(heardIn(500), verb).to.equal('ab');
      await stage.settled;
      expect(panel.current('x'), verb).to.equal(x);
    }
  });

  it('may send the clip back, also where motion is reduced, and the frame still ends', async () => {
    const { stage, clip, heardIn } = await mountCues('autoplay', cue(40, 'b'));
    listen(stage, 'cue', () => (clip.currentTime = 10));
    expect([heardIn(105), clip.currentTime]).to.eql(['bbb', 15]);
    clip.motion = 'reduced';
    expect(heardIn(16).length).to.be.within(1, 10_000);
  });

  it('run the commands of a hud-on', async () => {
    const { stage, get } = await mountMoving(
      square(
        'p',
        '',
        `${clipOf(cue(50, ''))}<hud-on event="cue"><hud-do command="hide" target="q"></hud-do></hud-on>`,
      ) + square('q'),
    );
    stage.tick(49);
    expect(get('q').hidden).to.equal(false);
    stage.tick(1);
    expect(get('q').hidden).to.equal(true);
  });
});
