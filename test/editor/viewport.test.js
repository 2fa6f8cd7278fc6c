import { expect } from 'chai';
import { keyboard, mouse } from '../../src/addons/testing/index.js';
import { geometryOf } from '../../src/index.js';
import { elementsOf, settle } from './support.js';
import { holding, useLargeWindow } from './hands.js';
import { mountViewport } from './viewport-support.js';

const SOURCE = `<hud-scene id="root">
  <!-- A comment that every edit leaves. -->
  <hud-panel id="box" x="40" y="40" width="200" height="120">
    <hud-label id="caption" x="21" y="23" width="90" height="40">Volume</hud-label>
  </hud-panel>
  <hud-panel id="other" x="303" y="217" width="70" height="46"></hud-panel>
  <hud-stack id="menu" x="480" y="30" width="120" gap="10">
    <hud-button id="play" height="40">Play</hud-button>
    <hud-button id="options" height="40">Options</hud-button>
    <hud-button id="quit" height="40">Quit</hud-button>
  </hud-stack>
  <hud-list id="list" x="40" y="250" width="200" height="120" row-height="40" bind-items="Game:names">
    <template><hud-label id="name" x="10" width="100" height="40" bind-text="Item"></hud-label></template>
  </hud-list>
</hud-scene>
`;

const mount = (source = SOURCE) =>
  mountViewport(source, { sampleData: { Game: { names: ['Wren', 'Ash'], x: 50 } } });
const mountWidgets = (markup) => mount(`<hud-scene>${markup}</hud-scene>`);
const order = ({ node }) => node('menu').children.map((child) => child.attributes.get('id').value);

function expectNear(point, { x, y }, within = 0.05) {
  expect(Math.hypot(point.x - x, point.y - y), JSON.stringify([point, x, y])).to.be.below(within);
}

