import { expect } from 'chai';
import { mountStage, pixelAt, keyboard } from '../../src/addons/testing/index.js';
import { BLUE, cleanUpAfterEach, listen, RED, record } from '../support/scenario.js';

const BACK = '<hud-on action="cancel"><hud-do command="close"></hud-do></hud-on>';
const showing = (stage) =>
  [...stage.querySelectorAll('hud-scene:not([hidden])')].map(({ id }) => id).join(' ');
const scenes = (ids, attributes = 'hidden') =>
  ids
    .split(' ')
    .map((id) => `<hud-scene id="${id}" ${attributes}></hud-scene>`)
    .join('');
const times = (count, make) =>
  Array.from({ length: count }, (_, index) => make(index + 1)).join('');

describe('the back stack', () => {
  cleanUpAfterEach();

  const shelves = (command) => {
    const card = (row) => (n) =>
      `<hud-button id="r${row}c${n}" width="120" height="100" ${row + n === 2 ? 'initial-focus' : ''} command="${command}" commandfor="detail"></hud-button>`;
    const shelf = (row) => `<hud-scroll-view id="r${row}" axis="x" width="400" height="130">
      <hud-stack direction="row">${times(8, card(row))}</hud-stack></hud-scroll-view>`;
    return `<hud-scene id="shop" enter="fade" exit="fade"><hud-scroll-view id="page" width="400" height="300">
        <hud-stack>${times(6, shelf)}</hud-stack></hud-scroll-view></hud-scene>
      <hud-scene id="detail" hidden modal enter="fade" exit="fade"><hud-button id="buy"></hud-button>${BACK}</hud-scene>`;
  };

  for (const command of ['push', 'show']) {
    it(`has focus and scroll where they were on going back from row 3, card 5 (${command})`, async () => {
      const { stage, get } = await mountStage(shelves(command));
      for (const key of ['Down', 'Down', 'Right', 'Right', 'Right', 'Right'])
        await keyboard.press(`Arrow${key}`);
      await stage.settled;
      const place = () => [
        stage.focusOf(0)?.id,
        document.activeElement.id,
        get('page').scrollY,
        get('r3').scrollX,
        get('r3c5').getBoundingClientRect().toJSON(),
      ];
      const before = place();
      expect(before.slice(0, 2)).to.eql(['r3c5', 'r3c5']);
      expect(Math.min(before[2], before[3])).to.be.above(50);
      await keyboard.press('Enter');
      stage.tick(500);
      await stage.settled;
      expect([stage.focusOf(0).id, get('shop').hidden]).to.eql(['buy', command === 'push']);
      await keyboard.press('Escape');
      stage.tick(500);
      await stage.settled;
      expect([showing(stage), place()]).to.eql(['shop', before]);
    });
  }

  it('does not scroll back to a focus that had been scrolled away from', async () => {
    const { stage, get } = await mountStage(shelves('push'));
    get('page').scrollY = 400;
    get('detail').push();
    stage.tick(500);
    get('detail').close();
    stage.tick(500);
    expect([stage.focusOf(0).id, get('page').scrollY]).to.eql(['r1c1', 400]);
  });

  it('keeps a scene open while it is aside: its data, its promise, and no events', async () => {
    const { stage, get } =
      await mountStage(`<hud-scene id="a" hidden background="red"><hud-label id="l" y="50" markup="<Scene:n>"></hud-label></hud-scene>
      <hud-scene id="b" hidden background="blue"></hud-scene>`);
    const answer = get('a').show({ n: 7 });
    const events = record(get('a'), 'hud-show hud-before-close hud-close');
    const pushed = get('b').push();
    expect([await pixelAt(stage, 5, 5), showing(stage)]).to.eql([BLUE, 'b']);
    get('b').close('b');
    expect([await pixelAt(stage, 5, 5), get('l').lines, events]).to.eql([RED, ['7'], []]);
    get('a').close('a');
    expect(await Promise.all([answer, pushed])).to.eql(['a', 'b']);
  });

  it("leaves passive and persistent scenes, and another player's", async () => {
    const { stage, get } =
      await mountStage(`${scenes('hud', 'passive')}${scenes('chat', 'persistent')}
      ${scenes('one', 'player="0"')}${scenes('two', 'player="1"')}${scenes('bag', 'hidden player="1"')}`);
    get('bag').push();
    expect(showing(stage)).to.equal('hud chat one bag');
  });

  const WALKS = {
    'goes back one step at a time': 'b.push=b c.push=c c.close=b b.close=a',
    'takes a double push as one': 'b.push=b b.push=b b.close=a',
    'goes back when the scene is hidden or removed': 'b.push=b c.push=c c.hide=b b.remove=a',
    'skips a scene that was closed while it was aside': 'b.push=b c.push=c b.close=c c.close=a',
    'skips a scene that was hidden while it was aside': 'b.push=b c.push=c b.hide=c c.close=a',
    'walks back through a scene that was visited twice': 'b.push=b a.push=a a.close=b b.close=a',
    'is emptied by a level change': 'b.push=b stage.closeScenes= b.show=b b.close=',
  };
  for (const [name, walk] of Object.entries(WALKS)) {
    for (const motion of ['', 'enter="fade" exit="fade"']) {
      it(`${name}${motion && ', with transitions'}`, async () => {
        const { stage, get } = await mountStage(
          scenes('a', motion) + scenes('b c', `hidden ${motion}`),
        );
        for (const step of walk.split(' ')) {
          const [id, method, expected] = step.split(/[.=]/);
          if (method === 'hide') get(id).hidden = true;
          else (id === 'stage' ? stage : get(id))[method]();
          await stage.settled;
          stage.tick(500);
          expect(showing(stage), step).to.equal(expected);
        }
      });
    }
  }

  it('turns round when the player goes back in the middle of the transition', async () => {
    const { stage, get } =
      await mountStage(`<hud-scene id="a" background="red" exit="fade"><hud-button id="go" y="99" initial-focus></hud-button></hud-scene>
      <hud-scene id="b" hidden modal enter="fade" exit="fade"></hud-scene>`);
    get('b').push();
    stage.tick(100);
    get('b').close();
    stage.tick(1000);
    expect([showing(stage), stage.focusOf(0)?.id, await pixelAt(stage, 5, 5)]).to.eql([
      'a',
      'go',
      RED,
    ]);
  });
});

describe('closeScenes', () => {
  cleanUpAfterEach();

  it('closes all but persistent scenes, from the front, and answers those who wait', async () => {
    const { stage, get } = await mountStage(scenes('chat', 'persistent') + scenes('a b c'));
    const closed = record(stage, 'hud-close', ({ target }) => target.id);
    const answers = [get('b').show(), get('a').show(), get('c').push()];
    stage.closeScenes();
    expect([showing(stage), closed]).to.eql(['chat', ['c', 'a', 'b']]);
    expect(await Promise.all(answers)).to.eql([undefined, undefined, undefined]);
  });

  it('lets a scene refuse, plays exits, and leaves what a listener shows', async () => {
    const { stage, get } = await mountStage(
      `${scenes('next')}${scenes('stays last', '')}${scenes('slow', 'exit="fade"')}`,
    );
    listen(get('stays'), 'hud-before-close', (event) => event.preventDefault());
    listen(get('last'), 'hud-close', () => get('next').show());
    stage.closeScenes();
    expect(showing(stage)).to.equal('next stays slow');
    stage.tick(500);
    expect(showing(stage)).to.equal('next stays');
  });
});
