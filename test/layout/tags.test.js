import { expect } from 'chai';
import { mountScene, mountStage, unmountStages } from '../../src/addons/testing/index.js';
import { boxOf } from './support/tags.js';

const TARGET = '<hud-panel id="a" x="100" y="50" width="200" height="80"></hud-panel>';

function panel(attributes, content = '') {
  return `<hud-panel ${attributes}>${content}</hud-panel>`;
}

function small(attributes) {
  return panel(`width="40" height="20" ${attributes}`);
}

describe('layout in markup', () => {
  afterEach(unmountStages);

  describe('placement', () => {
    it('reads anchors, limits and ratios from attributes', async () => {
      const { get } = await mountScene(
        small('id="corner" anchor="bottom-right" x="-24" y="-10%"') +
          small('id="hung" anchor="0.5 0" origin="top-right"') +
          panel('id="video" width="100%" max-width="320" aspect-ratio="16 / 9"') +
          panel('id="least" min-width="25%" min-height="12"'),
      );
      expect(boxOf(get('corner'))).to.eql([336, 250, 40, 20]);
      expect(boxOf(get('hung'))).to.eql([160, 0, 40, 20]);
      expect(boxOf(get('video'))).to.eql([0, 0, 320, 180]);
      expect(boxOf(get('least'))).to.eql([0, 0, 100, 12]);
    });

    it('lays out again when a property of a stack or a grid changes', async () => {
      const cells = small('') + small('id="second"');
      const { get } = await mountScene(
        `<hud-stack id="stack">${cells}</hud-stack>
         <hud-grid id="grid" columns="50">${cells.replace('second', 'cell')}</hud-grid>`,
      );
      Object.assign(get('stack'), { direction: 'row', gap: '6', padding: 2 });
      get('grid').columns = '70 70';
      expect(boxOf(get('second'))).to.eql([48, 2, 40, 20]);
      expect(boxOf(get('cell'))).to.eql([70, 0, 40, 20]);
      get('scene').dir = 'rtl';
      expect(boxOf(get('second'))).to.eql([2, 2, 40, 20]);
      expect(boxOf(get('cell'))).to.eql([30, 0, 40, 20]);
    });

    it('wraps a label in its cell, and makes the row as high', async () => {
      const { get } = await mountScene(
        `<hud-grid columns="80"><hud-label id="text" overflow="wrap" text="one two three four five">
         </hud-label>${small('id="next"')}</hud-grid>`,
      );
      expect(get('text').lines).to.have.length.above(1);
      expect(get('next').bounds.y).to.equal(get('text').bounds.height);
    });

    for (const attribute of ['columns="repeat(1e9, 1fr)"', 'column="1e9"', 'row="span 1e9"']) {
      it(`reports ${attribute} and lays out without it`, async () => {
        const { get, errors } = await mountScene(
          `<hud-grid id="g" ${attribute}>${small('')}</hud-grid>`,
        );
        expect(errors).to.have.length(1);
        expect(errors[0].message).to.include('hud-grid').and.include('10000');
        expect(boxOf(get('g'))).to.eql([0, 0, 40, 20]);
      });
    }
  });

  describe('docks', () => {
    it('follow a target that comes later in the file, moves and is renamed', async () => {
      const { get } = await mountScene(
        small('id="b" dock-left="a.right 5" dock-top="a.left"') + TARGET,
      );
      expect(boxOf(get('b'))).to.eql([305, 90, 40, 20]);
      get('a').x = 0;
      expect(boxOf(get('b'))).to.eql([205, 90, 40, 20]);
      get('a').id = 'other';
      expect(boxOf(get('b'))).to.eql([0, 0, 40, 20]);
    });

    it('grow a panel round its label', async () => {
      const { get, errors } = await mountScene(
        panel(
          'id="tip" x="10" y="10" dock-right="text.right -8" dock-bottom="text.bottom -8"',
          '<hud-label id="text" x="8" y="8" text="Hi"></hud-label>',
        ),
      );
      const before = get('tip').bounds.width;
      get('text').text = 'A longer hint';
      expect(get('tip').bounds.width).to.be.above(before);
      expect(get('tip').bounds.width).to.be.closeTo(get('text').bounds.width + 16, 1e-6);
      expect(errors).to.eql([]);
    });

    const MISTAKES = {
      'a cycle': [
        small('id="c" dock-top="b.bottom"') + small('id="b" dock-top="c.bottom"'),
        /id="b".*dock-top="c.bottom".*cycle: top of .*id="b".*bottom of .*id="c".*Remove/,
      ],
      'a dock to itself': [small('id="b" dock-top="b.bottom"'), /id="b".*dock-top.*itself/],
      'two docks to one face': [
        TARGET + small('id="b" dock-left="a.left -100" dock-right="a.left"'),
        /id="b".*dock-right.*dock-left.*left face of .*id="a"/,
      ],
      'a target in another scene': [
        small('id="b" dock-left="far.right"'),
        /id="b".*dock-left="far.right".*id="far".*another scene/,
      ],
    };
    for (const [name, [content, message]] of Object.entries(MISTAKES)) {
      it(`report ${name} once, and ignore that dock`, async () => {
        const { stage, get, errors } = await mountStage(
          `<hud-scene>${content}</hud-scene><hud-scene>${small('id="far"')}</hud-scene>`,
        );
        expect(boxOf(get('b'))).to.eql([0, 0, 40, 20]);
        get('b').width = 41;
        await stage.settled;
        expect(errors.map(({ code }) => code)).to.eql(['invalid-dock']);
        expect(errors[0].message).to.match(message);
      });
    }
  });

  describe('on a stage of 500×200 with a resolution of 160×80', () => {
    const mount = (attributes) =>
      mountScene(
        panel('id="all" width="100%" height="100%"') +
          panel('id="view" relative-to="viewport" width="100%" height="100%"') +
          panel('id="safe" relative-to="safe-area" width="100%" height="100%"'),
        { width: 500, height: 200, attributes: { resolution: '160x80', ...attributes } },
      );

    const FITS = [
      [{ fit: 'contain' }, [160, 80], [-20, 0, 200, 80]],
      [{ fit: 'cover' }, [160, 80], [0, 8, 160, 64]],
      [{ fit: 'expand' }, [200, 80], [0, 0, 200, 80]],
      [{ fit: 'integer' }, [160, 80], [-45, -10, 250, 100]],
      [{ 'ui-scale': '2' }, [80, 40], [-10, 0, 100, 40]],
    ];
    for (const [attributes, sceneSize, viewport] of FITS) {
      it(`sizes the scene and the viewport for ${Object.entries(attributes)[0].join('=')}`, async () => {
        const { get } = await mount(attributes);
        expect(boxOf(get('all'))).to.eql([0, 0, ...sceneSize]);
        expect(boxOf(get('view'))).to.eql(viewport);
        expect(boxOf(get('safe'))).to.eql(viewport);
      });
    }

    it('keeps the safe area inside what the device covers', async () => {
      const { stage, get } = await mount({ fit: 'expand' });
      stage.style.setProperty('--hud-safe-area', '10px 0 0 50px');
      stage.style.width = '600px';
      await stage.settled;
      expect(boxOf(get('safe'))).to.eql([20, 4, 220, 76]);
    });

    it('is as wide as the page when CSS gives it only a height', async () => {
      const { stage } = await mount();
      Object.assign(stage.style, { position: '', width: '' });
      expect(stage.offsetWidth).to.equal(document.body.clientWidth);
    });

    it('follows a resize and a new ui-scale', async () => {
      const { stage, get } = await mount({ fit: 'expand' });
      stage.style.width = '1000px';
      await stage.settled;
      expect(boxOf(get('view'))).to.eql([0, 0, 400, 80]);
      stage.uiScale = 2;
      expect(boxOf(get('all'))).to.eql([0, 0, 200, 40]);
    });
  });

  describe('transforms', () => {
    const dot = panel('id="dot" x="30" y="0" width="10" height="10"');
    const nested = panel(
      'id="outer" x="200" y="100" width="100" height="50" rotation="90" pivot="top-left"',
      panel('id="inner" x="20" y="10" width="40" height="20" scale="2"', dot),
    );

    it('nest about their pivots, and leave bounds alone', async () => {
      const { stage, get } = await mountScene(nested);
      // The dot's middle is at 70, 10 in the outer panel once the inner one is scaled.
      expect(stage.hitTest(190, 170)).to.equal(get('dot'));
      expect(stage.hitTest(255, 115)).to.equal(null);
      expect(boxOf(get('dot'))).to.eql([250, 110, 10, 10]);
    });

    it('carry children along without a layout', async () => {
      const { stage, get } = await mountScene(nested);
      Object.assign(get('outer'), { rotation: 180, translateY: 50 });
      stage.tick(0);
      expect(stage.stats.layouts).to.equal(0);
      expect(stage.hitTest(130, 140)).to.equal(get('dot'));
    });
  });
});