describe("the editor's viewport", () => {
  useLargeWindow();

  describe('selects', () => {
    it('a label by a click, what is behind it with Alt, more with Shift, and nothing on the ground', async () => {
      const { click, selected } = await mount();
      await click([100, 80]);
      expect(selected()).to.eql(['caption']);
      await holding('Alt', () => click([100, 80]));
      expect(selected()).to.eql(['box']);
      await holding('Shift', () => click([330, 240]));
      expect(selected()).to.eql(['box', 'other']);
      await click([420, 350]);
      expect(selected()).to.eql([]);
    });

    it('what is drawn in front, and nothing hidden or masked', async () => {
      const { click, selected } = await mountWidgets(`
        <hud-panel id="front" z="1" width="99" height="99"></hud-panel>
        <hud-panel id="back" width="99" height="300"></hud-panel>
        <hud-panel id="gone" z="2" hidden width="99" height="300"></hud-panel>
        <hud-scroll-view y="100" width="99" height="50"><hud-panel width="99" height="300"></hud-panel></hud-scroll-view>`);
      await click([50, 50]);
      expect(selected()).to.eql(['front']);
      await click([50, 250]);
      expect(selected()).to.eql(['back']);
    });

    it('the outermost widgets in a marquee', async () => {
      const { drag, selected } = await mount();
      await drag([420, 280], [20, 20]);
      expect(selected()).to.eql(['box', 'other']);
    });

    it('a placed prefab as one, and its insides by a double click', async () => {
      const { click, selected } = await mountWidgets(`
        <template id="card"><hud-panel id="face" width="100" height="100"></hud-panel></template>
        <hud-instance id="one" template="card" x="50" y="50"></hud-instance>`);
      await click([100, 100]);
      expect(selected()).to.eql(['one']);
      await click([100, 100], { count: 2 });
      expect(selected()).to.eql(['face']);
    });

    it('a tab by its header, and brings what is selected into view, without writing', async () => {
      const { editor, click, select, selected, live, middleOf, corners, session } =
        await mountWidgets(`
        <hud-tabs id="tabs" width="400" height="300">
          <hud-tab id="sound" text="Sound"></hud-tab>
          <hud-tab id="keys" text="Keys">
            <hud-scroll-view id="view" width="200" height="100"><hud-panel id="far" y="500" width="50" height="30"></hud-panel></hud-scroll-view>
          </hud-tab>
        </hud-tabs>`);
      await select('far');
      expect(corners('far')[2].y).to.equal(corners('view')[2].y);
      expect(geometryOf(live('far')).shown).to.equal(true);
      await click(middleOf(live('tabs').shadowRoot.querySelector('[role=tab]')));
      expect([selected(), geometryOf(live('far')).shown]).to.eql([['sound'], false]);
      expect([session.history.nextUndo, editor.source.includes('value')]).to.eql([
        undefined,
        false,
      ]);
    });

    it('by keyboard', async () => {
      const { select, press, selected } = await mount();
      await select();
      const seen = [];
      for (const key of ['n', 'Enter', 'n', 'Shift+N', 'Shift+Enter', 'Escape']) {
        await press(key);
        seen.push(selected()[0]);
      }
      expect(seen).to.eql(['box', 'caption', 'other', 'caption', 'box', undefined]);
      await press('Control+a');
      expect(selected()).to.eql(['box', 'other', 'menu', 'list']);
    });
  });

  describe('moves', () => {
    it('a whole drag as one step, which changes only what it must', async () => {
      const { editor, session, hold, release, at, live } = await mount();
      await hold([330, 240], [350, 300]);
      await mouse.move(at(400, 360), { steps: 3 });
      expect([live('other').bounds.x, editor.source]).to.eql([373, SOURCE]);
      await release();
      expect(editor.source).to.equal(SOURCE.replace('x="303" y="217"', 'x="373" y="337"'));
      editor.undo();
      expect([editor.source, session.history.nextUndo]).to.eql([SOURCE, undefined]);
    });

    it('nothing after Escape', async () => {
      const { editor, hold, release, press, live, selected } = await mount();
      await hold([330, 240], [400, 345]);
      await press('Delete', 'Escape');
      await release();
      expect([live('other').bounds.x, editor.source, selected()]).to.eql([303, SOURCE, ['other']]);
    });

    it("to a sibling's edge and the parent's middle, with guides, unless Ctrl is held", async () => {
      const { hold, release, find, live, editor } = await mount();
      await hold([330, 240], [315, 186]);
      expect(live('other').bounds).to.include({ x: 285, y: 160 });
      expect(find('.guide').getAttribute('d').match(/M/g)).to.have.length(2);
      await keyboard.down('Control');
      await settle(editor);
      expect(live('other').bounds).to.include({ x: 288, y: 163 });
      await release();
    });

    it('to the grid, and along one axis with Shift', async () => {
      const { click, button, hold, release, written } = await mount();
      await click(button('Snap to grid'));
      await hold([330, 240], [410, 260]);
      await holding('Shift', release);
      expect(written('other')).to.include({ x: '384', y: '217' });
    });

    it("in the author's way: anchors, percentages and docks", async () => {
      const { select, press, written } = await mountWidgets(`
        <hud-panel id="a" anchor="bottom-right" x="-24" y="-10%" width="50" height="50"></hud-panel>
        <hud-panel id="b" dock-left="parent.left 8" dock-right="parent.right 8" dock-top="c.bottom" height="9"></hud-panel>
        <hud-panel id="c" x="25%" width="50" height="50"></hud-panel>`);
      await select('a', 'b');
      await press('Shift+ArrowDown', 'ArrowLeft');
      expect(written('a')).to.include({ anchor: 'bottom-right', x: '-25', y: '-7.5%' });
      const docks = { 'dock-left': 'parent.left 7', 'dock-right': 'parent.right 9' };
      expect(written('b')).to.eql({ id: 'b', ...docks, 'dock-top': 'c.bottom 10', height: '9' });
    });

    it('several widgets equally, though one is docked to another', async () => {
      const { select, drag, live, written } = await mountWidgets(`
        <hud-panel id="a" x="50" y="50" width="60" height="60"></hud-panel>
        <hud-panel id="b" dock-left="a.right 8" y="50" width="60" height="60"></hud-panel>`);
      await select('a', 'b');
      await drag([80, 80], [110, 100]);
      expect(live('b').bounds).to.include({ x: 148, y: 70 });
      expect(written('b')['dock-left']).to.equal('a.right 8');
    });

    it('no value that is bound, and says why', async () => {
      const { select, press, written, session } = await mountWidgets(
        '<hud-panel id="a" bind-x="Game:x" width="60" height="60"></hud-panel>',
      );
      await select('a');
      await press('ArrowRight');
      expect(written('a')).not.to.have.property('x');
      expect(session.notice).to.match(/x is bound/);
    });

    it('a widget of a stack to another place in it, by mouse and by keyboard', async () => {
      const view = await mount();
      await view.drag([540, 50], [540, 165]);
      expect(order(view)).to.eql(['options', 'quit', 'play']);
      await view.press('ArrowUp', 'ArrowLeft');
      expect(order(view)).to.eql(['options', 'play', 'quit']);
      expect(view.written('play')).to.eql({ id: 'play', height: '40' });
    });

    it('the same in a reversed row', async () => {
      const view = await mount(
        SOURCE.replace('x="480" y="30" width="120"', 'x="300" direction="row-reverse"'),
      );
      await view.select('play');
      await view.press('ArrowLeft');
      expect(order(view)).to.eql(['options', 'play', 'quit']);
    });

    it("every row of a list, by any row's widget", async () => {
      const { hold, release, preview, node, written, selected } = await mount();
      await hold([100, 310], [125, 310]);
      expect(preview.copiesOf(node('name').key).map(({ x }) => x)).to.eql([35, 35]);
      await release();
      expect([selected(), written('name').x]).to.eql([['name'], '35']);
    });
  });

  it('resizes a widget of a stack, which then stops growing, and keeps a ratio', async () => {
    const { select, drag, written } = await mountWidgets(`
      <hud-stack x="20" y="20" width="200" height="200"><hud-panel id="a" grow="1"></hud-panel></hud-stack>
      <hud-panel id="b" x="400" y="250" width="100" aspect-ratio="2"></hud-panel>`);
    await select('a');
    await drag([120, 220], [120, 160]);
    await select('b');
    await drag([450, 300], [450, 330]);
    expect(written('a')).to.eql({ id: 'a', height: '140' });
    expect(written('b')).to.include({ width: '160', y: '250' }).and.not.have.property('height');
  });

  it('leaves a widget that names its cell of a grid, and says why', async () => {
    const { editor, session, drag } = await mountWidgets(`
      <hud-grid columns="100 100" rows="50"><hud-panel column="1"></hud-panel><hud-panel></hud-panel></hud-grid>`);
    const { source } = editor;
    await drag([50, 25], [190, 25]);
    expect(editor.source).to.equal(source);
    expect(session.notice).to.match(/column and row/);
  });

  it('shows where a widget from the palette would go in a grid, and puts it there', async () => {
    const view = await mountWidgets(`
      <hud-grid id="menu" x="100" y="100" columns="100 100">
        <hud-label id="a" height="50"></hud-label><hud-label id="b" height="50"></hud-label><hud-label id="c" height="50"></hud-label>
      </hud-grid>`);
    const entry = elementsOf(view.editor).find(
      (each) => each.matches('button') && each.textContent.trim() === 'Label',
    );
    await view.hold(view.middleOf(entry), [215, 120]);
    expectNear(view.middleOf(view.find('.goal')), view.at(200, 125), 1);
    await view.release();
    expect(order(view)).to.eql(['a', 'label', 'b', 'c']);
    expect(view.find('.goal').getAttribute('d')).to.equal('');
  });

  it('poses while the timeline is open, and translates a widget that a stack places', async () => {
    const clip =
      '<hud-clip id="clip"><hud-track target="other" property="x"><hud-key at="0" value="280"></hud-key></hud-track></hud-clip>';
    const source = SOURCE.replace('</hud-scene>', `${clip}</hud-scene>`);
    const { editor, session, drag, live } = await mount(source);
    session.commands.run('timeline.open');
    await settle(editor);
    await drag([310, 240], [370, 360]);
    await drag([540, 50], [440, 50]);
    expect([live('other').bounds.x, live('play').translateX]).to.eql([340, -100]);
    expect([session.mode, editor.source]).to.eql(['timeline', source]);
  });

  describe('resizes', () => {
    it('by a corner, in proportion with Shift, and by keyboard', async () => {
      const { select, drag, press, written } = await mount();
      await select('other');
      await drag([303, 217], [283, 183]);
      expect(written('other')).to.include({ x: '283', y: '183', width: '90', height: '80' });
      await holding('Shift', () => drag([373, 263], [418, 270]));
      await press('Control+ArrowRight');
      expect(written('other')).to.include({ x: '283', y: '183', width: '136', height: '120' });
    });

    it('a centred, a stretched and a limited widget, leaving the far side', async () => {
      const { select, drag, written } = await mountWidgets(`
        <hud-panel id="a" anchor="center" width="25%" height="50"></hud-panel>
        <hud-panel id="b" dock-left="parent.left 20" dock-right="parent.right 20" y="300" height="50"></hud-panel>
        <hud-panel id="c" x="100" y="20" width="80" max-width="100" height="50"></hud-panel>`);
      for (const [id, from, to] of [
        ['a', [400, 200], [432, 200]],
        ['b', [620, 325], [560, 325]],
        ['c', [100, 45], [40, 45]],
      ]) {
        await select(id);
        await drag(from, to);
      }
      expect(written('a')).to.include({ width: '30%', x: '16' });
      expect(written('b'))
        .to.include({ 'dock-right': 'parent.right 80' })
        .and.not.have.property('width');
      expect(written('c')).to.include({ x: '80', width: '100' });
    });
  });

  it("resizes about the middle with Alt, to a sibling's edge, and all that is selected", async () => {
    const { select, drag, written } = await mount();
    await select('box', 'other');
    await holding('Alt', () => drag([373, 240], [383, 240]));
    expect(written('other')).to.include({ x: '293', width: '90' });
    expect(written('box')).to.include({ x: '30', width: '220' });
    await drag([383, 240], [477, 240]);
    expect(written('other')).to.include({ x: '293', width: '187' });
  });

  describe('under a turned and scaled parent', () => {
    const mountTwisted = async () => {
      const view = await mountWidgets(`
        <hud-panel x="220" y="120" width="200" height="160" rotation="30" scale="1.5">
          <hud-panel id="a" x="33" y="41" width="60" height="40" rotation="20" pivot="0.25 1"></hud-panel>
        </hud-panel>`);
      await view.select('a');
      return view;
    };

    it('keeps a moved widget under the pointer', async () => {
      const { corners, hold, release } = await mountTwisted();
      const [first, , third] = corners('a');
      const [x, y] = [(first.x + third.x) / 2, (first.y + third.y) / 2];
      await hold([x, y], [x + 60, y + 35]);
      await holding('Control', release);
      expectNear(corners('a')[0], { x: first.x + 60, y: first.y + 35 }, 1.5);
    });

    it('keeps a resized corner under the pointer, and the opposite one still', async () => {
      const { corners, drag } = await mountTwisted();
      const [first, , { x, y }] = corners('a');
      await drag([x, y], [x + 10, y + 50]);
      expectNear(corners('a')[0], first);
      expectNear(corners('a')[2], { x: x + 10, y: y + 50 }, 1.5);
    });

    it('turns a widget about its pivot, by mouse and by keyboard', async () => {
      const { corners, drag, find, middleOf, at, written, press } = await mountTwisted();
      const [, , right, left] = corners('a');
      const pivot = at(left.x + (right.x - left.x) / 4, left.y + (right.y - left.y) / 4);
      const knob = middleOf(find('.knob'));
      await drag(knob, { x: pivot.x - (knob.y - pivot.y), y: pivot.y + (knob.x - pivot.x) });
      expect(written('a')).to.include({ rotation: '110', x: '33' });
      await press('Shift+R');
      expect(written('a').rotation).to.equal('95');
    });
  });
});
