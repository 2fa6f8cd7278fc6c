import { expect } from 'chai';
import { pixelAt } from '../../src/addons/testing/index.js';
import { artOf, canvasOf, FOLDER, QUAD } from '../art/support.js';
import { skinOf, tinyFont } from '../fonts/support.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { blockFontSource, fontFile, makeBlockFace } from '../text/block-font.js';
import { mountOnWorker, mountTwins, watchWorkers } from './worker-support.js';

const RING = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="12" height="12"><circle cx="6" cy="6" r="4" fill="red" stroke="blue"/></svg>',
)}`;

function blankCanvas(side) {
  return Object.assign(document.createElement('canvas'), { width: side, height: side });
}

describe('the worker renderer', () => {
  cleanUpAfterEach();
  const workers = watchWorkers();

  describe('with pictures', () => {
    it('is sent each once, however it is cut and coloured', async () => {
      const { expectAlike } = await mountTwins(`
        <hud-image src="${QUAD}" width="40"></hud-image>
        <hud-image src="${QUAD}" x="50" width="60" height="40" slice="1" sampling="nearest"></hud-image>
        <hud-image src="${QUAD}" x="120" width="40" height="40" mode="tile" tint="#f80"></hud-image>
        <hud-image src="${QUAD}" x="180" width="40" palette="red white" uv="0 0 0.5 1" rotation="30"></hud-image>
        <hud-mask-area src="${QUAD}" y="60" width="40" height="40"><hud-label>Masked</hud-label></hud-mask-area>`);
      // Chromium enlarges an <img> in coarser steps than a bitmap.
      await expectAlike({ slack: 32 });
      expect(workers[0].sentKinds).to.eql(['picture']);
    });

    it('keeps an SVG sharp at any size, as an image and as a mask', async () => {
      const { both, expectAlike } = await mountTwins(`
        <hud-image id="ring" src="${RING}" x="60.3" y="60" width="100.4"></hud-image>
        <hud-image src="${RING}" x="220" width="150" height="70" slice="5"></hud-image>
        <hud-mask-area src="${RING}" x="220" y="100" width="90" height="90">
          <hud-panel width="90" height="60" background="lime"></hud-panel>
        </hud-mask-area>`);
      await expectAlike({ slack: 48 });
      both(({ get }) => (get('ring').scale = 1.7));
      await expectAlike({ slack: 48 });
    });

    it('does not draw an SVG again because it moved or spun', async () => {
      const { stage, get } = await mountOnWorker(`<hud-image id="a" src="${RING}"></hud-image>`);
      for (let step = 1; step <= 20; step++) {
        Object.assign(get('a'), { translateX: step * 3, rotation: step > 10 ? step * 7 : 0 });
        await stage.settled;
      }
      expect(workers[0].sentKinds).to.eql(['picture']);
    });

    it('shows a live canvas as it was in the frame, and lets go of it', async () => {
      const { stage, get } = await mountOnWorker('<hud-image id="a"></hud-image>');
      const canvas = canvasOf('rg');
      get('a').source = canvas;
      expect(await artOf(stage, 3)).to.equal('rg.');
      workers[0].hold();
      for (const art of ['bb', 'yw', 'kk']) {
        stage.tick(16);
        canvas.getContext('2d').drawImage(canvasOf(art), 0, 0);
      }
      workers[0].release();
      expect(await artOf(stage, 3)).to.equal('yw.');
      canvas.width = 0;
      stage.tick(16);
      expect(await artOf(stage, 3)).to.equal('...');
      expect(workers[0].heldKinds).to.eql([]);
    });

    it('shows a video', async () => {
      const canvas = blankCanvas(16);
      const context = Object.assign(canvas.getContext('2d'), { fillStyle: 'white' });
      const video = Object.assign(document.createElement('video'), { muted: true });
      video.srcObject = canvas.captureStream();
      context.fillRect(0, 0, 16, 16);
      await video.play();
      const { stage, get } = await mountOnWorker('<hud-image id="a"></hud-image>');
      get('a').source = video;
      expect(Math.min(...(await pixelAt(stage, 8, 8)))).to.be.above(240);
      video.srcObject.getTracks()[0].stop();
    });

    it('keeps few that are no longer shown, and sends one again if it returns', async () => {
      const { stage, get } = await mountOnWorker('<hud-image id="a"></hud-image>');
      get('a').src = QUAD;
      for (let count = 0; count < 8; count++) {
        await stage.settled;
        const canvas = new OffscreenCanvas(1200, 1200);
        canvas.getContext('2d');
        get('a').source = canvas.transferToImageBitmap();
      }
      await stage.settled;
      expect(workers[0].heldKinds.length).to.be.within(1, 4);
      get('a').source = undefined;
      stage.repaint();
      expect(await artOf(stage, 4)).to.equal('rrgg');
      expect(workers[0].heldKinds).to.eql(['picture']);
    });

    it('hands over to Canvas 2D for one that may be shown but not read', async () => {
      const { stage, get, errors } = await mountOnWorker('<hud-image id="a"></hud-image>');
      // The same server under its other name is another origin.
      const image = new Image();
      image.src = `http://localhost:${location.port}${FOLDER}/quad.png`;
      get('a').source = image;
      await stage.settled;
      expect(errors.map(({ message }) => message).join()).to.match(/needs CORS/);
      expect(stage.canvas.getContext('2d')).not.to.equal(null);
    });
  });

  describe('with fonts', () => {
    const labelIn = (family, more = '') =>
      `<hud-label id="label" x="20.5" y="40" font="20px ${family}, serif" ${more}>AB cd</hud-label>`;
    const undo = [];
    afterEach(() => undo.splice(0).forEach((step) => step()));

    function addRule(css) {
      const style = Object.assign(document.createElement('style'), { textContent: css });
      document.head.append(style);
      undo.push(() => style.remove());
    }

    function addFace(face) {
      document.fonts.add(face);
      undo.push(() => document.fonts.delete(face));
      return face;
    }

    it('draws system fonts, in any script, as the page does', async () => {
      const { expectAlike } = await mountTwins(`<hud-stack>
        ${['system-ui', 'serif', 'monospace'].map((family) => labelIn(family)).join('')}
        <hud-label dir="rtl">مرحبا שלום</hud-label><hud-label lang="ja">直角 🙂</hud-label></hud-stack>`);
      await expectAlike();
      expect(workers[0].sentKinds).to.eql([]);
    });

    it("is sent a skin's web font, and drops it with the skin", async () => {
      const url = URL.createObjectURL(new Blob([fontFile()]));
      const skin = JSON.stringify({ fonts: { OfSkin: url } });
      const { twins, expectAlike } = await mountTwins(
        `<hud-skin data='${skin}'></hud-skin>${labelIn('OfSkin')}`,
      );
      await expectAlike();
      expect(workers[0].heldKinds).to.eql(['web-font']);
      twins[1].get('label').remove();
      twins[1].stage.repaint();
      await twins[1].stage.settled;
      expect(workers[0].heldKinds).to.eql([]);
    });

    it("loads the page's @font-face, with its descriptors", async () => {
      addRule(`@layer fonts { @font-face {
        font-family: "Of Rule"; src: ${blockFontSource()}; unicode-range: U+41; size-adjust: 150% } }`);
      await (await mountTwins(labelIn("'Of Rule'"))).expectAlike();
      expect(workers[0].heldKinds).to.eql(['web-font']);
    });

    it('takes up a font that comes after its text was drawn', async () => {
      const { expectAlike } = await mountTwins(labelIn('Tardy'));
      addRule(`@font-face { font-family: Tardy; src: ${blockFontSource()} }`);
      await document.fonts.load('20px Tardy', 'A');
      await document.fonts.ready;
      await expectAlike();
      expect(workers[0].heldKinds).to.eql(['web-font']);
    });

    it("has the page draw text in a FontFace of the page's own, once for each text", async () => {
      const { family } = addFace(makeBlockFace());
      const skin = JSON.stringify({ styles: { label: { 'text-shadow': '2 2 4 red' } } });
      const { both, expectAlike } = await mountTwins(
        `<hud-skin data='${skin}'></hud-skin>${labelIn(family)}${labelIn(family, 'translate-y="50"')}`,
        { attributes: { resolution: '266x200' } },
      );
      await expectAlike({ slack: 4 });
      expect(workers[0].heldKinds).to.eql(['picture']);
      const sent = workers[0].sentKinds.length;
      both(({ get }) => (get('label').translateX = 13.3));
      await expectAlike({ slack: 4 });
      expect(workers[0].sentKinds.length).to.equal(sent);
    });

    it('has the page draw text in a font that the worker fails to load', async () => {
      const source = blockFontSource();
      addRule(`@font-face { font-family: Once; src: ${source} }`);
      await document.fonts.load('20px Once', 'A');
      URL.revokeObjectURL(source.slice(4, -1));
      await (await mountTwins(labelIn('Once'))).expectAlike({ slack: 4 });
      expect([workers[0].sentKinds[0], workers[0].heldKinds]).to.eql(['web-font', ['picture']]);
    });

    it('is sent a bitmap font once, and fills its gaps', async () => {
      const skin = skinOf(tinyFont(), { font: '16px Tiny', outline: '1 red' });
      const { twins, both, expectAlike } = await mountTwins(`<hud-skin data='${skin}'></hud-skin>
        <hud-label id="a" x="9" y="9">LT.I</hud-label>
        <hud-mask-area x="200" y="200" width="60" height="16" radius="8"><hud-label>TILT</hud-label></hud-mask-area>`);
      await expectAlike({ slack: 64 });
      both(({ get }) => (get('a').text = 'TIwL'));
      await Promise.all(twins.map(({ stage }) => stage.settled));
      // Both stages have the same skin, which tells of a gap once.
      both(({ errors }) => errors.splice(0));
      await expectAlike({ slack: 64 });
      expect(workers[0].sentKinds).to.eql(['bitmap-font']);
    });
  });
});
