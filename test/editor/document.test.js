import { expect } from 'chai';
import * as fc from 'fast-check';
import { setAttributes, setText, textOf } from '../../src/editor/document/attribute-edits.js';
import { insert, move, remove } from '../../src/editor/document/element-edits.js';
import { SceneFile } from '../../src/editor/document/scene-file.js';
import { attributeOf } from '../../src/editor/document/scene-tree.js';

const SOURCE = `<!-- The title. -->
<hud-scene id=root>
    <hud-stack id='menu' GAP = "12"
               data-mine>
        <hud-button id="play">Play</hud-button> <!-- first -->
        <hud-button id="quit" text="Cut &amp; run"></hud-button>
    </hud-stack>
    <hud-panel id="box"></hud-panel>
</hud-scene>
`;

function open(text = SOURCE) {
  const file = new SceneFile(undefined, text);
  const node = (id) => [...file.tree.nodes.values()].find((each) => attributeOf(each, 'id') === id);
  return { file, node };
}

describe("an edit to a scene's file", () => {
  it('rewrites a value in the quotes and the spelling that it had', () => {
    const { file, node } = open();
    file.apply(setAttributes(file, node('menu'), { id: 'list', gap: '4' }));
    expect(file.text).to.equal(SOURCE.replace(`'menu' GAP = "12"`, `'list' GAP="4"`));
  });

  it('adds an attribute as the last one is spaced, and removes one with its space', () => {
    const { file, node } = open();
    file.apply(setAttributes(file, node('menu'), { wrap: '', gap: undefined }));
    const expected = SOURCE.replace(' GAP = "12"', '');
    expect(file.text).to.equal(expected.replace('data-mine', `data-mine\n${' '.repeat(15)}wrap`));
  });

  it('leaves a value that is the same as it was written', () => {
    const { file, node } = open();
    expect(setAttributes(file, node('quit'), { text: 'Cut & run' })).to.eql([]);
  });

  it('writes any value and any text so that a browser reads the same', () => {
    const unit = fc.constantFrom(...'ab &#;"\'<>=/\n\r😀', '&amp;', '&lt', '<!--');
    const check = (value) => {
      const { file, node } = open();
      const words = value.trim();
      file.apply([
        ...setAttributes(file, node('menu'), { gap: value, title: value }),
        ...setText(file, node('play'), words),
      ]);
      const page = new DOMParser().parseFromString(file.text, 'text/html');
      const menu = page.getElementById('menu');
      expect([menu.getAttribute('gap'), menu.title]).to.eql([value, value]);
      expect([page.getElementById('play').textContent, textOf(node('play'))]).to.eql([
        words,
        words,
      ]);
    };
    fc.assert(fc.property(fc.string({ unit }), check), { seed: 10, numRuns: 200 });
  });

  for (const [name, newline] of Object.entries({ LF: '\n', CRLF: '\r\n' })) {
    it(`indents new elements as the file does, with ${name}`, () => {
      const text = SOURCE.replaceAll('\n', newline);
      const { file, node } = open(text);
      const piece = '<hud-stack>\n    <hud-label></hud-label>\n</hud-stack>';
      const made = file.apply([insert(file, { parent: node('box') }, piece)]);
      const lines = [
        'id="box">',
        '    <hud-stack>',
        '        <hud-label></hud-label>',
        '    </hud-stack>',
        '',
      ];
      expect(file.text).to.equal(text.replace('id="box">', lines.join(`${newline}    `)));
      expect(made.map(({ tag }) => tag)).to.eql(['hud-stack', 'hud-label']);
    });

    it(`leaves no trace of an element that was added and removed, with ${name}`, () => {
      const text = SOURCE.replaceAll('\n', newline);
      const { file, node } = open(text);
      for (const before of ['play', 'quit', undefined]) {
        const place = { parent: node('menu'), before: before && node(before) };
        file.apply(remove(file, file.apply([insert(file, place, '<hud-label></hud-label>')])));
        expect(file.text).to.equal(text);
      }
    });
  }

  it('closes what is left open before it adds after it', () => {
    const { file } = open('<hud-panel>\n  <div><hud-image/>\n</div><hud-label>');
    const [made] = file.apply([insert(file, { parent: undefined }, '<hud-stack></hud-stack>')]);
    expect(file.text).to.include('<hud-label></hud-label></hud-panel>\n<hud-stack>');
    expect(made.parent).to.equal(undefined);
  });

  it('keeps every key through a move', () => {
    const { file, node } = open();
    const keys = () => ['root', 'menu', 'play', 'quit', 'box'].map((id) => node(id).key);
    const before = keys();
    move(file, [node('menu')], { parent: node('box') });
    expect(node('menu').parent).to.equal(node('box'));
    expect(keys()).to.eql(before);
    expect(file.text).to.include(
      '\n            <hud-button id="play">Play</hud-button> <!-- first -->\n',
    );
  });

  it('refuses to move a widget inside itself, and leaves one that is in place', () => {
    const { file, node } = open();
    expect(() => move(file, [node('menu')], { parent: node('play') })).to.throw(/inside itself/);
    move(file, [node('play')], { parent: node('menu'), before: node('quit') });
    expect(file.text).to.equal(SOURCE);
  });
});
