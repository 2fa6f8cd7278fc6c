import { expect } from 'chai';
import { countStalePixels, pixelAt } from '../../src/addons/testing/index.js';
import { HudWidget } from '../../src/index.js';
import { BLUE, CLEAR, cleanUpAfterEach, RED } from '../support/scenario.js';
import { clipOf, hasSettled, key, mountMoving, ramp, square, track } from './support.js';

const HALVES = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0h20v40H0" fill="red"/><path d="M20 0h20v40H20" fill="blue"/></svg>',
)}`;

customElements.define(
  'test-gauge',
  class extends HudWidget {
    static hudProperties = {
      fillLevel: { type: Number, initial: 0 },
      heading: {
        initial: 0,
        type: { parse: Number, mix: (from, to, t) => from + (((to - from + 540) % 360) - 180) * t },
      },
      broken: {
        type: {
          parse: Number,
          mix() {
            throw new Error('No way.');
          },
        },
      },
    };

    paint(painter) {
      painter.rect({ x: 0, y: 0, width: this.current('fillLevel'), height: 10 }, { fill: 'red' });
    }
  },
);

const animated = (tag, attributes, content) =>
  mountMoving(`<${tag} id="p" ${attributes}>${clipOf(content)}</${tag}>`);

describe('a track', () => {
  cleanUpAfterEach();

  const BLENDS = [
    ['hud-panel', 'y', 10, 30, 20],
    ['hud-panel', 'width', '10%', '30%', '20%'],
    ['hud-panel', 'scale', 1, '3 5', '2 3'],
    ['hud-panel', 'rotation', 0, 720, 360],
    ['hud-panel', 'opacity', 1, 0, 0.5],
    ['hud-panel', 'tint', 'black', 'white', 'rgba(128, 128, 128, 1)'],
    ['hud-panel', 'background', 'red', 'transparent', 'rgba(255, 0, 0, 0.5)'],
    ['hud-panel', 'anchor', 'top-left', 'bottom', '0.25 0.5'],
    ['hud-panel', 'pivot', 'center', '1 0', '0.75 0.25'],
    ['hud-panel', 'radius', 0, 8, 4],
    ['hud-panel', 'dock-left', 'parent.left 10', 'parent.left 30', 'parent.left 20'],
    ['hud-panel', 'margin', 0, '10 20', '5 10 5 10'],
    ['hud-stack', 'gap', 0, 10, 5],
    ['hud-stack', 'padding', 2, '4 8', '3 5 3 5'],
    ['hud-image', 'uv', '0 0 1 1', '0.5 0 0.5 1', '0.25 0 0.75 1'],
    ['hud-image', 'shader-param', '0 0 0 0', '1 2 3 4', '0.5 1 1.5 2'],
    ['hud-slider', 'value', 20, 40, 30],
    ['hud-label', 'reveal', 0, 10, 5],
    ['test-gauge', 'fill-level', 0, 8, 4],
    ['test-gauge', 'heading', 350, 30, 370],
  ];
  for (const [tag, property, from, to, middle] of BLENDS) {
    it(`blends ${property} of a ${tag}`, async () => {
      const { after, errors } = await animated(tag, '', ramp(property, from, to));
      expect([after(50, property), errors]).to.eql([middle, []]);
    });
  }

  it('steps what cannot blend, at the moment of each key', async () => {
    const { stage, panel, after } = await animated(
      'hud-label',
      'text="Rest"',
      ramp('text', 'Ready', 'Go') + ramp('text-align', 'left', 'right'),
    );
    expect([after(99, 'text'), panel.lines]).to.eql(['Ready', ['Ready']]);
    expect([after(1, 'text-align'), panel.lines, panel.text]).to.eql(['right', ['Go'], 'Rest']);
    expect(await countStalePixels(stage)).to.equal(0);
  });

  it('steps hidden, for the eye and for screen readers, and leaves the attribute', async () => {
    const { stage, panel, clip, after } = await mountMoving(
      square('p', 'hidden', clipOf(ramp('hidden', false, true))),
    );
    const seen = async () => [await pixelAt(stage, 20, 20), panel.checkVisibility(), panel.hidden];
    after(99);
    expect(await seen()).to.eql([RED, true, true]);
    panel.hidden = false;
    after(1);
    expect(await seen()).to.eql([CLEAR, false, false]);
    clip.stop();
    after(0);
    expect(await seen()).to.eql([RED, true, false]);
  });

  it("draws a picture's uv and steps its sprite", async () => {
    const keys = ramp('src', HALVES, HALVES.replace('blue', 'lime'));
    const { stage, after } = await animated(
      'hud-image',
      'width="40" height="40"',
      keys + ramp('uv', '0 0 0.4 1', '0.6 0 0.4 1'),
    );
    expect(await pixelAt(stage, 20, 20)).to.eql(RED);
    after(99);
    expect(await pixelAt(stage, 20, 20)).to.eql(BLUE);
    after(1);
    await stage.settled;
    expect(await pixelAt(stage, 20, 20)).to.eql([0, 255, 0, 255]);
  });

  it("paints a user's widget with the value in effect", async () => {
    const { stage, after } = await animated(
      'test-gauge',
      'width="100" height="10"',
      ramp('fillLevel', 0, 100),
    );
    after(50);
    expect([await pixelAt(stage, 48, 5), await pixelAt(stage, 52, 5)]).to.eql([RED, CLEAR]);
  });

  it("reports a user's mix that throws, once, and steps", async () => {
    const { errors, after } = await animated('test-gauge', '', ramp('broken', 1, 2));
    expect([after(10, 'broken'), after(60, 'broken'), errors.length]).to.eql([1, 2, 1]);
    expect(errors[0].message).to.contain('mix() of "broken"');
  });

  it("blends a skin's tokens", async () => {
    const { after } = await mountMoving(
      `<hud-skin data='{"tokens": {"night": "blue"}}'></hud-skin>` +
        square('p', '', clipOf(ramp('background', 'red', '$night'))),
    );
    expect(after(50, 'background')).to.equal('rgba(128, 0, 128, 1)');
  });

  it('holds its first value before its first key, and takes a key without a value as rest', async () => {
    const { after } = await animated(
      'hud-panel',
      'x="50"',
      track('x', `${key(100, 10)}<hud-key at="200"></hud-key>`),
    );
    expect([after(50), after(100), after(100)]).to.eql([10, 30, 50]);
  });

  it('springs past its value and comes to rest on it', async () => {
    const peakOf = async (easing) => {
      const { after } = await animated(
        'hud-panel',
        '',
        track('x', key(0, 0, easing) + key(500, 100)),
      );
      const values = Array.from({ length: 100 }, () => after(5));
      expect(values.at(-2)).to.be.closeTo(100, 0.05);
      expect(values.at(-1)).to.equal(100);
      return Math.max(...values);
    };
    // A spring whose damping ratio is 0.5 overshoots by e^(-π / √3).
    const overshoot = 100 * (1 + Math.exp(-Math.PI / Math.sqrt(3)));
    expect(await peakOf('spring(0.5)')).to.be.closeTo(overshoot, 0.1);
    expect(await peakOf('spring(100, 10)')).to.be.closeTo(overshoot, 0.1);
    expect([await peakOf('spring(0)'), await peakOf('spring(100, 90, 2)')]).to.eql([100, 100]);
  });

  it('animates many targets, one after another', async () => {
    const { get, clip, after } = await mountMoving(
      square('p') +
        square('q') +
        clipOf(ramp('x', 0, 100, 'target="p q" stagger="30"') + ramp('y', 0, 10, 'target="q"')),
    );
    expect([after(50), get('q').current('x'), get('q').current('y'), clip.duration]).to.eql([
      50, 20, 5, 130,
    ]);
  });

  it('reports each mistake by name', async () => {
    const mistakes = [
      [ramp('x', 0, 1, 'target="pp"'), 'Did you mean "p"'],
      [ramp('hidden', true, false, 'relative'), 'Remove "relative"'],
      [ramp('x', 0, 'far', 'relative'), 'an amount to add'],
      [track('x', key(0, 0, 'cubic-bezier(2, 0, 0, 1)')), 'an easing'],
      [track('x', key(0, 0, 'spring(1)')), 'an easing'],
      [track('x', key(-5, 0)), 'at="-5"'],
      [key(0, 0), '<hud-track>'],
    ];
    for (const [content, advice] of mistakes) {
      const { errors } = await animated('hud-panel', '', content);
      expect(errors.map(({ message }) => message).join('\n')).to.contain(advice);
      expect(errors, advice).to.have.length(1);
    }
  });
});

describe('a relative track', () => {
  cleanUpAfterEach();

  it('adds to the rest pose, as that changes, and multiplies what is a multiplier', async () => {
    const { panel, after } = await animated(
      'hud-panel',
      'x="100" scale="2" opacity="0.5" tint="#ff8000"',
      [
        ['x', 0, 20],
        ['scale', 1, 2],
        ['opacity', 1, 0],
        ['tint', 'white', 'black'],
      ]
        .map((terms) => ramp(...terms, 'relative'))
        .join(''),
    );
    expect([after(50), after(0, 'scale'), after(0, 'opacity')]).to.eql([110, 3, 0.25]);
    expect(after(0, 'tint')).to.equal('rgba(128, 64, 0, 1)');
    panel.x = '50%';
    expect(panel.bounds.x).to.equal(210);
  });

  it('lets one clip serve many widgets at once', async () => {
    const { get, panel, clip, errors, after } = await mountMoving(
      square('p', 'x="100"') +
        square('q', 'x="200"') +
        clipOf(ramp('x', 0, 10, 'relative'), 'id="nudge"'),
    );
    const first = clip.playOn(panel);
    after(50);
    const second = clip.playOn(get('q'));
    expect([after(20), after(0, 'x', get('q'))]).to.eql([107, 202]);
    expect([after(30), await hasSettled(first.finished)]).to.eql([100, true]);
    const other = get('q');
    other.remove();
    expect([await hasSettled(second.finished), other.current('x'), errors]).to.eql([true, 200, []]);
    expect(() => clip.playOn(document.body)).to.throw('takes a widget');
  });
});

describe('animations on one property', () => {
  cleanUpAfterEach();

  const mountRivals = (second) =>
    mountMoving(
      square('p', 'x="7"', clipOf(ramp('x', 0, 100), 'id="a"') + clipOf(second, 'id="b"')),
    );

  it('show the one that was played last, and the other again when that stops', async () => {
    const { get, after } = await mountRivals(ramp('x', 1000, 2000));
    get('b').play();
    get('a').play();
    expect(after(10)).to.equal(10);
    get('b').play();
    expect(after(10)).to.equal(1200);
    get('b').stop();
    expect(after(10)).to.equal(30);
  });

  it('apply a relative one over the others, whenever it began', async () => {
    const { get, after } = await mountRivals(ramp('x', 0, 10, 'relative'));
    get('b').play();
    get('a').play();
    expect(after(50)).to.equal(55);
  });

  it('show the later track of one clip', async () => {
    const { clip, after } = await animated(
      'hud-panel',
      '',
      ramp('x', 0, 100) + ramp('x', 5, 5) + track('x', key(0, 9)),
    );
    expect([after(10), after(10)]).to.eql([9, 9]);
    clip.play();
    expect(after(10)).to.equal(9);
  });
});
