import { expect } from 'chai';
import * as fc from 'fast-check';
import { setText } from '../../src/editor/document/attribute-edits.js';
import { SceneFile } from '../../src/editor/document/scene-file.js';
import { isWithin, subtreeOf } from '../../src/editor/document/scene-tree.js';
import { TextFile } from '../../src/editor/document/text-file.js';
import {
  addMarkup,
  duplicate,
  markupOfAll,
  removeNodes,
} from '../../src/editor/hierarchy/add-and-remove.js';
import { isWidget } from '../../src/editor/hierarchy/kinds.js';
import { canBePrefab, makePrefab } from '../../src/editor/hierarchy/make-prefab.js';
import { movableSelection } from '../../src/editor/hierarchy/places.js';
import { moveNodes, stepFrom } from '../../src/editor/hierarchy/rearrange.js';
import { referencesFrom } from '../../src/editor/hierarchy/references.js';
import { rename } from '../../src/editor/hierarchy/rename.js';
import { addEntry } from '../../src/editor/palette/add-entry.js';
import { catalogueFor } from '../../src/editor/palette/catalogue.js';
import { Preview } from '../../src/editor/preview/preview.js';
import { Session } from '../../src/editor/session/session.js';
import '../../src/index.js';

const BODY = `
\t<!-- The <menu> -->
\t<HUD-STACK id = menu   GAP='4' x=30
\t           data-mine="a &amp; b" >
\t\t<hud-button id="play"nav-down="quit">Play &#38; win</hud-button><!-- first --><hud-button
\t\t\tid='quit' guid="g-1" text="two
\t\t\tlines"   ></hud-button   >


\t</HUD-STACK>
   <hud-panel id="box" x="300" width="300" height="200" rotation="10"><hud-label id="tip" dock-left="menu.right 4">Tip</hud-label></hud-panel>
\t<template id="card"><hud-label id="tip" text="Card"></hud-label></template>
\t<hud-instance template="card" y="300"></hud-instance>
\t<hud-list id="list" x="700" width="200" items='[{"name":"a"},{"name":"b"}]'><template>
\t\t<hud-label id="name" bind-text="Item:name"></hud-label> <!-- row -->
\t</template></hud-list>
`;

const FILES = {
  'odd formatting and comments': `\uFEFF<!-- Top -->\n<hud-scene id=root>${BODY}</hud-scene>\n<!-- End -->`,
  CRLF: `<hud-scene>${BODY}</hud-scene>\n`.replaceAll('\n', '\r\n'),
  'unclosed tags': `<hud-scene>${BODY.replace('Tip</hud-label>', 'Tip')}<div>\n<hud-image/>\n<hud-panel id="open"> <!-- last -->\n`,
  'no scene round its widgets': BODY,
};

const SKIN = '{\r\n  "widgets": { "quit": "primary", "g-1": "primary" } // Mine\r\n}';
const sampleData = { Game: { name: 'Wren' } };
const SETTINGS = [
  ...[{ x: '15' }, { x: undefined }, { width: '40%' }, { hidden: '' }, { hidden: undefined }],
  ...[{ 'bind-text': 'Game:name' }, { 'data-odd': `"<'&amp;` }, { color: 'red', gap: '9' }],
];

/** Each takes the selection, and a way to choose from a list. */
const OPERATIONS = {
  add({ session }, _nodes, pick) {
    addEntry(session, pick(Object.values(catalogueFor(session.file, [])).flat()));
  },
  rename: ({ session }, [node], pick) => rename(session, node, pick(['a', 'b', 'tip', 'play', ''])),
  duplicate: ({ session }, nodes) => duplicate(session, nodes),
  remove: ({ session }, nodes) => removeNodes(session, nodes.slice(0, 1)),
  paste({ session }, nodes, pick) {
    const markup = markupOfAll(session.file, nodes);
    session.select([pick([...session.file.tree.nodes.keys()])]);
    addMarkup(session, 'Paste', markup);
  },
  step(workbench, nodes, pick) {
    const place = stepFrom(workbench.session.file, nodes, pick(['up', 'down', 'in', 'out']));
    if (place) moveNodes(workbench, nodes, place);
  },
  reparent(workbench, nodes, pick) {
    const parent = pick([...workbench.session.file.tree.nodes.values()]);
    moveNodes(workbench, nodes, { parent, before: pick([undefined, ...parent.children]) });
  },
  prefab: ({ session }, [node]) => canBePrefab(node) && makePrefab(session, node),
  set({ session }, nodes, pick) {
    const changes = pick(SETTINGS);
    session.write('Set', new Map(nodes.map(({ key }) => [key, changes])));
  },
  content({ session }, [node], pick) {
    const text = pick(['', 'a < b &amp; c', '<!-- no -->']);
    if (isWidget(node.tag))
      session.edit('Content', () => session.file.apply(setText(session.file, node, text)));
  },
  event({ session }, [parent]) {
    const markup = '<hud-on event="click"><hud-do command="hide" target="tip"></hud-do></hud-on>';
    addMarkup(session, 'Event', markup, { parent });
  },
};

const stages = [];

