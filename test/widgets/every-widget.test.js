import { expect } from 'chai';
import {
  accessibilityTree,
  collectGarbage,
  countStalePixels,
  driverCan,
  keyboard,
  mountScene,
  mouse,
  needs,
  unmountStages,
} from '../../src/addons/testing/index.js';
import * as hudlit from '../../src/index.js';
import { cleanUpAfterEach, nextFrame, record } from '../support/scenario.js';
import { WIDGETS } from './widget-table.js';

const { DataStore, HudScene, HudWidget } = hudlit;

const NAME = 'Probe';
const SHARED = { width: '160', height: '70', background: 'red', 'aria-label': NAME };
const camelCase = (name) => name.replace(/-(.)/g, (_dash, letter) => letter.toUpperCase());

/** A store that counts who is listening to it. */
function countingStore(data) {
  const inner = new DataStore(data);
  const store = {
    listeners: 0,
    get: (path) => inner.get(path),
    set: (path, value) => inner.set(path, value),
    subscribe(path, listener) {
      const stop = inner.subscribe(path, listener);
      store.listeners++;
      return () => {
        store.listeners--;
        stop();
      };
    },
  };
  return store;
}

/** The browser itself lets go of an element only some frames after its removal. */
async function isCollected(reference) {
  for (let round = 0; round < 5 && reference.deref(); round++) {
    await nextFrame();
    await collectGarbage();
  }
  return !reference.deref();
}

function checksum({ data }) {
  return new Uint32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
}

/** Makes one kind of widget, in a scene that has two places for it. */
class Bench {
  constructor(tag, { own, content = '', parent = 'hud-panel background="none"', open }) {
    const isWidget = customElements.get(tag).prototype instanceof HudWidget;
    Object.assign(this, { tag, content, parent, open, isWidget });
    this.attributes = Object.entries({ ...(isWidget && SHARED), ...own });
  }

  async mount() {
    unmountStages();
    const place = (id, x) =>
      `<hud-panel x="${x}" background="none"><${this.parent} id="${id}"></${this.parent.split(' ')[0]}></hud-panel>`;
    const { stage, get, errors } = await mountScene(`
      <template id="card"><hud-label markup="<Params:name>"></hud-label></template>
      <hud-label id="invoker" y="210">Here</hud-label>${place('left', 0)}${place('right', 200)}`);
    return Object.assign(this, { stage, errors, left: get('left'), right: get('right') });
  }

  create(attributes = this.attributes, owner = document) {
    const widget = owner.createElement(this.tag);
    widget.innerHTML = this.content;
    for (const [name, value] of attributes) widget.setAttribute(name, value);
    return widget;
  }

  /** Mounts a scene with the widget in it, as markup would give it. */
  async add(attributes, side = 'left') {
    await this.mount();
    const widget = this[side].appendChild(this.create(attributes));
    await this.stage.settled;
    return widget;
  }

  /** All that a player and a screen reader get. */
  async observe(side = 'left') {
    const { stage, errors } = this;
    await stage.settled;
    this.open?.(this[side], stage.querySelector(this.tag));
    await stage.settled;
    stage.tick(1000);
    await stage.settled;
    const pixels = checksum(await stage.snapshot());
    const tree = (await driverCan('the accessibility tree')) ? await accessibilityTree() : [];
    const nodes = tree.filter(({ role }) => role !== 'InlineTextBox');
    const told = nodes.map(({ role, name, value, checked, selected, disabled }) =>
      [role, name, value, checked, selected, disabled && 'disabled'].join('|'),
    );
    return { pixels, told, errors: errors.map(({ message }) => message) };
  }
}

