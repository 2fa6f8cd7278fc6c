import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  countDifferences,
  countStalePixels,
  keyboard,
  mountStage,
  mouse,
} from '../../src/addons/testing/index.js';
import { FrontEnd } from '../../stories/front-end.stories.js';
import { cleanUpAfterEach } from '../support/scenario.js';

const { strings, values } = FrontEnd.render();

async function mountStory() {
  const template = Object.assign(document.createElement('template'), { innerHTML: strings[0] });
  const written = template.content.firstElementChild;
  const attributes = Object.fromEntries([...written.attributes].map((a) => [a.name, a.value]));
  const mounted = await mountStage(written.innerHTML, { width: 640, height: 360, attributes });
  const { stage } = mounted;
  const showing = () =>
    [...stage.querySelectorAll('hud-scene:not([hidden], #world)')].map(({ id }) => id).join(' ');
  const focused = () => stage.focusOf(0)?.text ?? stage.focusOf(0)?.ariaLabel;
  /** Lets every transition end, and says what shows and what has focus. */
  const rest = async () => {
    for (let frame = 0; frame < 4; frame++) stage.tick(400);
    await stage.settled;
    return `${showing()}: ${focused() ?? 'the game'}`;
  };
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
    return rest();
  };
  await rest();
  return { ...mounted, rest, press };
}

describe('the story of a front end', function () {
  this.timeout(60_000);
  cleanUpAfterEach();

  it('has no JavaScript', () => {
    expect(values).to.eql([]);
    expect(strings[0]).not.to.match(/<script|\son\w+=|javascript:/i);
  });

  it('runs title, options, a confirm dialog and a pause menu by keyboard', async () => {
    const { stage, get, errors, rest, press } = await mountStory();
    const music = () => get('title').stores.get('Settings').get('music');
    expect(await rest()).to.equal('title: Play');
    expect(await press('ArrowDown', 'Enter')).to.equal('options: Music');
    expect(await press('ArrowLeft', 'Escape')).to.equal('options confirm: Stay');
    expect(await press('Enter')).to.equal('options: Music');
    await press('Escape');
    expect([await press('ArrowLeft', 'Enter'), music()]).to.eql(['title: Options', 0.8]);

    expect(await press('ArrowUp', 'Enter')).to.equal('game: the game');
    expect(await press('KeyP')).to.equal('game pause: Resume');
    expect(await press('ArrowDown', 'Enter')).to.equal('game options: Music');
    await press('ArrowRight', 'Shift+Tab');
    expect([await press('Enter'), music()]).to.eql(['game pause: Options', 0.9]);
    expect(await press('ArrowDown', 'Enter')).to.equal('game pause confirm: Stay');
    expect(await press('Escape')).to.equal('game pause: Quit to title');
    await press('Enter');
    expect(await press('ArrowLeft', 'Enter')).to.equal('title: Play');
    expect([await countStalePixels(stage), errors]).to.eql([0, []]);
  });

  it('runs by pad, and holds the world still while it is paused', async () => {
    const { stage, get, rest } = await mountStory();
    const pad = connectPad();
    stage.tick(16);
    const tap = (button) => (pad.tap(button, stage), rest());
    expect(await tap(0)).to.equal('game: the game');
    expect(await tap(9)).to.equal('game pause: Resume');
    const { currentTime } = get('drift');
    stage.tick(100);
    expect(get('drift').currentTime).to.equal(currentTime);
    expect(await tap(1)).to.equal('game: the game');
    expect(get('drift').currentTime).not.to.equal(currentTime);
  });

  it('animates every change of screen, by mouse', async () => {
    const { stage, get, rest } = await mountStory();
    const path = [
      ['title', 'Options', 'options'],
      ['options', 'Back', 'title'],
      ['title', 'Play', 'game'],
      ['game', 'Pause', 'game pause'],
      ['pause', 'Quit to title', 'game pause confirm'],
      ['confirm', 'Stay', 'game pause'],
      ['pause', 'Resume', 'game'],
    ];
    // Else the world's own motion would count.
    get('drift').playbackRate = 0;
    for (const [scene, text, next] of path) {
      await mouse.click(centerOf(get(scene).querySelector(`[text="${text}"]`)));
      const pictures = [];
      for (let frame = 0; frame < 3; frame++) {
        stage.tick(40);
        pictures.push(await stage.snapshot());
      }
      const changes = [0, 1].map((at) => countDifferences(pictures[at], pictures[at + 1]));
      expect(Math.min(...changes), text).to.be.above(1000);
      expect((await rest()).split(':')[0]).to.equal(next);
    }
  });
});
