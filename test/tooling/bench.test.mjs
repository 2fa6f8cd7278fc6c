import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { findCases, findPeers } from '../../bench/lib/catalogue.mjs';
import { pictureFault, squaresOf } from '../../bench/lib/picture.js';
import { sharesOf } from '../../bench/lib/profile.mjs';
import { Results } from '../../bench/lib/results.mjs';
import { formatTargets } from '../../bench/lib/table.mjs';

describe("the benchmark's verdicts", () => {
  const results = new Results();
  for (const [caseName, peer, kind, times] of [
    ['small', 'hudlit', 'Hudlit', [100, 9, 10]],
    ['small', 'slow', 'canvas', [50]],
    ['small', 'fast', 'canvas', [10, 30]],
    ['small', 'floor', 'floor', [1]],
    ['large', 'hudlit', 'Hudlit', [130]],
  ]) {
    for (const main of times) results.add(caseName, peer, { kind, figures: { main } });
  }
  const judge = (caseName, target) => results.judge(caseName, { figure: 'main', ...target });

  it('hold the median to a plain limit', () => {
    assert.deepEqual(judge('small', { limit: 10 }), {
      subject: 'hudlit',
      values: [10],
      verdict: 'met',
    });
  });

  it('compare with the best peer of a kind, which the floor is not', () => {
    const target = { limit: 0.4, peers: 'canvas' };
    assert.deepEqual(judge('small', target), {
      subject: 'hudlit',
      values: [0.5],
      verdict: 'missed',
    });
  });

  it('compare with another case', () => {
    const target = { limit: 12, case: 'small' };
    assert.deepEqual(judge('large', target), {
      subject: 'hudlit',
      values: [13],
      verdict: 'missed',
    });
  });

  it('do not call a target met when its peer did not run', () => {
    assert.deepEqual(judge('large', { limit: 1, peers: 'canvas' }), { verdict: 'not measured' });
  });

  it('do not call a target met when its figure is missing', () => {
    assert.deepEqual(judge('small', { figure: 'update', limit: 1 }), { verdict: 'not measured' });
  });

  it('want one renderer to be ahead on both figures', () => {
    const race = new Results();
    const target = { figure: ['main', 'all'], of: ['a', 'b', 'c'], limit: 1, peers: 'pixi' };
    race.add('race', 'pixi', { figures: { main: 10, all: 10 } });
    race.add('race', 'a', { figures: { main: 5, all: 30 } });
    race.add('race', 'b', { figures: { main: 20, all: 5 } });
    assert.deepEqual(race.judge('race', target), {
      subject: 'b',
      values: [2, 0.5],
      verdict: 'missed',
    });
    race.add('race', 'c', { figures: { main: 9, all: 8 } });
    assert.deepEqual(race.judge('race', target), {
      subject: 'c',
      values: [0.9, 0.8],
      verdict: 'met',
    });
  });
});

describe("the benchmark's catalogue", () => {
  it('gives every target a row, on a figure that is measured', async () => {
    const cases = await findCases();
    const rows = formatTargets(cases, new Results()).split('\n').slice(2);
    assert.equal(rows.length, cases.flatMap(({ targets }) => targets).length);
    for (const { name, figures, targets } of cases) {
      for (const figure of targets.flatMap((target) => target.figure)) {
        assert.ok(figures.includes(figure), `${name} does not measure ${figure}`);
      }
    }
  });

  it('runs Hudlit first, so that its picture is there to compare with', () => {
    assert.equal(findPeers(['pixi', 'dom', 'hudlit'])[0].name, 'hudlit');
  });

  it("records no registry's address", () => {
    const lock = readFileSync(new URL('../../bench/package-lock.json', import.meta.url), 'utf8');
    assert.doesNotMatch(lock, /"resolved"/);
  });
});

describe("the benchmark's check of pictures", () => {
  /** A grey square on a wide black screen. */
  function picture({ left = 24, level = 200, hasChanged = true } = {}) {
    const [width, height] = [1200, 120];
    const data = new Uint8ClampedArray(4 * width * height);
    for (let y = 24; y < 72; y++)
      data.fill(level, 4 * (y * width + left), 4 * (y * width + left + 48));
    return { squares: squaresOf({ data, width, height }), hasChanged };
  }

  it('lets a pixel of offset and a shade of colour pass', () => {
    assert.equal(pictureFault(picture({ left: 25 }), picture()), undefined);
    assert.equal(pictureFault(picture({ level: 190 }), picture()), undefined);
  });

  it('refuses another place or colour, however empty the rest of the screen', () => {
    assert.match(pictureFault(picture({ left: 30 }), picture()), /differs/);
    assert.match(pictureFault(picture({ level: 150 }), picture()), /differs/);
  });

  it("refuses a blank screen, even Hudlit's own", () => {
    assert.match(pictureFault(picture({ level: 0 })), /blank/);
  });

  it('refuses a picture that stood still', () => {
    assert.match(pictureFault(picture({ hasChanged: false }), picture()), /did not change/);
  });
});

describe("the benchmark's reading of a profile", () => {
  const profileWith = (drawName) => ({
    nodes: [
      ['(root)', '', 0, [1, 2, 3]],
      ['(idle)', '', 900],
      ['(garbage collector)', '', 5],
      ['frame', '/hudlit.js', 15, [4]],
      [drawName, '/hudlit.js', 4, [5]],
      ['t', '/hudlit.js', 6, [6]],
      ['fillText', '', 70],
    ].map(([functionName, url, hitCount, children], id) => ({
      id,
      callFrame: { functionName, url },
      hitCount,
      children,
    })),
  });

  it("splits our own script into update and commands, without the browser's functions", () => {
    const shares = sharesOf(profileWith('draw'), '/hudlit.js');
    assert.deepEqual(shares, { own: 0.3, update: 0.2, commands: 0.1 });
  });

  it('gives no figure for commands when it finds none', () => {
    assert.equal(sharesOf(profileWith('renamed'), '/hudlit.js').commands, NaN);
  });
});
