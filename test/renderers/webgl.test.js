import { expect } from 'chai';
import {
  countStalePixels,
  mountScene,
  mouse,
  pixelAt,
  pixelOf,
} from '../../src/addons/testing/index.js';
import '../../src/addons/webgl/index.js';
import { canvasOf, imageOf, QUAD } from '../art/support.js';
import {
  addToPage,
  BLUE,
  CLEAR,
  cleanUpAfterEach,
  GREEN,
  RED,
  record,
  until,
} from '../support/scenario.js';
import { countGlWork } from './gl-spy.js';
import { unlikeShare } from './likeness.js';

const SQUARE =
  '<hud-panel id="square" width="50" height="50" radius="0" background="red"></hud-panel>';
const mount = (content) => mountScene(content, { attributes: { renderer: 'webgl' } });

function buttons(count) {
  return Array.from({ length: count }, (_, index) => {
    const place = `x="${(index % 20) * 20}" y="${Math.floor(index / 20) * 12}"`;
    return `<hud-button id="b${index}" ${place} width="18" height="10" font="7px monospace">${index}</hud-button>`;
  }).join('');
}

describe('the WebGL renderer', () => {
  cleanUpAfterEach();

  describe('work', () => {
    it('draws a hundred buttons in one call, and what is masked in another', async () => {
      const { stage } = await mount(
        `${buttons(100)}<hud-mask-area radius="50%" rotation="20"><hud-image src="${QUAD}" width="90"></hud-image></hud-mask-area>`,
      );
      const { draws } = await countGlWork(() => {
        stage.repaint();
        stage.tick();
      });
      expect(draws).to.equal(2);
    });

    it('does nothing in a frame without changes', async () => {
      const { stage } = await mount(buttons(20));
      const work = await countGlWork(() => stage.tick(16));
      expect(work).to.include({ draws: 0, pictures: 0, data: 0 });
    });

    it('uploads as little for one change among 500 as among 100, and no pixels for a new number', async () => {
      const costs = [];
      for (const count of [100, 500]) {
        const { stage, get } = await mount(buttons(count));
        get('b30').text = '98';
        get('b30').translateX = 1;
        costs.push(await countGlWork(() => stage.tick(16)));
      }
      expect(costs[1]).to.eql(costs[0]);
      expect(costs[0].data).to.be.within(1, 16_000);
      expect(costs[0].pictures).to.equal(0);
    });

    it('uploads no pixels to slide, fade, stretch or scroll a picture', async () => {
      const { stage, get } = await mount(
        `<hud-image id="i" src="${QUAD}" width="60" height="60" mode="tile"></hud-image>`,
      );
      const { pictures, draws } = await countGlWork(() => {
        for (let frame = 1; frame <= 10; frame++) {
          Object.assign(get('i'), {
            x: frame * 1.3,
            width: 60 + frame,
            opacity: 1 / frame,
            uv: `${frame / 20} 0 1 1`,
          });
          stage.tick(16);
        }
      });
      expect({ pictures, draws }).to.eql({ pictures: 0, draws: 10 });
    });

    it('spins text without drawing it again in each frame, and sharpens it once it rests', async () => {
      const { stage, get } = await mount(
        '<hud-button id="b" x="100" y="100">Spinning words</hud-button>',
      );
      const spin = (frames) => {
        for (let frame = 0; frame < frames; frame++) {
          get('b').rotation += 3;
          stage.tick(16);
        }
      };
      spin(2);
      expect((await countGlWork(() => spin(20))).pictures).to.equal(0);
      expect(await countStalePixels(stage)).to.equal(0);
    });

    it('evicts old text instead of growing, and keeps what still shows', async () => {
      const { stage, get } = await mount(
        `${SQUARE}<hud-label y="60">Stays</hud-label><hud-label id="l" y="100" font="60px serif" color="white"></hud-label>`,
      );
      const { allocations, pictures } = await countGlWork(() => {
        for (let frame = 0; frame < 300; frame++) {
          get('l').text =
            `Wyvern ${String.fromCharCode(97 + (frame % 26), 97 + Math.floor(frame / 26))}`;
          stage.tick(16);
        }
      });
      expect(pictures).to.be.above(4 * 4 * 1024 * 1024);
      expect(allocations).to.eql([]);
      expect(await countStalePixels(stage)).to.equal(0);
    }).timeout(60_000);

    it('grows its atlas for a picture that needs more', async () => {
      const letters = [...'ABCDEFGHJKLMNOPQRSTUVWXYZ'].map(
        (letter, at) =>
          `<hud-label x="${at * 9}" y="-90" font="400px serif" color="hsl(${at * 30} 80% 50%)">${letter}</hud-label>`,
      );
      const expected = await (await mountScene(letters.join(''))).stage.snapshot();
      let stage;
      const { allocations } = await countGlWork(
        async () => ({ stage } = await mount(letters.join(''))),
      );
      expect(allocations).to.include(2048);
      expect(unlikeShare(await stage.snapshot(), expected)).to.be.below(0.01);
    });

    it('keeps no canvas with a second copy of a large picture', async () => {
      const { stage, get } = await mount('<hud-image id="i" sampling="nearest"></hud-image>');
      const gl = stage.canvas.getContext('webgl2');
      const uploaded = [];
      gl.texImage2D = (...all) => {
        if (all.at(-1) instanceof OffscreenCanvas) uploaded.push(all.at(-1));
        WebGL2RenderingContext.prototype.texImage2D.apply(gl, all);
      };
      const canvas = new OffscreenCanvas(1000, 1000);
      canvas.getContext('2d');
      get('i').source = canvas.transferToImageBitmap();
      await stage.settled;
      expect(uploaded.map(({ width, height }) => width * height)).to.eql([0]);
    });

    it('deletes the textures of large pictures that no longer show', async () => {
      const { stage, get } = await mount(
        '<hud-image id="i" width="40" height="40" sampling="nearest"></hud-image>',
      );
      const { textures } = await countGlWork(() => {
        for (let frame = 0; frame < 24; frame++) {
          const canvas = new OffscreenCanvas(1000, 1000);
          canvas.getContext('2d');
          get('i').source = canvas;
          stage.tick(16);
        }
      });
      expect(textures).to.be.within(1, 9);
    }).timeout(60_000);
  });

  it('smooths a curve alike wherever it lies in the atlas', async () => {
    const toggles = Array.from({ length: 24 }, (_, at) => {
      const place = `x="${(at % 6) * 60}" y="${Math.floor(at / 6) * 60}"`;
      return `<hud-toggle checked hidden ${place} scale="${1 + at / 97}"></hud-toggle>`;
    });
    const { stage } = await mount(toggles.join(''));
    // A repaint fills the atlas again from the first.
    for (const toggle of [...stage.querySelectorAll('hud-toggle')].reverse()) {
      toggle.hidden = false;
      stage.tick(16);
    }
    expect(await countStalePixels(stage)).to.equal(0);
  });

  it('filters a stretched picture alike wherever it lies in the atlas', async () => {
    const images = Array.from({ length: 24 }, (_, at) => {
      const src = imageOf(
        Array(20)
          .fill(`${'kw'.repeat(20 + at)} ${'wk'.repeat(20 + at)}`)
          .join(' '),
      );
      const place = `x="${(at % 6) * 60}" y="${Math.floor(at / 6) * 60}"`;
      return `<hud-image src="${src}" ${place} width="147" height="141" rotation="${at}" hidden></hud-image>`;
    });
    const { stage } = await mount(images.join(''));
    for (const image of [...stage.querySelectorAll('hud-image')].reverse()) {
      image.hidden = false;
      await stage.settled;
    }
    expect(await countStalePixels(stage)).to.equal(0);
  });

  it('shows a live canvas as it is in each frame', async () => {
    const { stage, get } = await mount('<hud-image id="i" width="20" height="20"></hud-image>');
    const source = canvasOf('r');
    get('i').source = source;
    expect(await pixelAt(stage, 10, 10)).to.eql(RED);
    source.getContext('2d').drawImage(canvasOf('g'), 0, 0);
    stage.tick(16);
    expect(pixelOf(await stage.snapshot(), 10, 10)).to.eql(GREEN);
  });

  it('follows the stage to a new size', async () => {
    const { stage } = await mount(SQUARE.replace('id=', 'anchor="bottom-right" id='));
    stage.style.width = '600px';
    expect(await pixelAt(stage, 590, 290)).to.eql(RED);
    expect(await pixelAt(stage, 390, 290)).to.eql(CLEAR);
  });

  describe('shaders', () => {
    const MIX = 'vec4 shade(vec2 uv) { return uv.x * size.x < 10.0 ? picture(uv) : param; }';
    const shaded = (shader, more = '') =>
      mount(
        `<hud-image id="i" src="${imageOf('rg')}" sampling="nearest" width="40" height="40" shader="${shader}" shader-param="0 0 1 1" ${more}></hud-image>` +
          `<hud-image x="50" src="${imageOf('g')}" width="9" height="9"></hud-image>`,
      );

    it("gives a shader the picture, its size and its parameter, and leaves others' pictures alone", async () => {
      const { stage, errors } = await shaded(MIX);
      const pixels = await Promise.all([5, 15, 55].map((x) => pixelAt(stage, x, 5)));
      expect(pixels).to.eql([RED, BLUE, GREEN]);
      expect(errors).to.eql([]);
    });

    for (const more of ['', 'slice="0 1 0 0"', 'rotation="360.01"']) {
      it(`samples the picture from 0 to 1 ${more}`, async () => {
        const { stage } = await shaded(
          'vec4 shade(vec2 uv) { return picture(vec2(1.0 - uv.x, uv.y)); }',
          more,
        );
        expect(
          [await pixelAt(stage, 0, 20), await pixelAt(stage, 38, 20)].map((pixel) =>
            pixel.slice(0, 3),
          ),
        ).to.eql([GREEN.slice(0, 3), RED.slice(0, 3)]);
      });
    }

    it('animates the parameter, under the opacity', async () => {
      const { stage, get } = await shaded(MIX, 'opacity="0.5"');
      get('i').tween({ shaderParam: ['0 0 0 1', '1 0 0 1'] }, { duration: 100, easing: 'linear' });
      stage.tick(0);
      stage.tick(50);
      const [red, , , alpha] = pixelOf(await stage.snapshot(), 30, 5);
      expect(red).to.be.closeTo(128, 2);
      expect(alpha).to.be.closeTo(128, 1);
    });

    it('reads a shader from the element that it names', async () => {
      addToPage(`<script id="flat" type="x-shader/x-fragment">${MIX}</script>`);
      expect(await pixelAt((await shaded('flat')).stage, 30, 5)).to.eql(BLUE);
    });

    it('reports once one that does not compile, with its line, and draws the plain picture', async () => {
      const { stage, get, errors } = await shaded('vec4 shade(vec2 uv) {\n return nothing; }');
      get('i').x = 1;
      expect(await pixelAt(stage, 30, 5)).to.eql(GREEN);
      expect(errors.map(({ code }) => code)).to.eql(['invalid-shader']);
      expect(errors[0].message).to.match(/<hud-image id="i">.*0:2.*nothing/);
    });

    it('draws the plain picture on Canvas 2D', async () => {
      const { stage, errors } = await mountScene(
        `<hud-image src="${imageOf('g')}" width="40" shader="${MIX}"></hud-image>`,
      );
      expect(await pixelAt(stage, 30, 5)).to.eql(GREEN);
      expect(errors).to.eql([]);
    });
  });

  describe('failures', () => {
    async function lose({ canvas }) {
      const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const losses = record(canvas, 'webglcontextlost');
      extension.loseContext();
      await until(() => losses.length > 0);
      return extension;
    }

    it('draws everything again on a restored context, with what changed while it was lost', async () => {
      const { stage, get, errors } = await mount(SQUARE + SQUARE.replace('id="square"', 'x="60"'));
      const extension = await lose(stage);
      get('square').background = 'blue';
      await stage.settled;
      const restorations = record(stage.canvas, 'webglcontextrestored');
      extension.restoreContext();
      await until(() => restorations.length > 0);
      expect([await pixelAt(stage, 25, 25), await pixelAt(stage, 85, 25)]).to.eql([BLUE, RED]);
      expect([stage.activeRenderer, errors]).to.eql(['webgl', []]);
    });

    it('does not blame a shader for a context that is lost while it compiles', async () => {
      const { stage, get, errors } = await mount(
        `<hud-image id="i" src="${QUAD}" width="40"></hud-image>`,
      );
      const gl = stage.canvas.getContext('webgl2');
      const extension = gl.getExtension('WEBGL_lose_context');
      const [losses, restorations] = ['lost', 'restored'].map((what) =>
        record(stage.canvas, `webglcontext${what}`),
      );
      gl.linkProgram = () => {
        delete gl.linkProgram;
        extension.loseContext();
      };
      get('i').shader = 'vec4 shade(vec2 uv) { return vec4(0, 0, 1, 1); }';
      stage.tick(16);
      await until(() => losses.length > 0);
      extension.restoreContext();
      await until(() => restorations.length > 0);
      expect([await pixelAt(stage, 5, 5), errors]).to.eql([BLUE, []]);
    });

    it('hands over to Canvas 2D if a lost context never returns', async () => {
      const { stage, errors } = await mount(SQUARE);
      await lose(stage);
      await until(() => stage.activeRenderer === 'canvas');
      expect(await pixelAt(stage, 25, 25)).to.eql(RED);
      expect(errors.map(({ code }) => code)).to.eql(['renderer-failed']);
    });

    it('falls back to Canvas 2D where there is no WebGL2, and still takes presses', async () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, ...more);
      };
      const { stage, get, errors } = await mount(
        `${SQUARE}<hud-button id="b" x="100" width="80" height="40"></hud-button>`,
      ).finally(() => {
        HTMLCanvasElement.prototype.getContext = getContext;
      });
      const clicks = record(get('b'), 'click');
      await mouse.click({ x: 140, y: 20 });
      expect(await pixelAt(stage, 25, 25)).to.eql(RED);
      expect([stage.activeRenderer, errors, clicks]).to.eql(['canvas', [], ['click']]);
    });

    it('keeps its context when moved, gives it up when removed, and draws again on return', async () => {
      const { stage } = await mount(SQUARE);
      const gl = stage.canvas.getContext('webgl2');
      document.body.prepend(stage);
      await stage.settled;
      expect(gl.isContextLost()).to.equal(false);
      stage.remove();
      await until(() => gl.isContextLost());
      document.body.append(stage);
      expect(await pixelAt(stage, 25, 25)).to.eql(RED);
      expect(stage.activeRenderer).to.equal('webgl');
    });
  });
});
