import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  disconnectPads,
  keyboard,
  mountScene,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { BLUE, cleanUpAfterEach, RED, until } from '../support/scenario.js';
import { people } from './support.js';

const MIDDLE = { x: 100, y: 50 };
const view = (attributes, content) =>
  `<hud-scroll-view ${attributes} id="view" width="200" height="100">${content}</hud-scroll-view>`;
const SHEET = '<hud-panel width="900" height="900"></hud-panel>';
const CARDS = `<hud-stack direction="row">
  <hud-panel id="first" width="100" height="100" radius="0" background="red"></hud-panel>
  <hud-panel id="rest" width="400" height="100" radius="0" background="blue"></hud-panel>
  <hud-button id="last" width="100"></hud-button></hud-stack>`;

async function mountNested() {
  const mounted = await mountScene(
    view(
      'height="150"',
      '<hud-list id="list" width="150" height="100" row-height="20"></hud-list><hud-panel y="100" height="400"></hud-panel>',
    ),
  );
  mounted.get('list').items = people(10).map(({ name }) => name);
  await mounted.stage.settled;
  return { ...mounted, positions: () => ['list', 'view'].map((id) => mounted.get(id).scrollY) };
}

describe('a list inside a scroll view', () => {
  cleanUpAfterEach();

  it('takes the wheel, and the view only once the list is at its end', async () => {
    const { positions } = await mountNested();
    await mouse.wheel(MIDDLE, { deltaY: 120 });
    expect(positions()).to.eql([100, 0]);
    await mouse.wheel(MIDDLE, { deltaY: 20 });
    expect(positions()).to.eql([100, 20]);
    await mouse.wheel(MIDDLE, { deltaY: -30 });
    expect(positions()).to.eql([70, 20]);
  });

  it('leaves the view a drag that starts at its end', async () => {
    const { get, positions } = await mountNested();
    const drag = async () => {
      await touch.start({ x: 50, y: 80 });
      await touch.move({ x: 50, y: 50 });
      const result = positions();
      await touch.end();
      return result;
    };
    get('list').scrollY = 80;
    expect([await drag(), await drag()]).to.eql([
      [100, 0],
      [100, 30],
    ]);
  });

  it('scrolls by its scrollbar to its very end', async () => {
    const { get, positions } = await mountNested();
    await mouse.drag({ x: 144, y: 10 }, { x: 144, y: 140 });
    expect([positions(), get('list').selected]).to.eql([[100, 0], []]);
  });
});

describe('a scroll view, right to left,', () => {
  cleanUpAfterEach();
  const mountCards = () => mountScene(view('axis="x" dir="rtl"', CARDS));

  it('starts at the right, and stays there as its content grows', async () => {
    const { stage, get } = await mountCards();
    get('rest').width = 700;
    expect([await pixelAt(stage, 150, 50), await pixelAt(stage, 50, 50)]).to.eql([RED, BLUE]);
    expect([get('view').scrollX, centerOf(get('first')).x]).to.eql([0, 150]);
    get('view').dir = 'ltr';
    expect([await pixelAt(stage, 50, 50), get('view').scrollX]).to.eql([RED, 0]);
  });

  it('counts leftward, by wheel, drag, scrollbar and focus', async () => {
    const { stage, get } = await mountCards();
    await mouse.wheel(MIDDLE, { deltaY: 60 });
    await mouse.wheel(MIDDLE, { deltaX: -10 });
    expect(get('view').scrollX).to.equal(70);
    await mouse.drag({ x: 20, y: 50 }, { x: 50, y: 50 });
    expect(get('view').scrollX).to.equal(100);
    await mouse.drag({ x: 130, y: 94 }, { x: 300, y: 94 });
    expect(get('view').scrollX).to.equal(0);
    get('last').focus();
    await stage.settled;
    expect([get('view').scrollX, centerOf(get('last')).x]).to.eql([400, 50]);
  });

  it('follows when the browser scrolls something into view', async () => {
    const { get } = await mountCards();
    get('last').scrollIntoView();
    await until(() => get('view').scrollX > 0);
    expect(get('view').scrollX).to.equal(400);
  });

  it('goes to its ends by Home and End, and has its upright bar on the left', async () => {
    const { get } = await mountScene(view('axis="x" dir="rtl" initial-focus', SHEET));
    await keyboard.press('End');
    expect(get('view').scrollX).to.equal(700);
    await keyboard.press('Home');
    get('view').axis = 'both';
    await mouse.drag({ x: 6, y: 10 }, { x: 6, y: 200 });
    expect([get('view').scrollX, get('view').scrollY]).to.eql([0, 800]);
  });
});

describe('a scroll view with both axes', () => {
  cleanUpAfterEach();

  it('follows a slanting wheel and drag, and paints only what shows', async () => {
    const cells = '<hud-panel width="100" height="100"></hud-panel>'.repeat(400);
    const { stage, get } = await mountScene(
      view('axis="both"', `<hud-stack direction="row" wrap width="2000">${cells}</hud-stack>`),
    );
    await mouse.wheel(MIDDLE, { deltaX: 800, deltaY: 500 });
    await mouse.drag({ x: 100, y: 70 }, { x: 60, y: 50 });
    expect([get('view').scrollX, get('view').scrollY]).to.eql([840, 520]);
    stage.repaint();
    stage.tick(0);
    expect(stage.stats.paints).to.be.within(6, 25);
  });
});

describe('a finger', () => {
  cleanUpAfterEach();

  it("drags a scrollbar's thumb, but the content from its lane", async () => {
    const { get } = await mountScene(view('', SHEET));
    const drag = async (from, to) => {
      await touch.start({ x: 194, y: from });
      await touch.move({ x: 194, y: to });
      const { scrollY } = get('view');
      await touch.end();
      return scrollY;
    };
    expect([await drag(80, 50), await drag(15, 200)]).to.eql([30, 800]);
  });
});

