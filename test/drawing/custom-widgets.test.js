import { expect } from 'chai';
import { keyboard, mountScene, mouse, pixelAt } from '../../src/addons/testing/index.js';
import { hudProperty, HudWidget } from '../../src/index.js';
import { addGame, BLUE, CLEAR, cleanUpAfterEach, GREEN, RED, record } from '../support/scenario.js';

class Gauge extends HudWidget {
  static hudProperties = {
    fillAmount: { type: Number, affects: 'paint' },
    side: { type: 'number', affects: 'layout', initial: 40 },
    ink: { type: 'color', initial: 'red' },
  };
  static properties = { litInk: {} };

  fillAmount = 1;

  measure() {
    return { width: this.side, height: this.side };
  }

  paint(painter) {
    const { width, height } = painter.bounds;
    const rect = { x: 0, y: 0, width: width * this.current('fill-amount'), height };
    painter.rect(rect, { fill: this.litInk ?? this.current('ink') });
  }
}
customElements.define('test-gauge', Gauge);

class Sketch extends HudWidget {
  paint(painter) {
    this.draw?.(painter);
  }
}
hudProperty({ type: { parse: (input) => input } })(Sketch.prototype, 'draw');
customElements.define('test-sketch', Sketch);

customElements.define(
  'test-wedge',
  class extends HudWidget {
    steps = 0;

    constructor() {
      super();
      this.addInputProcessor({
        actions: ['right'],
        onAction: ({ phase }) => phase === 'press' && ++this.steps > 0,
      });
    }

    get takesPresses() {
      return true;
    }

    get takesFocus() {
      return true;
    }

    get semantics() {
      return { role: 'spinbutton' };
    }

    containsPoint(x, y) {
      return x > y;
    }
  },
);

async function sketch(draw) {
  const { stage, get } = await mountScene(
    '<test-sketch id="s" width="100" height="100"></test-sketch>',
  );
  get('s').draw = draw;
  return stage;
}

describe("a user's widget", () => {
  cleanUpAfterEach();

  it('is sized by measure and drawn by paint', async () => {
    const { stage, get } = await mountScene(
      '<test-gauge id="g" side="60" fill-amount="0.5"></test-gauge>',
    );
    expect(get('g').bounds).to.include({ width: 60, height: 60 });
    expect([await pixelAt(stage, 25, 55), await pixelAt(stage, 35, 55)]).to.eql([RED, CLEAR]);
  });

  it('marks stale only what a property affects', async () => {
    const { stage, get } = await mountScene('<test-gauge id="g"></test-gauge>');
    get('g').fillAmount = '0.25';
    stage.tick(0);
    expect(stage.stats).to.include({ layouts: 0, paints: 1 });
    get('g').side = 80;
    stage.tick(0);
    expect(stage.stats.layouts).to.be.above(0);
  });

  it("goes back to its field's value when an attribute is removed", async () => {
    const { get } = await mountScene('<test-gauge id="g" fill-amount="0.5"></test-gauge>');
    get('g').removeAttribute('fill-amount');
    expect(get('g').fillAmount).to.equal(1);
  });

  it("hands its own setter what was set before its upgrade, and leaves a field named like HTML's", async () => {
    const { get } = await mountScene('<test-quiver id="quiver"></test-quiver>');
    get('quiver').arrows = 3;
    customElements.define(
      'test-quiver',
      class extends HudWidget {
        slot = { row: 1 };

        set arrows(count) {
          this.width = 10 * count;
        }
      },
    );
    expect(get('quiver').width).to.equal(30);
    expect(get('quiver').slot).to.eql({ row: 1 });
  });

  it('has properties that can be bound and animated', async () => {
    const { stage, get } =
      await mountScene(`<hud-store name="Game" data='{"ink": "blue"}'></hud-store>
      <test-gauge id="g" bind-ink="Game:ink"><hud-clip autoplay><hud-track property="fill-amount">
        <hud-key at="0" value="0"></hud-key><hud-key at="100" value="1"></hud-key></hud-track></hud-clip></test-gauge>`);
    stage.tick(50);
    expect(get('g').current('fillAmount')).to.equal(0.5);
    expect([await pixelAt(stage, 15, 5), await pixelAt(stage, 25, 5)]).to.eql([BLUE, CLEAR]);
  });

  it("shows a change to one of Lit's own properties in the very next tick", async () => {
    const { stage, get } = await mountScene('<test-gauge id="g"></test-gauge>');
    get('g').litInk = 'lime';
    stage.tick(0);
    expect(stage.stats.paints).to.equal(1);
    expect(await pixelAt(stage, 5, 5)).to.eql(GREEN);
  });

  it('takes the style named after its tag', async () => {
    const { stage } =
      await mountScene(`<hud-skin data='{"styles": {"test-gauge": {"background": "blue"}}}'></hud-skin>
      <test-gauge fill-amount="0"></test-gauge>`);
    expect(await pixelAt(stage, 5, 5)).to.eql(BLUE);
  });

  it('is hit only where containsPoint says, and the game gets the rest', async () => {
    const game = addGame();
    const { stage, get } = await mountScene(
      '<test-wedge id="w" width="100" height="100"></test-wedge>',
    );
    const [presses, clicks] = [record(game, 'pointerdown'), record(get('w'), 'click')];
    expect([stage.hitTest(80, 20), stage.hitTest(20, 80)]).to.eql([get('w'), null]);
    await mouse.click({ x: 20, y: 80 });
    await mouse.click({ x: 80, y: 20 });
    expect([presses.length, clicks.length]).to.eql([1, 1]);
  });

  it('has a role, takes focus and gets actions', async () => {
    const { get } = await mountScene(
      '<test-wedge id="w" initial-focus width="100" height="100"></test-wedge>',
    );
    await keyboard.press('ArrowRight');
    expect([get('w').getAttribute('role'), get('w').steps]).to.eql(['spinbutton', 1]);
  });
});

