import { expect } from 'chai';
import {
  centerOf,
  mountScene,
  mountStage,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import {
  addToPage,
  BLUE,
  cleanUpAfterEach,
  listen,
  RED,
  record,
  recordPresses,
} from '../support/scenario.js';

const button = (id, x = 20, more = '') =>
  `<hud-button id="${id}" x="${x}" y="20" width="100" height="60" ${more}></hud-button>`;
const ON = { x: 70, y: 50 };
const HOVER_SKIN = `<hud-skin data='{"styles": {"button": {"background": "red", "cursor": "help", "states": {"hover": {"background": "blue"}}}}}'></hud-skin>`;

describe('a press', () => {
  cleanUpAfterEach();

  it('goes enter, down, up, click, exit, and the DOM click comes after them', async () => {
    const { get } = await mountScene(button('b'));
    const heard = record(get('b'), 'hud-pointer click', (event) => event.phase ?? 'DOM click');
    await mouse.click(ON);
    await mouse.move({ x: 300, y: 200 });
    expect(heard).to.eql(['enter', 'down', 'up', 'click', 'DOM click', 'exit']);
  });

  it('becomes a drag past the threshold, and is kept to its release outside the stage', async () => {
    const { get } = await mountScene(button('b'), { attributes: { 'drag-threshold': '10' } });
    const phases = recordPresses(get('b'));
    await mouse.drag(ON, { x: 79, y: 50 });
    expect(phases.splice(0)).to.eql(['down', 'up', 'click']);
    await mouse.drag(ON, { x: 900, y: 600 });
    expect(phases).to.eql(['down', 'dragstart', 'drag', 'up', 'dragend']);
  });

  it('has a threshold of 3 units by default', async () => {
    const { get } = await mountScene(button('b'));
    const phases = recordPresses(get('b'));
    for (const step of [2, 4]) await mouse.drag(ON, { x: ON.x + step, y: ON.y });
    expect(phases.filter((phase) => /click|dragend/.test(phase))).to.eql(['click', 'dragend']);
  });

  it('lets a finger wobble 8 CSS pixels, however small a unit is', async () => {
    const { get } = await mountScene(
      '<hud-button id="b" width="4000" height="3000"></hud-button>',
      { attributes: { resolution: '4000x3000' } },
    );
    const phases = recordPresses(get('b'));
    await touch.start(ON);
    await touch.move({ x: 77, y: 50 });
    await touch.end();
    expect(phases).to.eql(['down', 'up', 'click']);
  });

  it('says where it is in the page, on the stage and in the widget', async () => {
    const { get } = await mountScene(button('b', 100, 'scale="2" pivot="top-left"'), {
      attributes: { resolution: '800x600' },
    });
    const heard = record(
      get('b'),
      'hud-pointer',
      ({ pointerId, pointerType, player, client, stage, local }) => ({
        pointerId,
        pointerType,
        player,
        client,
        stage,
        local,
      }),
    );
    await mouse.move({ x: 60, y: 30 });
    expect(heard).to.eql([
      {
        pointerId: 0,
        pointerType: 'mouse',
        player: 0,
        client: { x: 60, y: 30 },
        stage: { x: 120, y: 60 },
        local: { x: 10, y: 20 },
      },
    ]);
  });

  it('reaches hud-on first, then listeners, then the control', async () => {
    const { stage, get } = await mountScene(
      '<hud-slider id="s" x="20" y="40" width="100"></hud-slider>',
    );
    const order = record(
      get('s'),
      'hud-pointer input declared',
      (event) => event.phase ?? event.type,
    );
    get('s').innerHTML =
      '<hud-on event="hud-pointer"><hud-do command="emit" value="declared"></hud-do></hud-on>';
    await stage.settled;
    await mouse.move(ON);
    await mouse.down();
    expect(order.slice(2)).to.eql(['declared', 'down', 'input']);
  });

  it('is kept from the control by a listener that cancels it', async () => {
    const { get } = await mountScene('<hud-slider id="s" x="20" y="40" width="100"></hud-slider>');
    listen(get('s'), 'hud-pointer', (event) => event.preventDefault());
    await mouse.click(ON);
    expect(get('s').value).to.equal(0);
  });

  for (const [what, change] of [
    ['hidden', (widget) => (widget.hidden = true)],
    ['disabled', (widget) => (widget.disabled = true)],
    ['removed', (widget) => widget.remove()],
    ['covered by a modal scene', (widget) => widget.closest('hud-stage').lastElementChild.show()],
  ]) {
    it(`is cancelled when its button is ${what}, with or without a frame before the release`, async () => {
      for (const ticks of [true, false]) {
        const { stage, get } = await mountStage(
          `<hud-scene>${button('b')}</hud-scene><hud-scene modal hidden></hud-scene>`,
        );
        const [phases, clicks] = [recordPresses(get('b')), record(get('b'), 'click')];
        await mouse.move(ON);
        await mouse.down();
        change(get('b'));
        if (ticks) stage.tick(16);
        await mouse.up();
        expect([phases, clicks]).to.eql([['down', 'cancel'], []]);
        stage.remove();
      }
    });
  }

  it('belongs to one finger, so two work at once', async () => {
    const { get } = await mountScene(
      `${button('b')}<hud-slider id="s" x="100" y="200"></hud-slider>`,
    );
    const clicks = record(get('b'), 'click');
    await touch.start({ x: 150, y: 213 }, 1);
    await touch.tap(ON);
    await touch.move({ x: 250, y: 213 }, 1);
    await touch.end(1);
    expect([clicks, get('s').value]).to.eql([['click'], 75]);
  });

  it('finds a corner button when the page turns the stage', async () => {
    const { stage, get } = await mountScene(
      '<hud-button id="b" anchor="top-right" width="40" height="40"></hud-button>',
    );
    const turned = addToPage(
      '<div style="position: absolute; left: 0; top: 0; transform: translate(400px, 20px) rotate(90deg) scale(1.2); transform-origin: 0 0"></div>',
    );
    turned.append(stage);
    await stage.settled;
    const clicks = record(get('b'), 'click');
    await touch.tap({ x: 376, y: 476 });
    expect(clicks).to.eql(['click']);
    expect(centerOf(get('b')).y).to.be.closeTo(476, 0.1);
  });

  it('hits a widget where an animation has put it, not where its box was left', async () => {
    const { stage, get } =
      await mountScene(`${button('b')}<hud-clip autoplay><hud-track target="b" property="translate-x">
      <hud-key at="0" value="0"></hud-key><hud-key at="1000" value="250"></hud-key></hud-track></hud-clip>`);
    const clicks = record(get('b'), 'click', (event) => event.clientX);
    for (let frame = 0; frame < 50; frame++) stage.tick(16);
    await mouse.click(ON);
    await mouse.click({ x: 270, y: 50 });
    expect(clicks).to.eql([270]);
  });

  it('goes to the frontmost scene, but not to one at opacity 0', async () => {
    const { stage, get } = await mountStage(
      `<hud-scene>${button('back')}</hud-scene><hud-scene id="top">${button('front')}</hud-scene>`,
    );
    expect(stage.hitTest(70, 50)).to.equal(get('front'));
    get('top').opacity = 0;
    expect(stage.hitTest(70, 50)).to.equal(get('back'));
  });

  it('passes an inert widget by', async () => {
    const { stage, get } = await mountScene(button('back') + button('front', 20, 'inert'));
    expect(stage.hitTest(70, 50)).to.equal(get('back'));
  });

  it('is not taken under something of the page that covers the stage', async () => {
    const { get } = await mountScene(button('b'));
    const cover = addToPage(
      '<div style="position: absolute; left: 0; top: 0; width: 70px; height: 200px"></div>',
    );
    const clicks = record(document, 'click', (event) => event.target);
    await mouse.click({ x: 50, y: 50 });
    await mouse.click({ x: 90, y: 50 });
    expect(clicks).to.eql([cover, get('b')]);
  });

  it('goes to the upper of two stages', async () => {
    await mountScene(button('lower') + button('beside', 200));
    await mountScene(button('upper'));
    const clicks = record(document, 'click', (event) => event.target.id);
    await mouse.click(ON);
    await mouse.click({ x: 250, y: 50 });
    expect(clicks).to.eql(['upper', 'beside']);
  });
});

describe('hover', () => {
  cleanUpAfterEach();

  it('follows a scene that changes under a still mouse, with the cursor of the skin', async () => {
    const { stage, get } = await mountScene(HOVER_SKIN + button('b', 200));
    await mouse.move(ON);
    get('b').x = 20;
    expect([await pixelAt(stage, 40, 40), getComputedStyle(get('b')).cursor]).to.eql([
      BLUE,
      'help',
    ]);
    get('b').x = 200;
    expect([await pixelAt(stage, 220, 40), getComputedStyle(get('b')).cursor]).to.eql([
      RED,
      'auto',
    ]);
  });

  it('does not stay after a tap', async () => {
    const { stage } = await mountScene(HOVER_SKIN + button('b', 20, 'focusable="false"'));
    await touch.tap(ON);
    expect(await pixelAt(stage, 40, 40)).to.eql(RED);
  });

  it('is not given to another widget while one is held', async () => {
    const { stage } = await mountScene(HOVER_SKIN + button('a') + button('b', 200));
    await mouse.move(ON);
    await mouse.down();
    await mouse.move({ x: 250, y: 50 });
    expect(await pixelAt(stage, 220, 40)).to.eql(RED);
    await mouse.up();
    expect(await pixelAt(stage, 220, 40)).to.eql(BLUE);
  });
});
