// A page cannot give a policy up, so this has a file of its own.
import { expect } from 'chai';
import { pixelAt } from '../../src/addons/testing/index.js';
import '../../src/addons/three/index.js';
import { cleanUpAfterEach, GREEN } from '../support/scenario.js';
import { greenPicture, mountBackdrop } from './backdrop-support.js';
import { embedded, glbUrlOf, squares, textured, urlOf } from './gltf.js';

describe("a backdrop under default-src 'self'", function () {
  this.timeout(60_000);
  cleanUpAfterEach();

  before(async () => {
    const policy = { httpEquiv: 'Content-Security-Policy', content: "default-src 'self'" };
    document.head.append(Object.assign(document.createElement('meta'), policy));
    const urls = [URL.createObjectURL(new Blob(['text'])), 'data:,text'];
    const answers = await Promise.allSettled(urls.map((url) => fetch(url)));
    expect(answers.map(({ status }) => status)).to.eql(['rejected', 'rejected']);
  });

  const FILES = {
    'in the buffer of a .glb': () => glbUrlOf(embedded(squares(), greenPicture())),
    'in a data: URL of a .gltf': () => urlOf(textured(squares(), greenPicture())),
  };
  for (const [place, makeFile] of Object.entries(FILES)) {
    it(`draws a texture that is ${place}`, async () => {
      const { stage, errors } = await mountBackdrop(`src="${makeFile()}"`);
      expect([await pixelAt(stage, 100, 50), errors]).to.eql([GREEN, []]);
    });
  }
});