describe('the painter', () => {
  cleanUpAfterEach();

  it('draws a border inside its rectangle', async () => {
    const stage = await sketch((painter) =>
      painter.rect(painter.bounds, { fill: 'red', border: '10 blue' }),
    );
    const row = await Promise.all([5, 15, 95, 105].map((x) => pixelAt(stage, x, 50)));
    expect(row).to.eql([BLUE, RED, BLUE, CLEAR]);
  });

  it('draws arcs clockwise from the top', async () => {
    const quarter = (path) => path.moveTo(50, 50).arc({ x: 50, y: 50 }, 50, 0, 90).close();
    const stage = await sketch((painter) => painter.path(quarter, { fill: 'red' }));
    const corners = await Promise.all(
      [
        [70, 30],
        [30, 30],
        [70, 70],
        [97, 3],
      ].map(([x, y]) => pixelAt(stage, x, y)),
    );
    expect(corners).to.eql([RED, CLEAR, CLEAR, CLEAR]);
  });

  it('aligns text about its point', async () => {
    const style = { font: '40px monospace', color: 'red', align: 'right', baseline: 'middle' };
    const stage = await sketch((painter) => painter.text('██', 50, 50, style));
    expect([await pixelAt(stage, 38, 50), await pixelAt(stage, 62, 50)]).to.eql([RED, CLEAR]);
  });

  it('clips only what is drawn inside the callback', async () => {
    const stage = await sketch((painter) => {
      painter.clip(painter.bounds, '50%', () => painter.rect(painter.bounds, { fill: 'red' }));
      painter.rect({ x: 90, y: 90, width: 10, height: 10 }, { fill: 'blue' });
    });
    const points = await Promise.all([50, 3, 97].map((at) => pixelAt(stage, at, at)));
    expect(points).to.eql([RED, CLEAR, BLUE]);
  });

  it('skips a shape that is not a number, and draws the others', async () => {
    const stage = await sketch((painter) => {
      painter.rect({ x: NaN, y: 0, width: 10, height: 10 }, { fill: 'blue' });
      painter.rect(painter.bounds, { fill: 'red' });
    });
    expect(await pixelAt(stage, 5, 5)).to.eql(RED);
  });

  it('multiplies opacity and tint down the tree', async () => {
    const { stage } = await mountScene(`<hud-stack opacity="0.5" tint="#ff0">
      <hud-panel width="40" height="40" opacity="0.5" tint="#0ff" background="white"></hud-panel></hud-stack>`);
    expect(await pixelAt(stage, 20, 20)).to.eql([0, 255, 0, 64]);
  });
});