function workbenchOn(file, skin) {
  const session = new Session();
  const preview = new Preview(session);
  preview.surroundings = { sampleData };
  preview.start();
  session.open(file);
  session.openSkin(new TextFile(undefined, skin));
  // Random edits leave references with nothing to name.
  preview.stage.addEventListener('hud-error', (event) => event.preventDefault());
  preview.stage.style.width = '160px';
  stages.push(document.body.appendChild(preview.stage));
  return { session, preview };
}

/** Every live element of the file, copies too: what it is in, what is written on it, and where it is. */
function describePreview({ session, preview }) {
  return [...session.file.tree.nodes.values()].flatMap((node) =>
    preview.copiesOf(node.key).map((live) => {
      const names = [...node.attributes.keys(), ...SETTINGS.flatMap(Object.keys)];
      const parent = preview.nodeOf(live.parentElement)?.key;
      // A list puts rows of its own among its children.
      const siblings = [...live.parentElement.children].filter(({ dataset }) => dataset.editorKey);
      const isShown = live.bounds && !live.closest('[hidden]');
      const box = isShown && Object.values(live.bounds).map(Math.round);
      const written = names.map((name) => live.getAttribute(name));
      const place = [node.tag, node.key, parent, siblings.indexOf(live)];
      return JSON.stringify([...place, written, box, isShown && live.lines]);
    }),
  );
}

async function expectFreshPreview(workbench, step) {
  const { session, preview } = workbench;
  const fresh = workbenchOn(session.file.fork(), session.skin.text);
  await Promise.all([preview.stage.settled, fresh.preview.stage.settled]);
  expect(fresh.preview.scene?.localName, step).to.be.a('string');
  expect(describePreview(workbench), step).to.eql(describePreview(fresh));
  stages.pop().remove();
}

/** What no operation on `nodes` may change: start tags, and whole elements that gain or lose nothing. */
function expectOthersKept(before, after, nodes, step) {
  const ids = nodes.flatMap(subtreeOf).map((node) => node.attributes.get('id')?.value);
  const isTouched = (node) =>
    nodes.some((chosen) => isWithin(node, chosen)) ||
    referencesFrom(node).some(({ id }) => ids.includes(id));
  const keysIn = (node) => subtreeOf(node).map(({ key }) => key);
  for (const old of before.tree.nodes.values()) {
    if (isTouched(old)) continue;
    const now = after.node(old.key);
    expect(now, `${step}: <${old.tag}> is still there`).not.to.equal(undefined);
    const isWhole =
      subtreeOf(old).every((node) => node.isClosed && !isTouched(node)) &&
      keysIn(old).join() === keysIn(now).join();
    const bytes = ({ text }, node) =>
      text.slice(node.start, isWhole ? node.end : node.inside.start);
    expect(bytes(after, now), step).to.equal(bytes(before, old));
  }
  const unclaimed = after.text.match(/<!--.*?-->/g) ?? [];
  for (const { 0: comment, index } of before.text.matchAll(/<!--.*?-->/g)) {
    if (nodes.some(({ start, end }) => index >= start && index < end)) continue;
    expect(unclaimed, step).to.include(comment);
    unclaimed.splice(unclaimed.indexOf(comment), 1);
  }
}

describe('a seeded random run of edits', () => {
  afterEach(() => {
    for (const stage of stages.splice(0)) stage.remove();
  });

  Object.entries(FILES).forEach(([name, source], seed) => {
    it(`all undone, gives back the original bytes of a file with ${name}`, async () => {
      const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1000 });
      const pick = (list) => list[numbers.pop() % list.length];
      const workbench = workbenchOn(new SceneFile(undefined, source), SKIN);
      const { session } = workbench;
      const texts = () => session.files.map(({ text }) => text);
      const trail = [texts()];
      const untried = new Set(Object.keys(OPERATIONS));

      // Every operation must have changed the file, and not only been refused.
      for (let count = 0; count < 40 || untried.size > 0; count++) {
        const operation = pick(count < 40 ? Object.keys(OPERATIONS) : [...untried]);
        const keys = [...session.file.tree.nodes.keys()];
        session.select(pick([[pick(keys)], [pick(keys)], [pick(keys), pick(keys)]]));
        const nodes = movableSelection(session);
        if (nodes.length === 0) continue;
        const before = session.file.fork();
        OPERATIONS[operation](workbench, nodes, pick);
        if (session.file.text === before.text) continue;
        untried.delete(operation);
        trail.push(texts());
        const step = `${operation}, step ${count}`;
        expectOthersKept(before, session.file, nodes, step);
        if (name === 'CRLF') expect(session.file.text, step).not.to.match(/[^\r]\n/);
        await expectFreshPreview(workbench, step);
      }

      for (const expected of trail.toReversed().slice(1)) {
        session.undo();
        expect(texts()).to.eql(expected);
      }
      expect([texts(), session.history.nextUndo]).to.eql([[source, SKIN], undefined]);
      await expectFreshPreview(workbench, 'all undone');
      for (const expected of trail.slice(1)) {
        session.redo();
        expect(texts()).to.eql(expected);
      }
      await expectFreshPreview(workbench, 'all redone');
    }).timeout(60_000);
  });
});
