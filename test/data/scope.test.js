import { ContextConsumer } from '@lit/context';
import { expect } from 'chai';
import { html, LitElement, render } from 'lit';
import { mountScene, mountStage } from '../../src/addons/testing/index.js';
import { DataStore, scopeContext } from '../../src/index.js';
import { addToPage, cleanUpAfterEach } from '../support/scenario.js';
import { fileUrl } from './support/files.js';
import { codes, shown } from './support/scene.js';

const store = (who, name = 'Game') =>
  `<hud-store id="${who}" name="${name}" data='{"who": "${who}"}'></hud-store>`;
const label = (id) => `<hud-label id="${id}" markup="<Game:who>" bind-guid="Game:who"></hud-label>`;

/** What a label gets by markup, which must be what it gets by binding too. */
function who(element) {
  expect(element.guid ?? '').to.equal(shown(element));
  return shown(element);
}

describe('<hud-store>', () => {
  cleanUpAfterEach();

  it('serves its parent and that subtree, where the nearest name wins in any letter case', async () => {
    const { get, errors } = await mountStage(`
      <hud-scene>${label('a')}<hud-panel id="p" bind-guid="Game:who">${label('b')}${store('panel', 'GAME')}</hud-panel></hud-scene>
      <hud-scene>${label('c')}${store('scene')}</hud-scene>
      ${store('stage')}`);
    expect(['a', 'b', 'c'].map(get).map(who)).to.deep.equal(['stage', 'panel', 'scene']);
    expect(get('p').guid).to.equal('panel');
    expect(get('b').stores.get('game')).to.equal(get('panel').store);
    expect(errors).to.deep.equal([]);
  });

  it("keeps a scene's store from other scenes", async () => {
    const { errors } = await mountStage(
      `<hud-scene>${store('own')}</hud-scene><hud-scene><hud-label bind-text="Game:who"></hud-label></hud-scene>`,
    );
    expect(codes(errors)).to.deep.equal(['unknown-store']);
  });

  it('takes over when it comes late, follows a move, and hands back when it goes', async () => {
    const { stage, get } = await mountScene(
      `${store('outer')}<hud-panel id="left">${label('a')}</hud-panel><hud-panel id="right">${label('b')}</hud-panel>`,
    );
    const both = () => {
      stage.tick();
      return [who(get('a')), who(get('b'))];
    };
    get('left').insertAdjacentHTML('beforeend', store('late'));
    expect(both()).to.deep.equal(['late', 'outer']);
    get('late').store.set('who', 'edited');
    get('right').append(get('late'));
    expect(both()).to.deep.equal(['outer', 'edited']);
    get('right').append(get('a'));
    expect(both()).to.deep.equal(['edited', 'edited']);
    get('late').remove();
    expect(both()).to.deep.equal(['outer', 'outer']);
  });

  it('serves a widget that asked when there was no store at all, and follows a new name', async () => {
    const { stage, get } = await mountScene(label('a'));
    stage.insertAdjacentHTML('afterbegin', store('late', 'Other'));
    get('late').name = 'Game';
    stage.tick();
    expect(who(get('a'))).to.equal('late');
  });

  it('serves a store of your own that is given to it', async () => {
    const { stage, get } = await mountScene(store('tag') + label('a'));
    const own = new DataStore({ who: 'own' });
    get('tag').store = own;
    stage.tick();
    expect(who(get('a'))).to.equal('own');
    expect(get('tag').store).to.equal(own);
    get('tag').store = null;
    stage.tick();
    expect(who(get('a'))).to.equal('tag');
  });

  it('gives a name that two stores of one parent have to the later, until that goes', async () => {
    const { stage, get } = await mountScene(store('first') + store('second') + label('a'));
    expect(who(get('a'))).to.equal('second');
    get('second').remove();
    await stage.settled;
    expect(who(get('a'))).to.equal('first');
  });

  it('serves a subclass of DataStore, whose get and set are obeyed', async () => {
    class Shouting extends DataStore {
      get(path) {
        return `${super.get(path)}!`;
      }

      set(path, value) {
        super.set(path, value.toUpperCase());
      }
    }
    const button =
      '<hud-button id="b" command="set" commandfor="Game:who" value="bo"></hud-button>';
    const { stage, get } = await mountScene(store('own') + label('a') + button);
    get('own').store = new Shouting({ who: 'ada' });
    await stage.settled;
    expect(who(get('a'))).to.equal('ada!');
    get('b').click();
    await stage.settled;
    expect(who(get('a'))).to.equal('BO!');
  });

  it('serves rows whose items are stores', async () => {
    const players = [new DataStore({ health: 3 })];
    const { stage, get } = await mountScene(`
      <hud-list id="list" width="200" height="90" row-height="30">
        <template><hud-label id="row" bind-text="Item:health"></hud-label></template>
      </hud-list>`);
    get('list').items = players;
    await stage.settled;
    players[0].set('health', 2);
    stage.tick();
    expect(shown(get('row'))).to.equal('2');
    get('row').stores.get('Item').set('health', 1);
    expect(players[0].get('health')).to.equal(1);
  });

  it('keeps edits when Lit renders the same data again, and starts again for other data', () => {
    const holder = addToPage('<div></div>');
    const draw = (data) => render(html`<hud-store name="Game" .data=${data}></hud-store>`, holder);
    const data = { volume: 1 };
    draw(data);
    const { store: served } = holder.firstElementChild;
    served.set('volume', 0);
    draw(data);
    expect(served.get('volume')).to.equal(0);
    draw(Object.assign(data, { volume: 2 }));
    expect(served.get('volume')).to.equal(2);
  });

  it('lets any Lit element read it through scopeContext', async () => {
    class Badge extends LitElement {
      scope = new ContextConsumer(this, { context: scopeContext, subscribe: true });
      render() {
        return html`${this.scope.value?.stores.get('Game')?.get('who') ?? 'nobody'}`;
      }
    }
    customElements.define('test-badge', Badge);
    const holder = addToPage('<div><section><test-badge></test-badge></section></div>');
    const badge = holder.querySelector('test-badge');
    const text = async () => {
      await badge.updateComplete;
      return badge.shadowRoot.textContent;
    };
    expect(await text()).to.equal('nobody');
    holder.insertAdjacentHTML('beforeend', store('outer'));
    expect(await text()).to.equal('outer');
    badge.insertAdjacentHTML('afterend', store('inner'));
    expect(await text()).to.equal('inner');
    badge.nextElementSibling.remove();
    expect(await text()).to.equal('outer');
  });

  it("lays a file's content over its data", async () => {
    const src = fileUrl('\ufeff// Modes\r\n{"who": "file",}');
    const { get } = await mountScene(
      `<hud-store id="s" name="Game" src="${src}" data='{"who": 1, "n": 2}'></hud-store>`,
    );
    expect(get('s').store.get()).to.deep.equal({ who: 'file', n: 2 });
    expect(get('s').store.fields()).to.deep.equal(['who', 'n', '$loading', '$error']);
    expect(() => get('s').store.set('$loading', true)).to.throw('keeps "$loading" itself');
    get('s').src = undefined;
    expect(get('s').store.get('who')).to.equal(1);
  });

  for (const [attributes, words] of [
    ['', 'it has no name'],
    ['name="item"', 'reserved'],
    ['name="my store"', 'a name of letters'],
    [`name="Game" data="{volume: 1}"`, 'not JSON'],
    [`name="Game" data="3"`, 'an object or an array'],
    [`name="Game" src="${fileUrl('3')}"`, 'an object or an array'],
    [
      `name="Game" src="${fileUrl(Uint8Array.of(0x5b, 0x22, 0xe9, 0x22, 0x5d))}"`,
      'Save it as UTF-8',
    ],
  ]) {
    it(`reports ${attributes.replace(/blob:[^"]+/, 'file') || 'no attributes'} with "${words}"`, async () => {
      const { errors } = await mountScene(`<hud-store ${attributes}></hud-store>`);
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.contain(words);
    });
  }
});
