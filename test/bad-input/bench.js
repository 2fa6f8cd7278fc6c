import {
  countDifferences,
  mountStage,
  pixelOf,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { DataStore } from '../../src/index.js';
import { contextOf, fixtureOf } from './fixtures.js';
import { abridge, judgeErrors, ROUTES, watchPage } from './sweep.js';

const SIZE = { width: 128, height: 96 };
const WITNESS = '<hud-panel id="witness" width="3" height="3" radius="0" z="1e12"></hud-panel>';
const MOST_ELEMENTS = 2000;

/** One tag at work on a stage, beside a witness that must go on drawing. */
export class Bench {
  #shade = 0;

  constructor(tag, context = {}, renderer = 'canvas') {
    Object.assign(this, { tag, context, renderer, fixture: fixtureOf(tag, context) });
  }

  async mount() {
    const { tag, context, renderer, fixture } = this;
    unmountStages();
    const markup = `${fixture.scenes ?? ''}<hud-scene>${fixture.markup ?? ''}${WITNESS}</hud-scene>`;
    Object.assign(this, await mountStage(markup, { ...SIZE, attributes: { renderer } }));
    this.stage.stores.set('Bad', new DataStore({}));
    this.it = tag === 'hud-stage' ? this.stage : this.get('it');
    for (const [name, value] of Object.entries(context.own ?? {}))
      this.it.setAttribute(name, value);
    this.expected = await this.picture();
    return this;
  }

  async use() {
    await this.stage.settled;
    await this.fixture.use?.(this);
    await this.context.use?.(this);
    await this.stage.settled;
  }

  /** What shows once it has been used, and has come to rest. */
  async picture() {
    this.get('witness').background = 'black';
    // Focus rightly stays where a value has put it, and a popup that was open keeps its place.
    this.fixture.close?.(this);
    this.stage.focusOf(0)?.blur();
    await this.use();
    this.stage.tick(1000);
    await this.stage.settled;
    return this.stage.snapshot();
  }

  /** Gives one bad value, and returns what went wrong. It is mended afterwards. */
  async try(route, attribute, value) {
    const { stage, errors, tag, fixture, it } = this;
    const shade = (this.#shade = (this.#shade % 255) + 1);
    const mend = route.give(it, attribute, value);
    this.get('witness').background = `rgb(${shade} 0 0)`;
    await this.use();
    const faults = judgeErrors(errors.splice(0), [tag, fixture.user], attribute.name, value);
    // A popup lies over everything, and a stage that awaits hydration draws nothing.
    const mayBeUnseen = (fixture.isPopup && !!Number(value)) || stage.deferHydration;
    const [red] = pixelOf(await stage.snapshot(), 1, 1);
    if (red !== shade && !mayBeUnseen) faults.push('its sibling was not drawn');
    if (stage.activeRenderer !== this.renderer) faults.push('its renderer gave up');
    if (stage.getElementsByTagName('*').length > MOST_ELEMENTS) faults.push('made many elements');
    mend();
    return faults;
  }

  /** What is still wrong once it has been mended. */
  async checkMended() {
    const unlike = countDifferences(await this.picture(), this.expected);
    const faults = this.errors.splice(0).map(({ message }) => `reported ${message.slice(0, 200)}`);
    return unlike > 0 ? [...faults, `${unlike} pixels did not return`] : faults;
  }
}

/** Tries each of `trialsOf(attribute)`, a route's name and a value, and returns what went wrong. */
export async function sweep(tag, attributes, trialsOf, renderer) {
  const faults = [];
  let doing;
  const note = (fault) => faults.push(`${tag} ${doing}: ${fault}`);
  const stopWatching = watchPage(note);
  try {
    for (const [context, group] of Map.groupBy(attributes, ({ name }) => contextOf(tag, name))) {
      const bench = await new Bench(tag, context, renderer).mount();
      for (const attribute of group) {
        const known = faults.length;
        const isBindable = bench.it.constructor.observedAttributes.includes(
          `bind-${attribute.name}`,
        );
        for (const [name, value] of trialsOf(attribute)) {
          if (ROUTES[name].binds && !isBindable) continue;
          doing = `${attribute.name}, ${abridge(value)} by ${name}`;
          const trial = bench.try(ROUTES[name], attribute, value);
          (await trial.catch((thrown) => [`threw ${thrown}`])).forEach(note);
        }
        doing = `${attribute.name}, mended`;
        (await bench.checkMended()).forEach(note);
        if (faults.length > known) await bench.mount();
      }
    }
  } finally {
    stopWatching();
  }
  return faults;
}
