import { expect } from 'chai';
import { keyboard, mouse, pixelAt } from '../../src/addons/testing/index.js';
import { eventNamesAt } from '../../src/editor/inspector/event-names.js';
import { HudWidget } from '../../src/index.js';
import { pointOn, useLargeWindow, violationsIn } from './hands.js';
import { openPanels } from './panel-user.js';
import { settle } from './support.js';

const SOURCE = `<hud-scene id="root">
  <hud-label id="title" x="10" y="10" markup="Volume !" data-note="keep">Hello</hud-label>
  <hud-button id="play" x="10" y="60" text="Play"></hud-button>
  <hud-list id="list" aria-label="Servers" x="400" width="400" bind-items="Net:servers">
    <template>
      <hud-label id="name" bind-text="Item:name"></hud-label>
    </template>
  </hud-list>
  <charge-cell id="cell" y="200" width="50" height="50"></charge-cell>
</hud-scene>
`;

const sampleData = {
  Settings: { volume: 0.8, muted: false },
  Net: {
    servers: [
      { name: 'Alpha', ping: 20 },
      { name: 'Beta', ping: 45 },
    ],
  },
};

const evenType = {
  parse(input) {
    if (Number(input) % 2 !== 0) throw new Error('cells come in pairs.');
    return Number(input);
  },
};

customElements.define(
  'charge-cell',
  class extends HudWidget {
    static hudProperties = {
      glow: { type: 'color', initial: 'blue' },
      cellCount: { type: evenType, initial: 2 },
      isLit: { type: Boolean, initial: true },
    };

    paint(painter) {
      if (this.isLit) painter.rect(painter.bounds, { fill: this.glow });
    }
  },
);

async function inspect(...names) {
  const user = await openPanels(SOURCE, { sampleData });
  await user.select(...names);
  return user;
}

