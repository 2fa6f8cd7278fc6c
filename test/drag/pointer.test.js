import { expect } from 'chai';
import {
  centerOf,
  collectGarbage,
  countStalePixels,
  keyboard,
  mountScene,
  mountStage,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { pass } from '../popups/support.js';
import { BLUE, CLEAR, cleanUpAfterEach, GREEN, listen, record, RED } from '../support/scenario.js';
import { ARMOURY, carry, mountArmoury, mountBag, picturesOf, recordDrags } from './support.js';

const NOWHERE = { x: 200, y: 200 };
const ACCENT = [255, 193, 69, 255];
const ERROR = [255, 143, 143, 255];

describe('dragging with a mouse', () => {
  cleanUpAfterEach();

  it('drops on a target that shares a group, and passes one that does not', async () => {
    const { stage, get, heard, errors } = await mountArmoury();
    const drops = record(get('hand'), 'hud-drop', ({ source, types, player, local }) => ({
      source: source.id,
      types,
      player,
      local,
    }));
    await carry(stage, get('sword'), get('head'));
    await mouse.move({ x: 230, y: 40 });
    await mouse.up();
    expect(heard()).to.eql(['dragstart sword', 'dragover hand', 'drop hand', 'dragend hand']);
    expect(drops).to.eql([
      { source: 'sword', types: ['item', 'weapon'], player: 0, local: { x: 10, y: 20 } },
    ]);
    expect([picturesOf(stage), errors]).to.eql([[], []]);
  });

  it('says where it was let go over nothing', async () => {
    const { stage, get, heard } = await mountArmoury();
    const ends = record(get('sword'), 'hud-dragend', (event) => [!!event.dropTarget, event.stage]);
    await mouse.drag(centerOf(get('sword')), NOWHERE);
    expect([heard(), ends]).to.eql([['dragstart sword', 'dragend sword'], [[false, NOWHERE]]]);
    await stage.settled;
    expect(await countStalePixels(stage)).to.equal(0);
  });

  it('carries a picture by the point that was pressed, out of a mask, and keeps it on the stage', async () => {
    const { stage } = await mountScene(
      `<hud-mask-area width="100" height="100">${ARMOURY}</hud-mask-area>`,
    );
    await carry(stage, { x: 35, y: 35 }, NOWHERE);
    expect([await pixelAt(stage, 200, 200), await pixelAt(stage, 240, 240)]).to.eql([GREEN, RED]);
    expect((await pixelAt(stage, 60, 60))[3]).to.be.closeTo(102, 2);
    await mouse.move({ x: 399, y: 299 });
    await stage.settled;
    expect(picturesOf(stage)[0]).to.eql({ x: 340, y: 240, width: 60, height: 60 });
    expect(await countStalePixels(stage)).to.equal(0);
    await mouse.up();
    await stage.settled;
    expect([await pixelAt(stage, 370, 270), await pixelAt(stage, 60, 60)]).to.eql([CLEAR, RED]);
  });

  it('draws the picture as large as a scaled source, unmirrored right to left', async () => {
    const { stage, get } = await mountScene(
      `<hud-panel scale="2" pivot="top-left" width="100" height="100" background="none">${ARMOURY}</hud-panel>`,
    );
    get('scene').dir = 'rtl';
    await stage.settled;
    const from = centerOf(get('gem'));
    await carry(stage, from, { x: 200, y: 180 });
    expect(picturesOf(stage)[0]).to.include({ width: 120, height: 120 });
    expect(await pixelAt(stage, 208, 188)).to.eql(GREEN);
    expect(await pixelAt(stage, 212, 192)).to.eql(RED);
  });

  it('marks the targets that accept it, the one that it is over, and one that refuses', async () => {
    const { stage, get, heard } = await mountArmoury();
    listen(stage, 'hud-dragover', (event) => event.local.y > 55 && event.preventDefault());
    const edgeOfHand = () => Promise.all([220, 221, 223].map((x) => pixelAt(stage, x, 35)));
    await carry(stage, { x: 25, y: 25 }, NOWHERE);
    expect(await edgeOfHand()).to.eql([ACCENT, BLUE, BLUE]);
    expect(await pixelAt(stage, 120, 35)).to.eql(BLUE);
    await mouse.move({ x: 275, y: 70 });
    await stage.settled;
    expect(await edgeOfHand()).to.eql([ACCENT, ACCENT, ACCENT]);
    await mouse.move({ x: 275, y: 78 });
    await stage.settled;
    expect(await edgeOfHand()).to.eql([ERROR, ERROR, BLUE]);
    await mouse.up();
    await stage.settled;
    expect(await edgeOfHand()).to.eql([BLUE, BLUE, BLUE]);
    expect(heard()).to.eql(['dragstart sword', 'dragover hand', 'dragend sword']);
    expect(get('sword').current('opacity')).to.equal(1);
  });

  it('leaves a draggable button its click, but a drag that comes back is none', async () => {
    const { stage, get } = await mountScene(
      '<hud-button id="b" x="20" y="20" drag-type="spell">Fire</hud-button>',
    );
    const heard = record(stage, 'click hud-dragstart');
    await mouse.click(centerOf(get('b')));
    await carry(stage, get('b'), NOWHERE);
    await mouse.move(centerOf(get('b')));
    await mouse.up();
    await mouse.click(centerOf(get('b')));
    expect(heard).to.eql(['click', 'hud-dragstart', 'click']);
  });

  it('drops in another scene', async () => {
    const { stage, get } = await mountStage(`
      <hud-scene>${ARMOURY}</hud-scene>
      <hud-scene passive>
        <hud-stack id="bar" y="180" width="400" height="60" drop-accepts="item"></hud-stack>
      </hud-scene>`);
    const heard = recordDrags(stage);
    await mouse.drag(centerOf(get('sword')), NOWHERE);
    expect(heard()).to.include('drop bar');
  });

  const endings = {
    'Escape is pressed': () => keyboard.press('Escape'),
    'its source is removed': ({ get }) => get('sword').remove(),
    'its source is hidden': ({ get }) => (get('sword').hidden = true),
    'its source is disabled': ({ get }) => (get('sword').disabled = true),
    'its source loses its type': ({ get }) => get('sword').removeAttribute('drag-type'),
    'its scene is removed': ({ get }) => get('scene').remove(),
    'a dialog opens': ({ stage }) =>
      stage.insertAdjacentHTML('beforeend', '<hud-scene modal></hud-scene>'),
  };
  for (const [name, end] of Object.entries(endings)) {
    it(`is called off when ${name}`, async () => {
      const mounted = await mountArmoury();
      const { stage, get, heard, errors } = mounted;
      await carry(stage, get('sword'), get('hand'));
      await end(mounted);
      await stage.settled;
      expect(picturesOf(stage)).to.eql([]);
      await mouse.move({ x: 255, y: 55 });
      await mouse.up();
      expect(heard()).to.eql(['dragstart sword', 'dragover hand', 'dragend sword cancelled']);
      await stage.settled;
      expect([await countStalePixels(stage), errors]).to.eql([0, []]);
    });
  }

  it('takes Escape in a passive scene, which has no focus', async () => {
    const { stage, get, heard } = await mountArmoury();
    get('scene').passive = true;
    await carry(stage, get('sword'), get('hand'));
    await keyboard.press('Escape');
    expect(heard().at(-1)).to.equal('dragend sword cancelled');
  });

  it('does not drop on a target that is disabled under it', async () => {
    const { stage, get, heard } = await mountArmoury();
    await carry(stage, get('sword'), get('hand'));
    get('hand').disabled = true;
    await mouse.up();
    expect(heard()).to.eql(['dragstart sword', 'dragover hand', 'dragend sword']);
  });

  it('lets go of a source that the drop removes', async () => {
    const { stage, get, heard } = await mountArmoury('<hud-button id="b" y="150">B</hud-button>');
    const sword = new WeakRef(get('sword'));
    listen(stage, 'hud-drop', ({ source }) => source.remove());
    await mouse.drag(centerOf(get('sword')), centerOf(get('hand')));
    await mouse.click(centerOf(get('b')));
    await stage.settled;
    expect(heard().slice(-2)).to.eql(['drop hand', 'dragend hand']);
    await collectGarbage();
    expect(!!sword.deref()).to.equal(false);
  });
});

describe('dragging in a list', () => {
  cleanUpAfterEach();

  it('names both rows, leaves a click to select, and drops nothing on its own tile', async () => {
    const { stage, bag, drops } = await mountBag();
    await mouse.click({ x: 75, y: 25 });
    expect(bag.selected).to.eql(['i1']);
    await mouse.drag({ x: 75, y: 75 }, { x: 125, y: 125 });
    await mouse.drag({ x: 60, y: 60 }, { x: 90, y: 90 });
    await stage.settled;
    expect([drops, bag.scrollY, bag.selected]).to.eql([[['i5', 5, 'i10', 10]], 0, ['i1']]);
  });

  it('scrolls at an edge after a pause, and keeps its item while the rows are recycled', async () => {
    const { stage, bag, drops } = await mountBag();
    await carry(stage, { x: 75, y: 75 }, { x: 125, y: 195 });
    await pass(stage, 150);
    expect(bag.scrollY).to.equal(0);
    for (let frame = 0; frame < 20; frame++) await pass(stage, 100);
    expect(bag.scrollY).to.be.closeTo(1445, 1);
    await mouse.move({ x: 125, y: 100 });
    await pass(stage, 500);
    expect(await countStalePixels(stage)).to.equal(0);
    await mouse.up();
    expect(drops).to.eql([['i5', 5, 'i122', 122]]);
  });

  it('scrolls the view round an inner one that has reached its end', async () => {
    const { stage, get } = await mountArmoury(`
      <hud-scroll-view id="outer" y="100" width="200" height="100">
        <hud-scroll-view id="inner" width="180" height="300">
          <hud-panel width="100" height="310"></hud-panel>
        </hud-scroll-view>
      </hud-scroll-view>
      <hud-scroll-view id="wide" axis="x" x="220" y="100" width="160" height="100">
        <hud-panel width="200" height="90"></hud-panel>
      </hud-scroll-view>`);
    await carry(stage, get('sword'), { x: 90, y: 198 });
    for (let frame = 0; frame < 10; frame++) await pass(stage, 200);
    expect([get('outer').scrollY, get('inner').scrollY]).to.eql([200, 10]);
    await mouse.move({ x: 378, y: 150 });
    await pass(stage, 1000);
    expect(get('wide').scrollX).to.equal(40);
  });

  it('follows its item through an insertion and an edit, and is called off once that has gone', async () => {
    const { stage, bag, drops, heard } = await mountBag();
    await carry(stage, { x: 75, y: 75 }, { x: 125, y: 125 });
    bag.items = [{ id: 'new' }, ...bag.items.map((item) => ({ ...item }))];
    await mouse.up();
    expect(drops).to.eql([['i5', 6, 'i9', 10]]);
    await carry(stage, { x: 75, y: 75 }, { x: 125, y: 125 });
    bag.items = bag.items.toSpliced(5, 1);
    await mouse.up();
    expect([drops.length, heard().at(-1)]).to.eql([1, 'dragend cancelled']);
  });

  it('never carries the item that takes the place of one without a key', async () => {
    const { stage, bag, drops } = await mountBag('', '');
    await carry(stage, { x: 75, y: 75 }, { x: 125, y: 125 });
    bag.items = bag.items.with(5, { id: 'other' });
    await mouse.up();
    expect(drops).to.eql([]);
  });

  it('asks once, and scrolls instead, when `hud-dragstart` is cancelled', async () => {
    const { stage, bag } = await mountBag();
    const starts = record(stage, 'hud-dragstart', (event) => event.preventDefault());
    await carry(stage, { x: 75, y: 175 }, { x: 75, y: 115 });
    expect([starts.length, bag.scrollY, picturesOf(stage)]).to.eql([1, 60, []]);
  });
});

describe('dragging with a finger', () => {
  cleanUpAfterEach();

  async function slide(stage, from, to, heldMs = 0) {
    await touch.start(from);
    await pass(stage, heldMs);
    await touch.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch.move(to);
    await stage.settled;
  }

  it('scrolls along a list, and drags across it', async () => {
    const { stage, bag, drops } = await mountBag();
    await slide(stage, { x: 25, y: 75 }, { x: 175, y: 75 });
    await touch.end();
    await slide(stage, { x: 75, y: 175 }, { x: 75, y: 75 }, 200);
    expect([drops, bag.scrollY, picturesOf(stage)]).to.eql([[['i4', 4, 'i7', 7]], 100, []]);
  });

  it('drags along a list once it has been held', async () => {
    const { stage, bag, drops } = await mountBag();
    await slide(stage, { x: 75, y: 175 }, { x: 75, y: 75 }, 250);
    await touch.end();
    expect([drops, bag.scrollY]).to.eql([[['i13', 13, 'i5', 5]], 0]);
  });

  it('drags past a tooltip, and is called off when the browser takes the touch', async () => {
    const { stage, get, heard } = await mountArmoury();
    get('sword').tooltip = 'Sharp';
    await stage.settled;
    await slide(stage, centerOf(get('sword')), centerOf(get('hand')), 600);
    await touch.cancel();
    expect(heard()).to.eql(['dragstart sword', 'dragover hand', 'dragend sword cancelled']);
  });
});
