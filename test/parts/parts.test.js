import { expect } from 'chai';
import { collectGarbage, mountScene } from '../../src/addons/testing/index.js';
import {
  addPart,
  addPartToAll,
  getPart,
  getParts,
  hasPart,
  HudButton,
  HudWidget,
  Part,
  removePart,
} from '../../src/index.js';
import { cleanUpAfterEach } from '../support/scenario.js';

const HOOKS = ['register', 'initialize', 'begin', 'tick', 'end', 'uninitialize', 'unregister'];

/** A class of part that writes each of its hooks to `log`. */
function logging(log, name = '') {
  class Logging extends Part {}
  for (const hook of HOOKS) {
    Logging.prototype[hook] = (detail = '') => log.push(`${name} ${hook} ${detail}`.trim());
  }
  return Logging;
}

let tagCount = 0;
function define(type) {
  const tag = `part-owner-${tagCount++}`;
  customElements.define(tag, type);
  return tag;
}

class Health extends Part {}
class Shield extends Health {}
class Mana extends Part {}

describe('parts of any object', () => {
  it('leaves the owner as it was, even a frozen one', () => {
    const owner = Object.freeze({ name: 'orc' });
    const part = addPart(owner, Health);
    expect(part.owner).to.equal(owner);
    expect(getPart(owner, Health)).to.equal(part);
    expect(Reflect.ownKeys(owner)).to.eql(['name']);
  });

  it('finds the first or all of a class, subclasses included', () => {
    const owner = {};
    const parts = [Mana, Shield, Health, Health].map((type) => addPart(owner, type));
    expect(getPart(owner, Health)).to.equal(parts[1]);
    expect(getParts(owner, Health)).to.have.ordered.members(parts.slice(1));
    expect(getParts(owner)).to.have.ordered.members(parts);
    expect([hasPart(owner, Shield), hasPart({}, Shield)]).to.eql([true, false]);
  });

  it('removes by instance or by class, and says whether there was any', () => {
    const owner = {};
    const [first, , , mana] = [Health, Health, Shield, Mana].map((type) => addPart(owner, type));
    expect([removePart({}, first), removePart(owner, first)]).to.eql([false, true]);
    expect(first.owner).to.equal(undefined);
    expect(getParts(owner)).to.have.length(3);
    expect([removePart(owner, Health), removePart(owner, Health)]).to.eql([true, false]);
    expect(getParts(owner)).to.have.members([mana]);
  });

  it('runs the hooks that need no scene', () => {
    const [owner, log] = [{}, []];
    const part = addPart(owner, logging(log));
    const { signal } = part;
    removePart(owner, part);
    expect(log).to.eql(['register', 'initialize', 'uninitialize', 'unregister']);
    expect(signal.aborted).to.equal(true);
  });

  it('gives a part its owner by type, and the registry', () => {
    const owner = new Map();
    const [health, mana] = [addPart(owner, Health), addPart(owner, Mana)];
    expect(health.ownerAs(Map)).to.equal(owner);
    expect(health.ownerAs(Set)).to.equal(undefined);
    expect(health.registry.getPart(health.owner, Mana)).to.equal(mana);
  });

  it('throws for a wrong call', () => {
    class ForButtons extends Part {
      static ownerType = HudButton;
    }
    expect(() => new Health()).to.throw(TypeError, 'addPart');
    expect(() => addPart({}, class {})).to.throw(TypeError, 'extend Part');
    expect(() => addPart(7, Health)).to.throw(TypeError, 'object');
    expect(() => addPart({}, ForButtons)).to.throw(TypeError, 'HudButton');
    expect(() => addPartToAll('hud-button', Health)).to.throw(TypeError, 'class');
  });

  it('does not keep a part whose start threw', () => {
    const owner = {};
    class Broken extends Part {
      initialize() {
        throw new Error('no');
      }
    }
    expect(() => addPart(owner, Broken)).to.throw('no');
    expect(getParts(owner)).to.eql([]);
  });

  it('lives as long as its owner, and never keeps it alive', async () => {
    const kept = {};
    const ofKept = new WeakRef(addPart(kept, Health));
    const ofDropped = new WeakRef(addPart({}, Health));
    const held = addPart({}, Health);
    await collectGarbage();
    expect(ofKept.deref().owner).to.equal(kept);
    expect([ofDropped.deref(), held.owner]).to.eql([undefined, undefined]);
  });
});

