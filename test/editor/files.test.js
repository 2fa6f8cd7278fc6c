import { expect } from 'chai';
import * as fc from 'fast-check';
import { TextFile } from '../../src/editor/document/text-file.js';
import { decode, encode } from '../../src/editor/files/encoding.js';
import { rebaseExtends } from '../../src/editor/files/relative-base.js';
import { fileUrl } from '../data/support/files.js';
import { addToPage, cleanUpAfterEach } from '../support/scenario.js';
import { mountEditor, settle } from './support.js';

describe("the editor's encodings", () => {
  it('give back any bytes', () => {
    const marks = [[], [239, 187, 191], [255, 254], [254, 255]];
    const piece = fc.oneof(
      fc.constantFrom(...marks, [0xf4, 0x8f, 0xba, 0x80], [0xed, 0xa0, 0x80], [0, 0xdc]),
      fc.array(fc.nat(255), { maxLength: 3 }),
      fc
        .string({ unit: 'binary', maxLength: 3 })
        .map((text) => [...new TextEncoder().encode(text)]),
    );
    const roundTrip = fc.property(fc.constantFrom(...marks), fc.array(piece), (mark, pieces) => {
      const bytes = Uint8Array.from([mark, ...pieces].flat());
      const { text, encoding } = decode(bytes);
      expect(encode(text, encoding)).to.eql(bytes);
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 2000 });
  });

  it('read the sound characters of a damaged file', () => {
    const { text } = decode(Uint8Array.from([0xc3, 0xa9, 0xe9, 0x21]));
    expect([...text].toSpliced(1, 1)).to.eql(['é', '!']);
  });
});

describe('a skin that is saved in a new place', () => {
  const at = (path) => path && new URL(path, location).href;
  for (const [written, from, to, wanted] of [
    [at('/a/base.json'), undefined, '/a/new.json', './base.json'],
    [at('/a/base.json'), undefined, undefined, './base.json'],
    ['base.json', '/a/old.json', '/b/c/new.json', '../../a/base.json'],
    ['base.json', '/a/old.json', '/a/old.json', undefined],
    ['/base.json', '/a/old.json', '/b/new.json', undefined],
    ['pixel', '/a/old.json', '/b/new.json', undefined],
  ]) {
    it(`extends ${wanted ?? 'what it did'}, from ${from} to ${to}`, () => {
      const skin = new TextFile(at(from), JSON.stringify({ extends: written }));
      skin.apply(rebaseExtends(skin, at(to)));
      expect(JSON.parse(skin.text).extends).to.equal(wanted ?? written);
    });
  }
});

describe('<hud-editor>', () => {
  cleanUpAfterEach();
  const [FIRST, SECOND] = ['<hud-label>1</hud-label>', '<hud-label>2</hud-label>'];

  it('starts from its first source, and takes a later one as an edit', async () => {
    const { editor } = await mountEditor(FIRST);
    editor.source = SECOND;
    editor.undo();
    editor.undo();
    expect(editor.source).to.equal(FIRST);
    editor.redo();
    expect(editor.source).to.equal(SECOND);
    expect(() => (editor.source = undefined)).to.throw(TypeError);
  });

  it('opens the last src, and then takes a source that was set meanwhile', async () => {
    const { editor } = await mountEditor('');
    editor.src = fileUrl('<hud-label>0</hud-label>');
    editor.performUpdate();
    editor.src = fileUrl(FIRST);
    editor.source = SECOND;
    await editor.updateComplete;
    expect(editor.source).to.equal(SECOND);
    editor.undo();
    expect(editor.source).to.equal(FIRST);
  });

  for (const late of ['skin', 'sampleData']) {
    it(`finds no mistake in a scene that comes before its ${late}`, async () => {
      const properties = {
        skin: fileUrl('{"version": 1, "styles": {"motto": {"color": "red"}}}'),
        sampleData: fileUrl('{"Game": {"motto": "Onward"}}'),
        src: fileUrl('<hud-label id="motto" look="motto" bind-text="Game:motto"></hud-label>'),
      };
      const editor = Object.assign(addToPage('<hud-editor></hud-editor>'), properties);
      const { files, preview, session } = editor.workbench;
      const errors = [];
      preview.stage.addEventListener('hud-error', ({ error }) => errors.push(error.message));
      const { promise: sceneHasCome, resolve } = Promise.withResolvers();
      session.topics.on(['files'], () => session.file.text.includes('motto') && resolve());
      const fetch = files.server.fetch.bind(files.server);
      files.server.fetch = async (url) => {
        if (url === properties[late]) await sceneHasCome.then(() => preview.stage.settled);
        return fetch(url);
      };

      await settle(editor);
      expect(errors).to.eql([]);
      expect(preview.stage.querySelector('#motto').lines).to.eql(['Onward']);
    });
  }

  it('takes sample data as JSON or from a URL, and says what is wrong with it', async () => {
    const json = (name) => JSON.stringify({ Game: { name } });
    const { editor, session, live } = await mountEditor(
      '<hud-label id="name" bind-text="Game:name"></hud-label>',
    );
    for (const [given, name] of [
      [json('Wren'), 'Wren'],
      [fileUrl(json('Ash')), 'Ash'],
    ]) {
      editor.setAttribute('sample-data', given);
      await settle(editor);
      expect(live('name').current('text')).to.equal(name);
    }
    editor.setAttribute('sample-data', '{"volume": 1}');
    await settle(editor);
    expect(session.notice).to.contain('Give an object for each store');
  });
});
