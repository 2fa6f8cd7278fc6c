// What frameworks do to elements, without the frameworks. `npm run test:stacks` runs the real ones.
import { expect } from 'chai';
import { mountScene, mountStage } from '../../src/addons/testing/index.js';
import { addToPage, cleanUpAfterEach, nextFrame } from '../support/scenario.js';

const ITEMS = `items='[{"name": "Ada"}, {"name": "Brin"}]'`;
const rowLabels = (list) => [...list.querySelectorAll('hud-list-row hud-label')];
const shownIn = (list) => rowLabels(list).map(({ lines }) => lines[0]);

describe('under a framework', () => {
  cleanUpAfterEach();

  it('a stage with defer-hydration leaves its markup alone until that is removed', async () => {
    const markup = `<hud-stage resolution="400x300" defer-hydration=""><hud-scene>
      <hud-button initial-focus="">Play</hud-button>
      <hud-slider y="50" aria-label="Volume"></hud-slider>
      <hud-list y="100" items="[1, 2]"></hud-list>
    </hud-scene></hud-stage>`;
    const stage = addToPage(markup);
    await stage.settled;
    await nextFrame();
    stage.tick(16);
    expect(stage.hitTest(5, 5)).to.equal(null);
    expect(stage.outerHTML).to.equal(markup);

    stage.removeAttribute('defer-hydration');
    await nextFrame();
    expect(stage.querySelector('hud-button').role).to.equal('button');
    expect(shownIn(stage)).to.deep.equal(['1', '2']);
  });

  it('a stage with defer-hydration reports only the mistakes that outlast it', async () => {
    const { stage, get, errors } = await mountScene(
      '<hud-list id="list" items="[object Object]" gap="wide"></hud-list>',
      { attributes: { 'defer-hydration': '' } },
    );
    expect(errors).to.deep.equal([]);
    get('list').items = [];
    stage.deferHydration = false;
    await stage.settled;
    expect(errors).to.have.length(1);
    expect(errors[0].message).to.contain('gap="wide"');
  });

  it('a stage keeps its aspect when its style attribute is replaced', async () => {
    const stage = addToPage('<hud-stage resolution="400x100"></hud-stage>');
    stage.style.cssText = 'width: 200px';
    expect(stage.clientHeight).to.equal(50);
  });

  it('a <div slot="template"> gives a list its rows, and is not shown itself', async () => {
    const { stage, get, errors } = await mountScene(`<hud-list id="list" ${ITEMS}>
      <div slot="template"><hud-label id="pattern" markup="Pilot <Item:name>"></hud-label></div>
    </hud-list>`);
    const pattern = get('pattern');
    expect(shownIn(get('list'))).to.deep.equal(['Pilot Ada', 'Pilot Brin']);
    expect(pattern.checkVisibility()).to.equal(false);

    pattern.setAttribute('markup', '<Item:name>!');
    await stage.settled;
    expect(shownIn(get('list'))).to.deep.equal(['Ada!', 'Brin!']);
    expect(errors).to.deep.equal([]);
  });

  it('a <div slot="template"> serves a repeat and a column too', async () => {
    const row = '<div slot="template"><hud-button bind-text="Item:name"></hud-button></div>';
    const { stage, errors } = await mountScene(`
      <hud-stack><hud-repeat ${ITEMS}>${row}</hud-repeat></hud-stack>
      <hud-list y="120" ${ITEMS}><hud-column text="Pilot">${row}</hud-column></hud-list>`);
    const names = [...stage.querySelectorAll('[role=button]')].map(({ text }) => text);
    expect(names).to.deep.equal(['Ada', 'Brin', 'Ada', 'Brin']);
    expect(errors).to.deep.equal([]);
  });

  it("properties that were assigned inside a template's content reach the rows", async () => {
    const { stage, get } = await mountScene(
      '<hud-list id="list"><template><hud-label></hud-label></template></hud-list>',
    );
    const { content } = stage.querySelector('template');
    Object.assign(content.firstChild, { x: '12', markup: '<Item:name>!' });
    get('list').items = [{ name: 'Ada' }];
    await stage.settled;
    expect(shownIn(get('list'))).to.deep.equal(['Ada!']);
    expect(rowLabels(get('list'))[0].x).to.equal(12);
  });

  it('removing an attribute that was never written unsets its property', async () => {
    const { get } = await mountStage(
      '<hud-scene><hud-slider id="slider"></hud-slider></hud-scene>',
    );
    const slider = Object.assign(get('slider'), { opacity: 0, max: 0, minWidth: 0 });
    for (const name of ['opacity', 'max', 'minWidth']) slider.removeAttribute(name);
    expect([slider.opacity, slider.max, slider.minWidth]).to.deep.equal([1, 100, 'auto']);
  });
});
