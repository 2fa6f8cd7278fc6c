import { expect } from 'chai';
import {
  accessibilityTree,
  centerOf,
  connectPad,
  countStalePixels,
  disconnectPads,
  mountScene,
  mouse,
  needs,
} from '../../src/addons/testing/index.js';
import { focused, press, tooltipsOf } from '../popups/support.js';
import { cleanUpAfterEach, listen, record } from '../support/scenario.js';
import { announced, DRAG_EVENTS, mountArmoury, mountBag, picturesOf } from './support.js';

const [ACCEPT, CANCEL, GRAB, START, RIGHT] = [0, 1, 2, 9, 15];

describe('the action `grab`', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('gives `initial-focus` to a source whose code is still on its way', async () => {
    const { stage } = await mountScene(
      '<hud-label id="a" drag-type="item" initial-focus>A</hud-label>',
    );
    expect(focused(stage)).to.equal('a');
  });

  it('carries a source to the targets that accept it, and tells a screen reader each step', async () => {
    const { stage, get, heard } = await mountArmoury();
    get('sword').focus();
    await press('ArrowRight');
    expect(focused(stage)).to.equal('sword');
    await press('KeyG');
    expect(announced(stage)).to.eql([
      'Picked up Sword. Move to a place and accept to drop it, or cancel.',
    ]);
    await press('ArrowRight');
    await stage.settled;
    expect([document.activeElement.id, announced(stage)]).to.eql([
      'hand',
      ['Can drop Sword on Hand.'],
    ]);
    expect(picturesOf(stage)[0]).to.include({ x: 242, y: 0 });
    await press('Enter');
    await stage.settled;
    expect(heard()).to.eql(['dragstart sword', 'dragover hand', 'drop hand', 'dragend hand']);
    const names = (await accessibilityTree()).map(({ name }) => name);
    expect(names).to.include('Dropped Sword on Hand.');
    expect([focused(stage), await countStalePixels(stage)]).to.eql(['hand', 0]);
    await press('ArrowLeft ArrowRight');
    expect(focused(stage)).to.equal('sword');
  });

  it('stays in hand where it cannot drop, presses nothing, and takes one `cancel`', async () => {
    const { stage, get, heard } = await mountArmoury(`
      <hud-button id="sell" x="220" y="120">Sell</hud-button>
      <hud-on action="cancel"><hud-do command="close"></hud-do></hud-on>`);
    const clicks = record(stage, 'click');
    listen(stage, 'hud-dragover', (event) => event.preventDefault());
    get('sword').focus();
    await press('KeyG ArrowRight KeyG');
    expect(announced(stage)).to.eql(['Cannot drop Sword on Hand.']);
    await press('ArrowDown Enter');
    expect([focused(stage), clicks, picturesOf(stage).length]).to.eql(['sell', [], 1]);
    await press('Escape');
    await stage.settled;
    expect(heard()).to.eql(['dragstart sword', 'dragover hand', 'dragend sword cancelled']);
    expect([announced(stage), get('scene').hidden]).to.eql([['Put Sword back.'], false]);
  });

  it('shows no tooltip until it is put down, unless it was never picked up', async () => {
    const { stage, get } = await mountArmoury();
    get('sword').tooltip = 'Sharp';
    get('hand').tooltip = 'Empty';
    const tooltipsAfter = async (keys) => {
      await press(keys);
      await stage.settled;
      stage.tick(1000);
      await stage.settled;
      return tooltipsOf(stage).map(({ text }) => text);
    };
    listen(stage, 'hud-dragstart', (event) => event.preventDefault(), { once: true });
    get('sword').focus();
    expect(await tooltipsAfter('KeyG')).to.eql(['Sharp']);
    expect(await tooltipsAfter('KeyG')).to.eql([]);
    expect(await tooltipsAfter('ArrowRight')).to.eql([]);
    expect(await tooltipsAfter('Enter')).to.eql(['Empty']);
  });

  it('reaches the sources of a HUD by pad while that is not passive, and then lets go', async () => {
    const { stage, get, heard } = await mountArmoury(`
      <hud-store name="Hud" data='{"editing": false}'></hud-store>
      <hud-on action="pause" global if="!Hud:editing">
        <hud-do command="set" target="Hud:editing" value="true"></hud-do>
        <hud-do command="focus" target="sword"></hud-do>
      </hud-on>
      <hud-on event="hud-dragend">
        <hud-do command="set" target="Hud:editing" value="false"></hud-do>
      </hud-on>`);
    get('scene').setAttribute('bind-passive', '!Hud:editing');
    const pad = connectPad();
    for (const button of [RIGHT, GRAB]) pad.tap(button, stage);
    expect([stage.focusOf(0), heard()]).to.eql([null, []]);
    for (const button of [START, GRAB, RIGHT, ACCEPT]) pad.tap(button, stage);
    await stage.settled;
    expect(heard()).to.include('drop hand');
    expect([stage.focusOf(0), stage.input.captured(0)]).to.eql([null, false]);
  });

  it('puts it back on its own source, and is left to a listener that takes it', async () => {
    const { stage, get, heard } = await mountArmoury();
    get('sword').focus();
    await press('KeyG KeyG');
    listen(get('sword'), 'hud-action', (event) => event.preventDefault());
    await press('KeyG');
    expect([heard(), picturesOf(stage)]).to.eql([
      ['dragstart sword', 'dragend sword cancelled'],
      [],
    ]);
  });

  it('says what listeners give it to say', async () => {
    const { stage, get } = await mountArmoury();
    for (const type of DRAG_EVENTS.split(' ').slice(0, 3))
      listen(stage, type, (event) => (event.announcement = `<b>${type}`));
    get('sword').focus();
    const said = [];
    for (const key of ['KeyG', 'ArrowRight', 'KeyG']) {
      await press(key);
      await stage.settled;
      said.push(...announced(stage));
    }
    expect(said).to.eql(['<b>hud-dragstart', '<b>hud-dragover', '<b>hud-drop']);
  });

  it('drops for a press on the focused target, and is called off by one elsewhere', async () => {
    const { get, heard } = await mountArmoury();
    for (const id of ['head', 'hand']) {
      get('sword').focus();
      await press('KeyG ArrowRight');
      await mouse.click(centerOf(get(id)));
    }
    expect(heard().filter((text) => text.startsWith('dragend'))).to.eql([
      'dragend sword cancelled',
      'dragend hand',
    ]);
  });

  it("is made of a screen reader's clicks alone, which move no focus", async () => {
    const { get, heard } = await mountArmoury();
    for (const id of ['gem', 'sword', 'sword', 'head', 'hand'])
      HTMLElement.prototype.click.call(get(id));
    expect(heard()).to.eql([
      'dragstart sword',
      'dragend sword cancelled',
      'dragstart sword',
      'dragover hand',
      'drop hand',
      'dragend hand',
    ]);
  });

  it("begins for a press that no mouse travelled to, and not for a hand's click", async () => {
    const { get, heard } = await mountArmoury();
    await mouse.click(centerOf(get('sword')));
    expect(heard()).to.eql([]);
    await needs('a press without pressure');
    dispatchEvent(new PointerEvent('pointermove', { clientX: 500, clientY: 500 }));
    await mouse.down();
    await mouse.up();
    await mouse.click(centerOf(get('hand')));
    expect(heard()).to.eql(['dragstart sword', 'dragover hand', 'drop hand', 'dragend hand']);
  });

  it('leaves a button its click, and a row the one that selects it', async () => {
    const button = '<hud-button id="use" x="220" drag-type="item">Use</hud-button>';
    const { bag, get, heard, drops } = await mountBag(button);
    const rows = bag.querySelectorAll('[role="option"]');
    for (const clicked of [get('use'), rows[1]]) HTMLElement.prototype.click.call(clicked);
    expect([heard(), bag.selected]).to.eql([[], ['i1']]);
    for (const clicked of [rows[1], rows[6]]) HTMLElement.prototype.click.call(clicked);
    expect(drops).to.eql([['i1', 1, 'i6', 6]]);
  });

  it('lifts the source inside a focused button, which adds no stop of its own', async () => {
    const { stage, get, heard } = await mountArmoury(`
      <hud-button id="slot" x="20" y="120" width="60" height="60">
        <hud-label id="icon" drag-type="hat">H</hud-label>
      </hud-button>`);
    get('sword').focus();
    await press('ArrowDown KeyG');
    expect([focused(stage), get('icon').tabIndex, heard()]).to.eql([
      'slot',
      -1,
      ['dragstart icon'],
    ]);
  });

  it("goes by a list's cursor, far beyond the rows that it began among, and out of the list", async () => {
    const { stage, bag, drops } = await mountBag(
      '<hud-panel id="bin" x="300" width="60" height="200" drop-accepts="item"></hud-panel>',
    );
    bag.selected = ['i1'];
    bag.focus();
    await press('KeyG End ArrowUp Enter');
    await press('KeyG ArrowRight KeyG');
    expect(drops).to.eql([
      ['i1', 1, 'i395', 395],
      ['i395', 395, undefined, undefined],
    ]);
    expect(focused(stage)).to.equal('bin');
  });

  it('gives each player a drag of their own, and a source to one at a time', async () => {
    const { stage, get } = await mountArmoury(`
      <hud-label id="cap" x="20" y="120" drag-type="hat">Cap</hud-label>
      <hud-panel id="peg" aria-label="Peg" x="120" y="110" width="60" height="40" drop-accepts="hat"></hud-panel>`);
    const drops = record(stage, 'hud-drop', (event) => [event.player, event.dropTarget.id]);
    const pad = connectPad();
    stage.input.assign(pad.device, 1);
    get('sword').focus();
    get('sword').focus({ player: 1 });
    await press('KeyG');
    pad.tap(GRAB, stage);
    pad.tap(CANCEL, stage);
    expect(picturesOf(stage)).to.have.length(1);
    get('cap').focus({ player: 1 });
    for (const button of [GRAB, RIGHT]) pad.tap(button, stage);
    get('hand').focus();
    await stage.settled;
    expect(announced(stage)).to.have.members(['Can drop Sword on Hand.', 'Can drop Cap on Peg.']);
    pad.tap(ACCEPT, stage);
    await press('Enter');
    expect(drops).to.eql([
      [1, 'peg'],
      [0, 'hand'],
    ]);
  });
});