describe('a glide', () => {
  cleanUpAfterEach();
  afterEach(() => delete PointerEvent.prototype.timeStamp);

  for (const [name, html] of Object.entries({
    'scroll view': view('', SHEET),
    list: `<hud-list id="view" height="100" items="[${[...Array(99).keys()]}]"></hud-list>`,
  })) {
    it(`carries a ${name} on, until it is given a position`, async () => {
      const { stage, get } = await mountScene(html);
      // The speed comes from the events' times, which a busy machine would stretch.
      let time = 0;
      const timeStamp = { get: () => time, configurable: true };
      Object.defineProperty(PointerEvent.prototype, 'timeStamp', timeStamp);
      await mouse.move({ x: 50, y: 90 });
      await mouse.down();
      for (time of [10, 20, 30]) await mouse.move({ x: 50, y: 90 - time });
      await mouse.up();
      stage.tick(50);
      expect(get('view').scrollY).to.be.above(35);
      get('view').scrollY = 5;
      stage.tick(50);
      expect(get('view').scrollY).to.equal(5);
    });
  }
});

describe('a scroll view with a border', () => {
  cleanUpAfterEach();

  for (const skin of ['high-contrast', 'pixel']) {
    it(`keeps its content off it in the skin ${skin}`, async () => {
      const { stage, get } = await mountScene(
        `<hud-skin src="${skin}"></hud-skin>${view('look="inset" axis="both" scroll-x="50" scroll-y="50"', SHEET)}`,
      );
      const sides = [
        [100, 1],
        [1, 50],
        [100, 98],
        [198, 50],
      ];
      const border = () => Promise.all(sides.map((at) => pixelAt(stage, ...at)));
      const before = await border();
      get('view').firstElementChild.background = 'red';
      expect([await border(), await pixelAt(stage, 100, 2)]).to.eql([before, RED]);
    });
  }
});

describe('the right stick', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);
  const tilt = (stage, x, y) => {
    connectPad().tilt(x, y, 'right');
    stage.tick(100);
    disconnectPads();
    stage.tick(0);
  };

  it('scrolls both axes when it slants, and one when it is nearly straight', async () => {
    const { stage, get } = await mountScene(view('axis="both" initial-focus', SHEET));
    tilt(stage, 0.1, 1);
    expect([get('view').scrollX, get('view').scrollY > 100]).to.eql([0, true]);
    tilt(stage, 0.8, 0.6);
    expect(get('view').scrollX).to.be.closeTo(96, 0.01);
    expect(get('view').scrollY).to.be.above(180);
  });

  it('passes a sideways row for the view round it when pushed down', async () => {
    const { stage, get } = await mountScene(
      view('', view('id="row" axis="x" initial-focus', SHEET) + SHEET),
    );
    get('row').focus();
    tilt(stage, 0, 1);
    expect([get('row').scrollX, Math.round(get('view').scrollY)]).to.eql([0, 120]);
  });

  it("scrolls the text beside a dialog's focused button, and nothing in a passive scene", async () => {
    const { stage, get } = await mountScene(
      `${view('', SHEET)}<hud-button y="200" initial-focus></hud-button>`,
    );
    tilt(stage, 0, 1);
    get('scene').passive = true;
    tilt(stage, 0, 1);
    expect(get('view').scrollY).to.be.closeTo(120, 0.01);
  });
});

describe('what scrolls or repeats', () => {
  cleanUpAfterEach();
  const ROW = '<template><hud-button id="b" bind-text="Game:title"></hud-button></template>';

  for (const [name, html] of Object.entries({
    'scroll view': view(
      'bind-scroll-y="Game:y"',
      `<hud-label bind-text="Game:title"></hud-label>${SHEET}`,
    ),
    list: `<hud-list bind-items="Game:rows"><hud-column bind-items="Game:rows">${ROW}</hud-column></hud-list>`,
    repeat: `<hud-repeat bind-items="Game:rows">${ROW}</hud-repeat>`,
  })) {
    it(`leaves no listener, subscription or work after a ${name} has come and gone 100 times`, async () => {
      const { stage, get, errors } = await mountScene('');
      const data = new DataStore({ y: 20, title: 'Go', rows: [1, 2] });
      let [subscriptions, most] = [0, 0];
      stage.stores.set('Game', {
        get: (path) => data.get(path),
        subscribe() {
          most = Math.max(most, ++subscriptions);
          return () => subscriptions--;
        },
      });
      const lasting = [
        window,
        document,
        document.documentElement,
        document.body,
        stage,
        get('scene'),
      ];
      let listeners = 0;
      for (const target of lasting) {
        for (const [method, change] of [
          ['addEventListener', 1],
          ['removeEventListener', -1],
        ]) {
          target[method] = (...details) => {
            listeners += change;
            EventTarget.prototype[method].apply(target, details);
          };
        }
      }
      for (let round = 0; round < 100; round++) {
        get('scene').insertAdjacentHTML('beforeend', html);
        stage.tick(16);
        get('scene').replaceChildren();
        stage.tick(16);
      }
      for (const target of lasting) {
        delete target.addEventListener;
        delete target.removeEventListener;
      }
      stage.tick(16);
      expect([most > 1, subscriptions, listeners, errors]).to.eql([true, 0, 0, []]);
      expect(stage.stats).to.eql({ layouts: 0, paints: 0, commands: 0, damage: 0 });
    }).timeout(30_000);
  }
});
