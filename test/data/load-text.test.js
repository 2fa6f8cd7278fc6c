import { expect } from 'chai';
import { loadBytes, loadText } from '../../src/browser/load-text.js';
import { ENCODINGS, fileUrl } from './support/files.js';

const { signal } = new AbortController();

describe('loading a file', () => {
  for (const [name, encode] of Object.entries(ENCODINGS)) {
    it(`decodes ${name}`, async () => {
      expect(await loadText(fileUrl(encode('{"é": "日本😀"}')), signal)).to.equal(
        '{"é": "日本😀"}',
      );
    });
  }

  it('gives every byte of a file that comes in many chunks', async () => {
    const bytes = Uint8Array.from({ length: 3_000_000 }, (_, index) => index % 251);
    const loaded = await loadBytes(fileUrl(bytes), signal);
    expect(loaded.length).to.equal(bytes.length);
    expect(loaded.every((byte, index) => byte === bytes[index])).to.equal(true);
  });

  it('refuses a file past 32 MB', async () => {
    const url = fileUrl(new Uint8Array(32 * 2 ** 20 + 1));
    const error = await loadText(url, signal).catch((thrown) => thrown);
    expect(error.code).to.equal('limit-exceeded');
    expect(error.message).to.contain('32 MB');
  });

  it('gives the status of a missing file', async () => {
    const error = await loadText('/test/data/absent.json', signal).catch((thrown) => thrown);
    expect(error.code).to.equal('load-failed');
    expect(error.message).to.contain('404');
  });
});
