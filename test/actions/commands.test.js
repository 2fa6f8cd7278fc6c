import { expect } from 'chai';
import { mountStage, keyboard } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';
import { clip } from './support.js';

const FORMS = {
  '<hud-do>': (command, target, value) => `<hud-button id="go" initial-focus><hud-on event="click">
    <hud-do command="${command}" ${target ? `target="${target}"` : ''} ${value}></hud-do></hud-on></hud-button>`,
  'a button': (command, target, value) => `<hud-button id="go" initial-focus command="${command}"
    ${target ? `commandfor="${target}"` : ''} ${value}></hud-button>`,
};

for (const [form, write] of Object.entries(FORMS)) {
  describe(`from ${form}, the command`, () => {
    cleanUpAfterEach();

    /** Gives the command by a real key press. `prepare` runs first, and its result is `before`. */
    async function give(text, prepare) {
      const [command, target, value] = text.split(' ');
      const mounted =
        await mountStage(`<hud-store id="game" name="Game" data='{"n": 1}'></hud-store>
        <hud-scene id="scene">${write(command, target, value ? `value='${value}'` : '')}
          <hud-store id="edits" name="Draft" buffer="Game"></hud-store>
          <hud-panel id="log"></hud-panel><hud-button id="other" y="100"></hud-button>${clip('clip', 100)}</hud-scene>
        <hud-scene id="dialog" hidden exit="fade"><hud-label id="name" markup="<Scene:name>"></hud-label></hud-scene>`);
      const before = prepare?.(mounted);
      await keyboard.press('Enter');
      await mounted.stage.settled;
      return { ...mounted, before };
    }

    const PROPERTIES = [
      ['show', 'hidden', true],
      ['close', 'hidden', false],
      ['hide', 'hidden', false],
      ['toggle', 'hidden', true],
      ['toggle', 'hidden', false],
      ['enable', 'disabled', true],
      ['disable', 'disabled', false],
    ];
    for (const [command, property, from] of PROPERTIES) {
      it(`${command} makes a widget's ${property} ${!from}`, async () => {
        const { get, errors } = await give(
          `${command} other`,
          ({ get }) => (get('other')[property] = from),
        );
        expect([get('other')[property], errors]).to.eql([!from, []]);
      });
    }

    it('show gives a scene its data', async () => {
      const { get } = await give('show dialog {"name":"Ada"}');
      expect([get('dialog').hidden, get('scene').hidden, get('name').lines]).to.eql([
        false,
        false,
        ['Ada'],
      ]);
    });

    it('show refuses data that is no object', async () => {
      const { get, errors } = await give('show dialog Ada');
      expect([get('dialog').hidden, errors.map(({ code }) => code)]).to.eql([
        true,
        ['invalid-value'],
      ]);
    });

    it('push shows a scene in place of this one', async () => {
      const { get } = await give('push dialog');
      expect([get('dialog').hidden, get('scene').hidden]).to.eql([false, true]);
    });

    it('close hands its value back from its own scene', async () => {
      const { before } = await give('close  [1]', ({ get }) => get('scene').show());
      expect(await before).to.eql([1]);
    });

    it('close-scenes changes the level', async () => {
      const { get } = await give('close-scenes');
      expect(get('scene').hidden).to.equal(true);
    });

    it("hide skips a scene's exit", async () => {
      const { get } = await give('hide dialog', ({ get }) =>
        Object.assign(get('dialog'), { passive: true, hidden: false }),
      );
      expect(get('dialog').hidden).to.equal(true);
    });

    it('toggle brings back a scene that is leaving', async () => {
      const { get, stage } = await give('toggle dialog', ({ get }) =>
        Object.assign(get('dialog'), { passive: true, hidden: false }).close(),
      );
      stage.tick(1000);
      expect(get('dialog').hidden).to.equal(false);
    });

    it('focus moves the focus', async () => {
      const { stage } = await give('focus other');
      expect([stage.focusOf(0).id, document.activeElement.id]).to.eql(['other', 'other']);
    });

    for (const [command, x] of Object.entries({ play: 60, pause: 50, reverse: 40, stop: 0 })) {
      it(`${command} controls a clip`, async () => {
        const { stage, get } = await give(`${command} clip`, ({ stage, get }) => {
          get('clip').play();
          stage.tick(50);
          if (command === 'play') get('clip').pause();
        });
        stage.tick(10);
        expect(get('log').current('x')).to.be.closeTo(x, 1e-9);
      });
    }

    for (const [text, value] of [
      ['3', 3],
      ['easy', 'easy'],
      ['{"a":null}', { a: null }],
    ]) {
      it(`set writes ${text} to a store`, async () => {
        const { get } = await give(`set Game:n ${text}`);
        expect(get('game').store.get('n')).to.eql(value);
      });
    }

    for (const [command, n] of Object.entries({ commit: 2, revert: 1 })) {
      for (const target of ['Draft', 'edits']) {
        it(`${command} ends the edits of ${target}`, async () => {
          const { get } = await give(`${command} ${target}`, ({ get }) =>
            get('edits').store.set('n', 2),
          );
          expect([get('game').store.get('n'), get('edits').store.get('n')]).to.eql([n, n]);
        });
      }
    }

    it('emit fires an event that bubbles', async () => {
      const { before } = await give('emit other start-game', ({ stage }) =>
        record(stage, 'start-game', ({ target, player }) => [target.id, player]),
      );
      expect(before).to.eql([['other', 0]]);
    });

    it("of the game's own arrives at its target", async () => {
      const { before } = await give('--Buy other 3', ({ get }) =>
        record(get('other'), 'command', ({ command, value, player }) => [command, value, player]),
      );
      expect(before).to.eql([['--Buy', 3, 0]]);
    });
  });
}
