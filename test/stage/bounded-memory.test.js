// A game runs for hours, on names that come from its data. Nothing may remember them all.
import { expect } from 'chai';
import { mountStage } from '../../src/addons/testing/index.js';
import { NativeEchoes } from '../../src/browser/input/native-events.js';
import { wasMeasured, webPlatform } from '../../src/browser/text/web-platform.js';
import { fileUrl } from '../data/support/files.js';
import { inline, mountStrings } from '../i18n/support.js';
import { cleanUpAfterEach } from '../support/scenario.js';

const ADDERS = [
  [Map.prototype, 'set'],
  [Set.prototype, 'add'],
];

/** Calls `use` with each number below `count`, and fails if any Map or Set has kept an entry for most. */
async function expectForgetting(count, isOurs, use) {
  const holders = new WeakSet();
  const watched = [];
  const restorers = ADDERS.map(([prototype, name]) => {
    const original = prototype[name];
    prototype[name] = function (key, value) {
      if (isOurs(key) && !holders.has(this)) {
        holders.add(this);
        watched.push(this);
      }
      return original.call(this, key, value);
    };
    return () => (prototype[name] = original);
  });
  try {
    for (let index = 0; index < count; index++) await use(index);
  } finally {
    for (const restore of restorers) restore();
  }
  const kept = watched.map((holder) => [...holder.keys()].filter(isOurs).length);
  expect(kept).not.to.be.empty;
  expect(Math.max(...kept)).to.be.below(count * 0.6);
}

const naming = (word) => (key) => typeof key === 'string' && key.includes(word);

describe('what is remembered has a bound:', () => {
  cleanUpAfterEach();

  it('touches that have ended', async () => {
    const FIRST_ID = 7_000_000;
    const listening = new AbortController();
    const echoes = new NativeEchoes();
    echoes.listen(listening.signal);
    const isTouch = (key) => typeof key === 'number' && key >= FIRST_ID;
    await expectForgetting(20, isTouch, (index) => {
      const touch = { identifier: FIRST_ID + index, clientX: 0, clientY: 0 };
      echoes.pressed({ ...touch, pointerType: 'touch' }, true, false);
      for (const type of ['touchstart', index % 3 ? 'touchend' : 'touchcancel']) {
        const event = Object.assign(new Event(type, { cancelable: true }), {
          changedTouches: [touch],
        });
        dispatchEvent(event);
        expect(event.defaultPrevented, type).to.equal(true);
      }
    }).finally(() => listening.abort());
  });

  it('font families, each of which still counts as measured', async () => {
    await expectForgetting(
      500,
      (key) => typeof key === 'string' && /^face\d+$/.test(key),
      (index) => {
        webPlatform.measureText('a', `10px face${index}`, 0);
      },
    );
    expect(['face0', 'face499'].map(wasMeasured)).to.eql([true, true]);
  });

  it('prefabs that have been copied', async () => {
    const { stage, get } = await mountStage('<hud-scene id="scene"></hud-scene>');
    await expectForgetting(150, naming('#prefab-'), async (index) => {
      get('scene').innerHTML = `<template id="prefab-${index}"><hud-panel></hud-panel></template>
        <hud-instance template="prefab-${index}"></hud-instance>`;
      await stage.settled;
    });
  });

  it('messages that were missing', async () => {
    const { t } = await mountStrings(inline({ play: 'Play' }));
    await expectForgetting(
      1000,
      (key) => /^absent\d+$/.test(typeof key === 'string' && key),
      (index) => t(`absent${index}`),
    );
  });

  it('files of strings', async () => {
    const { stage, strings, t } = await mountStrings('locale="en"');
    await expectForgetting(60, naming('blob:'), async (index) => {
      strings.src = fileUrl(JSON.stringify({ level: `Level ${index}` }));
      await stage.settled;
      expect(t('level')).to.equal(`Level ${index}`);
    });
  });

  it('the plural rules of locales', async () => {
    const { stage, strings, t } = await mountStrings(inline({ apple_other: 'apples' }));
    await expectForgetting(40, naming(' cardinal'), async (index) => {
      strings.locale = `en-${100 + index}`;
      await stage.settled;
      expect(t('apple', { count: 2 })).to.equal('apples');
    });
  });
});