describe('parts of a widget', () => {
  cleanUpAfterEach();

  it('follows the widget into its scene, out of it, and back', async () => {
    const { stage, get } = await mountScene('');
    const [widget, log] = [document.createElement('hud-panel'), []];
    const part = addPart(widget, logging(log));
    expect(log.splice(0)).to.eql(['register']);
    get('scene').append(widget);
    stage.tick(16);
    expect(log.splice(0)).to.eql(['initialize', 'begin', 'tick 16']);
    const { signal } = part;
    widget.remove();
    stage.tick(16);
    expect([log.splice(0), signal.aborted]).to.eql([['end owner-removed'], true]);
    get('scene').append(widget);
    stage.tick(5);
    removePart(widget, part);
    stage.tick(5);
    expect(log).to.eql(['begin', 'tick 5', 'end part-removed', 'uninitialize', 'unregister']);
  });

  it('begins at once on a widget that shows, and ticks only while asked to', async () => {
    const { stage, get } = await mountScene('<hud-panel id="w"></hud-panel>');
    const log = [];
    const part = addPart(get('w'), logging(log));
    expect(log.splice(0)).to.eql(['register', 'initialize', 'begin']);
    part.setTicking(false);
    stage.tick(1);
    part.setTicking(true);
    stage.tick(2);
    get('scene').hidden = true;
    stage.tick(3);
    expect(log).to.eql(['tick 2']);
  });

  it("initializes all default parts, between the owner's hooks, before any begins", async () => {
    const log = [];
    class Base extends HudWidget {
      static defaultParts = {
        legs: logging(log, 'legs'),
        tail: logging(log, 'tail'),
        root: logging(log, 'root'),
      };
      partsWillInitialize = () => log.push('before');
      partsInitialized = () => log.push('after');
    }
    class Derived extends Base {
      static defaultParts = { legs: logging(log, 'wheels'), tail: null };
    }
    const { get } = await mountScene(`<${define(Derived)} id="w">`);
    get('w').remove();
    expect(log.filter((line) => !line.includes('tick'))).to.eql([
      ...['root register', 'wheels register'],
      ...['before', 'root initialize', 'wheels initialize', 'after'],
      ...['root begin', 'wheels begin', 'wheels end owner-removed', 'root end owner-removed'],
    ]);
  });

  it('finds default parts before the widget is connected', () => {
    class Unit extends HudWidget {
      static defaultParts = { health: Health };
    }
    expect(hasPart(document.createElement(define(Unit)), Health)).to.equal(true);
  });

  it('lets one part wait for a stage of another, even one that comes later', async () => {
    const { get } = await mountScene('<hud-panel id="w"></hud-panel>');
    const waiter = addPart(get('w'), Mana);
    const heard = [];
    void waiter.waitFor(Health, 'loaded').then((part) => heard.push(part));
    const health = addPart(get('w'), Health);
    health.reach('asked');
    await Promise.resolve();
    expect(heard).to.eql([]);
    health.reach('loaded');
    expect(await waiter.waitFor(Health, 'loaded')).to.equal(health);
    expect(heard).to.have.members([health]);

    removePart(get('w'), health);
    const inVain = waiter.waitFor(Health, 'loaded');
    get('w').remove();
    expect(await inVain).to.equal(undefined);
  });

  it('reports a hook that throws once, and runs the other parts', async () => {
    const { stage, get, errors } = await mountScene('<hud-panel id="w"></hud-panel>');
    const log = [];
    class Broken extends Part {
      tick() {
        throw new Error('boom');
      }
    }
    addPart(get('w'), Broken);
    addPart(get('w'), logging(log));
    stage.tick(1);
    stage.tick(2);
    expect(log.slice(3)).to.eql(['tick 1', 'tick 2']);
    expect(errors.map(({ code }) => code)).to.eql(['callback-failed']);
    expect(errors[0].message).to.include("a part's tick()").and.include('boom');
  });

  it('survives hooks that add and remove parts, or remove the widget', async () => {
    const { stage, get, errors } = await mountScene('<hud-panel id="w"></hud-panel>');
    const log = [];
    class Meddler extends Part {
      initialize() {
        addPart(this.owner, logging(log));
      }
      begin() {
        this.owner.remove();
      }
    }
    const widget = get('w');
    addPart(widget, Meddler);
    stage.tick(1);
    expect(log).to.eql(['register', 'initialize']);
    expect([errors, widget.isConnected]).to.eql([[], false]);
  });

  it('attaches to every widget of a class from outside, until that is undone', async () => {
    const { stage, get } = await mountScene(
      '<hud-button id="old">A</hud-button><hud-label id="label">B</hud-label>',
    );
    const undo = addPartToAll(HudButton, Health);
    const late = get('scene').appendChild(document.createElement('hud-button'));
    get('scene').append(get('old'));
    stage.tick(0);
    const counts = () => [get('old'), late, get('label')].map((each) => getParts(each).length);
    expect(counts()).to.eql([1, 1, 0]);
    undo();
    get('scene').append(late);
    stage.tick(0);
    expect(counts()).to.eql([0, 0, 0]);
  });

  it('does not keep a removed widget alive', async () => {
    const { stage, get } = await mountScene('<hud-button id="w">A</hud-button>');
    const undo = addPartToAll(HudButton, logging([]));
    const part = getParts(get('w'))[0];
    get('w').remove();
    await stage.settled;
    await collectGarbage();
    const { owner } = part;
    undo();
    expect(owner).to.equal(undefined);
  });
});