function describeContract(tag, entry) {
  const bench = new Bench(tag, entry);
  const { attributes } = bench;
  const assign = (widget, entries) => {
    for (const [name, value] of entries) widget[camelCase(name)] = value;
    return widget;
  };
  /** What the widget gives when it is written as markup, and what there is without it. */
  let written;
  let absent;

  before(async () => {
    await bench.add();
    written = await bench.observe();
    await bench.mount();
    absent = await bench.observe();
    expect(written.errors).to.eql([]);
    expect(written.pixels).not.to.equal(absent.pixels);
  });

  it('works as a bare tag', async () => {
    await bench.mount();
    const widget = bench.left.appendChild(document.createElement(tag));
    expect((await bench.observe()).errors).to.eql([]);
    expect(Object.values(widget.bounds ?? {}).filter((side) => !Number.isFinite(side))).to.eql([]);
  });

  it("takes properties in their attribute's form, in any order", async () => {
    for (const entries of [attributes, attributes.toReversed()]) {
      assign(await bench.add([]), entries);
      expect(await bench.observe()).to.eql(written);
    }
  });

  it('keeps properties that were set before its upgrade, over its attributes', async () => {
    await bench.mount();
    const early = bench.create([['width', '5']], document.implementation.createHTMLDocument());
    bench.left.append(assign(early, attributes.toReversed()));
    expect(await bench.observe()).to.eql(written);
  });

  if (bench.isWidget) {
    it('draws a widget that it holds', async () => {
      const widget = await bench.add();
      const child =
        '<hud-panel x="70" y="32" width="9" height="9" background="fuchsia"></hud-panel>';
      widget.insertAdjacentHTML('beforeend', child);
      const { pixels, errors } = await bench.observe();
      expect([pixels === written.pixels, errors]).to.eql([false, []]);
    });
  }

  it('can be moved', async () => {
    await bench.add(attributes, 'right');
    const wanted = await bench.observe('right');
    const widget = await bench.add();
    bench.right.append(widget);
    expect(await bench.observe('right')).to.eql(wanted);
  });

  it('leaves nothing when it is removed, and is the same when it is put back', async () => {
    (await bench.add()).remove();
    expect(await bench.observe()).to.eql(absent);
    const widget = await bench.add();
    widget.remove();
    await bench.stage.settled;
    bench.left.append(widget);
    expect(await bench.observe()).to.eql(written);
    expect(await countStalePixels(bench.stage)).to.equal(0);
  });

  it('leaves nothing while it is hidden, and is the same when it shows', async () => {
    (await bench.add()).hidden = true;
    expect(await bench.observe()).to.eql(absent);
    const widget = await bench.add([...attributes, ['hidden', '']]);
    widget.hidden = false;
    expect(await bench.observe()).to.eql(written);
  });

  it('follows bindings, and lets go of the store when it is removed', async () => {
    const widget = await bench.add([]);
    const store = countingStore({});
    bench.stage.stores.set('Game', store);
    for (const [name, value] of attributes) {
      store.set(name, value === '' || value);
      widget.setAttribute(`bind-${name}`, `Game:${name}`);
    }
    expect(await bench.observe()).to.eql(written);
    expect(store.listeners).to.be.at.least(attributes.length);
    widget.remove();
    expect(store.listeners).to.equal(0);
  });

  it('is collected once it has been used and removed', async () => {
    const use = async () => {
      const widget = await bench.add();
      await bench.observe();
      await mouse.click({ x: 30, y: 20 });
      widget.remove();
      return new WeakRef(widget);
    };
    const reference = await use();
    await bench.stage.settled;
    await mouse.move({ x: 390, y: 290 });
    expect(await isCollected(reference)).to.equal(true);
  });

  if (!bench.isWidget) return;
  const role = entry.role ?? 'group';
  const isIt = (line) => line.startsWith(`${role}|${NAME}|`);

  it(`is a ${role} to a screen reader, with its name`, async () => {
    await needs('the accessibility tree');
    expect(written.told.filter(isIt), written.told.join('\n')).to.have.length(1);
  });

  it('says that it is disabled, and is the same when it is enabled', async () => {
    const widget = await bench.add([...attributes, ['disabled', '']]);
    const { told } = await bench.observe();
    expect(told.filter((line) => isIt(line) && !line.endsWith('|disabled'))).to.eql([]);
    const clicks = record(widget, 'click');
    widget.click();
    expect(clicks).to.eql([]);
    (await bench.add([...attributes, ['disabled', '']])).disabled = false;
    expect(await bench.observe()).to.eql(written);
  });

  if (!entry.takesInput) return;

  it('takes focus and input, but none inside something disabled', async () => {
    const widget = await bench.add();
    const { stage, left } = bench;
    const heard = record(widget, 'click input change hud-activate hud-focus');
    const use = async () => {
      await mouse.click({ x: 30, y: 14 });
      for (const key of ['ArrowDown', 'Enter', 'ArrowRight']) await keyboard.press(key);
    };
    left.disabled = true;
    const resting = await bench.observe();
    widget.focus();
    await use();
    expect([heard, stage.focusOf(0), await bench.observe()]).to.eql([[], null, resting]);
    left.disabled = false;
    await stage.settled;
    await use();
    expect(heard).to.include('hud-focus');
  });
}

describe('the contract of every widget', () => {
  cleanUpAfterEach();

  it('covers each widget that is registered', () => {
    // A scene fills its stage and belongs in nothing else; test/scenes holds its contract.
    const isWidget = (type) => type?.prototype instanceof HudWidget && type !== HudScene;
    const tags = Object.values(hudlit)
      .filter(isWidget)
      .map((type) => customElements.getName(type));
    expect(tags).to.include('hud-button');
    expect(tags.filter((tag) => tag && !WIDGETS[tag])).to.eql([]);
  });

  for (const [tag, entry] of Object.entries(WIDGETS))
    describe(tag, () => describeContract(tag, entry));
});

describe('a widget that is removed from a hidden scene', () => {
  cleanUpAfterEach();

  it('is collected, and its neighbour has its focus when the scene shows', async () => {
    const buttons = ['a', 'b', 'c', 'd'].map((id) => `<hud-button id="${id}">${id}</hud-button>`);
    const { stage, get } = await mountScene(`<hud-stack>${buttons.join('')}</hud-stack>`);
    get('scene').modal = true;
    get('b').focus();
    get('scene').hidden = true;
    await stage.settled;
    const references = ['b', 'c'].map((id) => new WeakRef(get(id)));
    references.forEach((reference) => reference.deref().remove());
    await stage.settled;
    expect(await Promise.all(references.map(isCollected))).to.eql([true, true]);
    get('scene').hidden = false;
    await stage.settled;
    expect(stage.focusOf(0)?.id).to.equal('d');
  });
});
