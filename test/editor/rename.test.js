import { expect } from 'chai';
import { SceneFile } from '../../src/editor/document/scene-file.js';
import { attributeOf } from '../../src/editor/document/scene-tree.js';
import { TextFile } from '../../src/editor/document/text-file.js';
import { duplicate } from '../../src/editor/hierarchy/add-and-remove.js';
import { rename } from '../../src/editor/hierarchy/rename.js';
import { Session } from '../../src/editor/session/session.js';
import '../../src/index.js';

/** In `source`, "@" marks what should follow the renaming of `old`, and "old" what should not. */
function open(source, skin) {
  const session = new Session();
  const file = new SceneFile(undefined, source.replaceAll('@', 'old'));
  session.open(file);
  if (skin) session.openSkin(new TextFile(undefined, skin));
  const chosen = () => [...file.tree.nodes.values()].find((node) => node.attributes.has('chosen'));
  return { session, file, chosen, to: (id) => rename(session, chosen(), id) };
}

const CASES = {
  'docks, commands, navigation and ARIA': `<hud-scene>
    <hud-panel chosen id=@ dock-left="@.right"></hud-panel>
    <hud-button dock-top=" @.BOTTOM 4" dock-left="older.left" commandfor='@' text="old" look="old"
      nav-up="@" nav-down="@" nav-left="@" nav-right="@" form="@" context-menu="@"
      aria-labelledby="a @  b" aria-describedby="@" aria-controls="@" aria-label="old">old</hud-button>
    <hud-on><hud-do command="hide" target="@"></hud-do><hud-do command="set" target="old"></hud-do></hud-on>
    <hud-clip><hud-track target="a @" property="old"></hud-track></hud-clip>
  </hud-scene>`,
  clips: `<hud-clip chosen id="@"></hud-clip>
    <hud-panel enter="@" exit="@ reverse 200"></hud-panel><hud-panel enter="fade old"></hud-panel>`,
  templates: `<hud-scene><template chosen id="@"></template><hud-panel tooltip-template="@"></hud-panel>
    <hud-list><template><hud-instance template="@"></hud-instance></template></hud-list></hud-scene>`,
  "the scene's id, but not where a row or a prefab has its own": `<hud-scene>
    <hud-panel chosen id="@"></hud-panel>
    <hud-list nav-up="@"><template><hud-panel id="old" nav-up="old"></hud-panel></template></hud-list>
    <hud-repeat><template><hud-panel nav-up="@"></hud-panel></template></hud-repeat>
    <template id="p"><hud-panel id="old"></hud-panel><hud-panel nav-up="old"></hud-panel></template>
    <hud-instance template="p" nav-up="@"><hud-panel nav-up="old"></hud-panel></hud-instance>
  </hud-scene>`,
  "a row's id, through its columns and the prefabs in it": `<hud-scene>
    <hud-panel id="old" nav-up="old"></hud-panel>
    <template id="p"><hud-panel nav-up="@"></hud-panel></template>
    <hud-list nav-up="old">
      <hud-column><template><hud-panel chosen id="@"></hud-panel></template></hud-column>
      <hud-column><template><hud-instance template="p" nav-up="@"></hud-instance></template></hud-column>
      <hud-label slot="empty" nav-up="old"></hud-label>
    </hud-list>
  </hud-scene>`,
};

describe('renaming in the editor', () => {
  for (const [name, source] of Object.entries(CASES)) {
    it(`follows ${name}`, () => {
      const { file, to } = open(source);
      to('new');
      expect(file.text).to.equal(source.replace('id=@', 'id="@"').replaceAll('@', 'new'));
    });
  }

  it('refuses a name that would break or redirect a reference', () => {
    const { session, file, to } = open(`<hud-scene><hud-clip chosen id="@"></hud-clip>
      <hud-list id="list"><template><hud-panel id="inner" enter="@"></hud-panel></template></hud-list>
    </hud-scene>`);
    const reasons = {
      '': /needs an id/,
      'a b': /space/,
      parent: /meaning of its own/,
      fade: /meaning of its own/,
      list: /Another element/,
      inner: /enter of "inner" would mean another element/,
    };
    for (const [id, reason] of Object.entries(reasons)) {
      expect(to(id)).to.equal(false);
      expect(session.notice).to.match(reason);
    }
    expect(file.isDirty).to.equal(false);
  });

  const SKIN =
    '{\n  // Mine\n  "styles": { "old": {} },\n  "widgets": {\n    "old": "danger",\n  }\n}';
  const withCopy = (id) => SKIN.replace('"danger"', `"danger",\n    "${id}": "danger"`);

  it("follows the skin's widgets, in the same step", () => {
    const { session, to } = open('<hud-panel chosen id="@"></hud-panel>', SKIN);
    to('new');
    expect(session.skin.text).to.equal(SKIN.replace('"old": "danger"', '"new": "danger"'));
    session.undo();
    expect(session.files.map(({ isDirty }) => isDirty)).to.eql([false, false]);
  });

  it("leaves the skin's entry for a namesake in another scope", () => {
    const source = '<hud-panel chosen id="@"></hud-panel><template><hud-panel id="old">';
    const { session, to } = open(source, SKIN);
    to('new');
    expect(session.skin.text).to.equal(withCopy('new'));
  });

  it("gives a duplicate its original's style", () => {
    const { session, chosen } = open('<hud-panel chosen id="@"></hud-panel>', SKIN);
    duplicate(session, [chosen()]);
    expect(session.skin.text).to.equal(withCopy(attributeOf(session.selection[0], 'id')));
  });
});