describe("the editor's inspector", function () {
  this.timeout(60_000);
  useLargeWindow();

  it('sets a property, and resets it to its default', async () => {
    const { editor, fill, click, find, live } = await inspect('play');
    await fill('Width', '25%');
    expect(editor.source).to.equal(SOURCE.replace('"Play"', '"Play" width="25%"'));
    expect(live('play').bounds.width).to.equal(320);
    await click(find('button', 'Reset Width'));
    expect([editor.source, find('field', 'Width').placeholder]).to.eql([SOURCE, 'auto']);
  });

  it("refuses a bad value with the type's message, and keeps it for correcting", async () => {
    const { editor, fill, find, names, press } = await inspect('play');
    await fill('X', 'far');
    expect(names('alert').join()).to.match(/^Expected .*number/);
    expect([editor.source, find('field', 'X').value]).to.eql([SOURCE, 'far']);
    await press('Escape');
    expect([names('alert'), find('field', 'X').value]).to.eql([[], '10']);
  });

  it('gives what was typed to the widget that it was typed for', async () => {
    const { click, find, type, select, written } = await inspect('play');
    await click(find('field', 'Width'));
    await type('77');
    await select('title');
    expect([written('play', 'width'), written('title', 'width')]).to.eql(['77', undefined]);
  });

  it('steps a number by key and by scrubbing, each as one step', async () => {
    const { editor, click, find, press, written, live } = await inspect('play');
    await click(find('field', 'X'));
    await press('ArrowUp', 'Shift+ArrowUp');
    expect(written('play', 'x')).to.equal('21');
    await press('Control+z');
    expect(editor.source).to.equal(SOURCE);

    const grip = pointOn(find('field', 'X'), 0.06);
    await mouse.move(grip);
    await mouse.down();
    await mouse.move({ ...grip, x: grip.x + 30 }, { steps: 3 });
    expect([live('play').bounds.x, editor.source]).to.eql([40, SOURCE]);
    await mouse.up();
    expect(written('play', 'x')).to.equal('40');
    await press('Control+z');
    expect(editor.source).to.equal(SOURCE);
  });

  it('chooses a keyword and an anchor', async () => {
    const { find, click, press, written } = await inspect('title');
    await click(find('radio', 'bottom', find('radiogroup', 'Anchor point')));
    find('field', 'Overflow').focus();
    await press('w');
    expect([written('title', 'anchor'), written('title', 'overflow')]).to.eql(['bottom', 'wrap']);
    await press('Control+z');
    expect(find('field', 'Overflow').value).to.equal('(clip)');
  });

  it('takes a colour from the picker, which keeps its alpha', async () => {
    const { fill, find, live, written } = await inspect('play');
    await fill('Background', 'rgb(255 0 0 / 0.2)');
    // The browser's own picker is out of a test's reach.
    const picker = find('field', 'Background picker');
    expect(picker.value).to.equal('#ff0000');
    picker.value = '#00ff00';
    picker.dispatchEvent(new Event('input'));
    expect(live('play').background).to.equal('#00ff0033');
    expect(written('play', 'background')).to.equal('rgb(255 0 0 / 0.2)');
    picker.dispatchEvent(new Event('change'));
    expect(written('play', 'background')).to.equal('#00ff0033');
  });

  it('offers the fields of Item in a list that is out of sight', async () => {
    const hidden = SOURCE.replace('id="list"', 'id="list" hidden');
    const { select, click, find, names } = await openPanels(hidden, { sampleData });
    await select('name');
    await click(find('button', 'Bind Text'));
    expect(names('option')).to.include('Item:ping');
  });

  it('edits several widgets at once, and shows where they differ', async () => {
    const { editor, find, fill, names, written } = await inspect('title', 'play');
    expect(find('field', 'X').value).to.equal('10');
    expect(find('field', 'Y')).to.include({ value: '', placeholder: 'Mixed' });
    expect(names('field')).to.include('Text').and.not.include('Command');
    await fill('Y', '5');
    expect([written('title', 'y'), written('play', 'y')]).to.eql(['5', '5']);
    editor.undo();
    expect(editor.source).to.equal(SOURCE);
  });

  it('suggests styles, tokens and the ids in reach', async () => {
    const { click, find } = await inspect('play');
    const suggested = async (name) => {
      await click(find('field', name));
      return [...find('field', name).list.options].map(({ value }) => value);
    };
    await click(find('button', 'Focus'));
    expect(await suggested('Nav up')).to.eql(['root', 'title', 'list', 'cell']);
    expect(await suggested('Color'))
      .to.include('$accent')
      .and.not.include('$family');
    expect(await suggested('Look')).to.include('primary');
  });

  it('suggests the events of the widget, then those from inside it, then those of any', async () => {
    const { click, find, editor, select } = await inspect('play');
    const suggested = async (name) => {
      await select(name);
      await click(find('field', 'Event'));
      return [...find('field', 'Event').list.options].map(({ value }) => value).join(' ');
    };
    editor.source = `<hud-scene><hud-panel id="box"><hud-on></hud-on>
      <hud-slider id="level"><hud-on></hud-on></hud-slider>
      <hud-clip><hud-key at="0" event="landed"></hud-key></hud-clip></hud-panel></hud-scene>`;
    await settle(editor);
    expect(await suggested('level')).to.match(/^input change invalid click hud-pointer/);
    expect(await suggested('box')).to.match(/^input change hud-finish landed click hud-pointer/);
  });

  it('knows every event that the manifest gives a widget', async () => {
    const { modules } = await (await fetch('/custom-elements.json')).json();
    const widgets = modules
      .flatMap(({ declarations = [] }) => declarations)
      .filter(({ tagName = '' }) => customElements.get(tagName)?.prototype instanceof HudWidget);
    expect(widgets.length).to.be.above(20);
    for (const { tagName: tag, events } of widgets) {
      const wanted = new Set(['click', ...events.map(({ name }) => name)]);
      const known = eventNamesAt({ tag, attributes: new Map(), children: [] });
      expect(known, tag).to.have.members([...wanted]);
    }
  });

  it("sets and clears an entrance's stagger, and leaves its other words", async () => {
    const { click, find, fill, names, written } = await inspect('list');
    await click(find('button', 'Motion'));
    expect(names('field')).to.not.include('Enter stagger');
    await fill('Enter', 'fade stagger(0.05s) 300');
    expect(find('field', 'Enter stagger').value).to.equal('50');
    const effects = [];
    for (const time of ['80', '-1', '', '20']) {
      await fill('Enter stagger', time);
      effects.push(written('list', 'enter'));
    }
    const staggered = 'fade stagger(80) 300';
    expect(effects).to.eql([staggered, staggered, 'fade 300', 'fade 300 stagger(20)']);
  });

  it('offers no stagger where no children would play it, unless one is written', async () => {
    const { click, find, fill, names } = await inspect('play');
    await click(find('button', 'Motion'));
    await fill('Enter', 'fade');
    expect(names('field')).to.not.include('Enter stagger');
    await fill('Enter', 'fade stagger(50)');
    expect(names('field')).to.include('Enter stagger');
  });

  it('finds the stagger by its name', async () => {
    const { fill, names } = await inspect('list');
    await fill('Search properties', 'exit');
    await fill('Exit', 'fade');
    await fill('Search properties', 'stagger');
    expect(names('field')).to.include('Exit stagger');
  });

  it('searches every group', async () => {
    const { fill, names } = await inspect('play');
    await fill('Search properties', 'nav-');
    expect(names('field').slice(2).join()).to.equal(
      'Nav up,Nav down,Nav left,Nav right,Nav group,Nav wrap',
    );
  });

  it('edits the id, the content and unknown attributes', async () => {
    const { editor, fill, click, find, names, live, press } = await inspect('title');
    await fill('Id', 'play');
    expect(names('alert')).to.eql(['Another element here is called "play".']);
    await fill('Id', 'head');
    await fill('Content', '<b> & co');
    await fill('New attribute', 'onclick=go()');
    expect(names('alert').join()).to.include('cannot have "onclick"');
    await fill('New attribute', 'role="status"');
    await click(find('button', 'Remove data-note'));
    expect(editor.source).to.include(
      '<hud-label id="head" x="10" y="10" markup="Volume !" role="status">&lt;b> & co</hud-label>',
    );
    expect(live('head').textContent).to.equal('<b> & co');
    await press('Control+z');
    expect(find('field', 'data-note').value).to.equal('keep');
  });

  it("has a user's widget, with its own types", async () => {
    const { editor, fill, click, find, names, live, written, preview } = await inspect('cell');
    expect(names('field').slice(2, 6)).to.eql(['Glow picker', 'Glow', 'Cell count', 'Is lit']);
    await fill('Cell count', '3');
    expect([names('alert'), editor.source]).to.eql([['Cells come in pairs.'], SOURCE]);
    await fill('Glow', 'red');
    const { stage } = preview;
    const scale = stage.canvas.width / 1280;
    expect(await pixelAt(stage, 25 * scale, 225 * scale)).to.eql([255, 0, 0, 255]);
    await click(find('field', 'Is lit'));
    expect([written('cell', 'is-lit'), live('cell').isLit]).to.eql(['false', false]);
  });

  it('binds from the fields in reach, with samples, formats and negation', async () => {
    const { editor, find, click, type, press, names, written, live } = await inspect('play');
    await click(find('button', 'Bind Text'));
    expect(names('option')).to.include('Net:servers').and.not.include('Item:name');
    expect(find('option', 'Settings:volume').ariaDescription).to.equal('0.8');
    await type('vol');
    await press('Tab');
    await type('percent');
    const picker = find('combobox', 'Field').form;
    expect(picker.querySelector('output').value.trim()).to.equal('= “80%”');
    await press('Enter');
    expect(written('play', 'bind-text')).to.equal('Settings:volume|percent');
    expect(live('play').current('text')).to.equal('80%');
    await click(find('button', 'Unbind Text'));
    expect(editor.source).to.equal(SOURCE);

    await click(find('button', 'State'));
    await click(find('button', 'Bind Disabled'));
    await click(find('option', 'Settings:muted'));
    await click(picker.querySelector('[type=checkbox]'));
    await click(find('button', 'Bind'));
    expect([written('play', 'bind-disabled'), live('play').disabled]).to.eql([
      '!Settings:muted',
      true,
    ]);
  });

  it('inserts a field in markup at the caret', async () => {
    const { find, click, type, press, live } = await inspect('title');
    await click(find('field', 'Markup'));
    await press('End', 'ArrowLeft', 'Tab', 'Enter');
    await type('volume');
    await press('Enter');
    expect(live('title').markup).to.equal('Volume <Settings:volume>!');
    expect(live('title').lines).to.eql(['Volume 0.8!']);
  });

  it("edits a list's row template, with the fields of Item", async () => {
    const { find, click, fill, names, entry, selected, preview, node } = await inspect('list');
    await click(find('button', 'Edit row template'));
    expect(selected()).to.eql(['name']);
    await fill('X', '12');
    await click(entry('Label'));
    await click(find('radio', 'right', find('radiogroup', 'Anchor point')));
    await click(find('button', 'Bind Text'));
    expect(names('option').slice(0, 4)).to.eql(['Item:name', 'Item:ping', 'Item', 'Row:index']);
    await click(find('option', 'Item:ping'));
    await click(find('button', 'Bind'));
    const shown = (id) => preview.copiesOf(node(id).key).map(({ lines }) => lines[0]);
    expect([...shown('name'), ...shown('label')]).to.eql(['Alpha', 'Beta', '20', '45']);
    expect(preview.copiesOf(node('name').key).map(({ x }) => x)).to.eql([12, 12]);
  });

  it("configures a list's columns", async () => {
    const { find, click, fill, live } = await inspect('list');
    const cells = () =>
      [...live('list').querySelectorAll('hud-label')].map(({ lines }) => lines[0]);
    await click(find('button', 'Add column'));
    await click(find('button', 'Add column'));
    await fill('Format', 'number:1', find('group', 'Column 2'));
    expect(cells()).to.eql(['Alpha', '20.0', 'Beta', '45.0']);
    await click(find('button', 'Move Column 2 up'));
    expect(cells()).to.eql(['20.0', 'Alpha', '45.0', 'Beta']);
    await click(find('button', 'Remove Column 1'));
    expect(cells()).to.eql(['Alpha', 'Beta']);
  });

  it('builds an event and its steps, which work in play', async () => {
    const { editor, session, find, click, fill, live } = await inspect('play');
    await click(find('button', 'Events'));
    await click(find('button', 'Add event'));
    await click(find('button', 'Add step'));
    await fill('Command', 'hide', find('group', 'Step 1'));
    await fill('Target', 'title', find('group', 'Step 1'));
    await fill('Command', 'disable', find('group', 'Step 2'));
    await click(find('button', 'Move Step 1 down'));
    expect(editor.source).to.include(`text="Play">
    <hud-on event="click">
      <hud-do command="disable"></hud-do>
      <hud-do command="hide" target="title"></hud-do>
    </hud-on>
  </hud-button>`);
    session.setMode('play');
    await settle(editor);
    await mouse.click(pointOn(live('play')));
    expect([live('title').hidden, live('play').disabled]).to.eql([true, true]);
  });

  it('passes axe-core, as do the palette and the hierarchy', async () => {
    const { editor, find, click, select, fill } = await inspect('list');
    const panels = ['palette', 'hierarchy', 'inspector'].map((name) => ({
      fromShadowDom: ['hud-editor', `hud-editor-${name}`],
    }));
    const check = async () => {
      await settle(editor);
      expect(await violationsIn({ include: panels })).to.eql([]);
    };
    await click(find('button', 'Add column'));
    await fill('X', 'far');
    await check();
    await select('play');
    await click(find('button', 'Bind Text'));
    await keyboard.press('ArrowDown');
    await check();
  });
});
