import { expect } from 'chai';
import { mountScene, pixelAt } from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { BLUE, CLEAR, cleanUpAfterEach, RED } from '../support/scenario.js';

const TAGS = [
  'panel',
  'stack',
  'label',
  'button',
  'slider',
  'list',
  'scroll-view',
  'mask-area',
  'toggle',
  'toggle-group',
  'text-input',
  'tabs',
  'pixels',
];
const SQUARE = 'width="100" height="100" radius="0" background="red"';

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

for (const tag of TAGS.map((name) => `hud-${name}`)) {
  describe(tag, () => {
    cleanUpAfterEach();
    const mount = (attributes) =>
      mountScene(
        `<${tag} id="w" ${attributes}></${tag}><hud-panel id="other" x="200"></hud-panel>`,
      );

    it('works as a bare tag', async () => {
      const { errors, get } = await mount('');
      expect(errors).to.eql([]);
      expect(Object.values(get('w').bounds).every(Number.isFinite)).to.equal(true);
    });

    it("takes properties in their attribute's form", async () => {
      const { get } = await mount('');
      Object.assign(get('w'), {
        x: '10',
        width: '50%',
        height: '30',
        disabled: '',
        hidden: 'false',
      });
      expect(get('w').bounds).to.eql({ x: 10, y: 0, width: 200, height: 30 });
      expect(get('w')).to.include({ x: 10, disabled: true, hidden: false });
    });

    it('keeps properties that were set before its upgrade, over its attributes', async () => {
      const { get } = await mount('');
      const early = document.implementation.createHTMLDocument().createElement(tag);
      early.setAttribute('x', '1');
      Object.assign(early, { x: 7, width: 20, height: 20 });
      get('scene').append(early);
      expect(early.bounds).to.eql({ x: 7, y: 0, width: 20, height: 20 });
    });

    it('can be hidden, moved, removed and put back', async () => {
      const { stage, get } = await mount(SQUARE);
      const widget = get('w');
      const picture = async () => [await pixelAt(stage, 50, 10), await pixelAt(stage, 250, 10)];
      widget.hidden = true;
      expect(await picture()).to.eql([CLEAR, CLEAR]);
      widget.hidden = false;
      get('other').append(widget);
      expect(await picture()).to.eql([CLEAR, RED]);
      widget.remove();
      expect(await picture()).to.eql([CLEAR, CLEAR]);
      get('scene').append(widget);
      expect(await picture()).to.eql([RED, CLEAR]);
    });

    it('follows a binding, and lets go of the store when it is removed', async () => {
      const { stage, get } = await mount(SQUARE);
      const store = countingStore({ color: 'red' });
      stage.stores.set('Game', store);
      get('w').bindBackground = 'Game:color';
      store.set('color', 'blue');
      expect(await pixelAt(stage, 50, 10)).to.eql(BLUE);
      expect(store.listeners).to.equal(1);
      get('w').remove();
      expect(store.listeners).to.equal(0);
    });
  });
}
