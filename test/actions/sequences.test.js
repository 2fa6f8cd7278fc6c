import { expect } from 'chai';
import { centerOf, mountScene, mouse } from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, listen, nextFrame, record, until } from '../support/scenario.js';
import { clip, mountSteps, say, step } from './support.js';

describe('a sequence', () => {
  cleanUpAfterEach();

  it("delays on the stage's clock, and reads each condition when its time comes", async () => {
    const { go, tick, game } = await mountSteps(
      say('a') +
        say('b', 'delay="100" if="Game:ok"') +
        step('delay="50"') +
        say('c') +
        say('d', 'if="!Game:ok"'),
    );
    expect([go(), tick(99)]).to.eql(['a', '']);
    game.set('ok', true);
    expect([tick(1), tick(49), tick(1), tick(1000)]).to.eql(['b', '', 'c', '']);
  });

  for (const frames of [1, 7, 60, 144]) {
    it(`interleaves with another by time, in ${frames} frames as in any number`, async () => {
      const other = `<hud-on event="click">${say('x', 'delay="150"')}${say('y', 'delay="850"')}</hud-on>`;
      const { go, stage, said } = await mountSteps(
        say('a', 'delay="100"') + say('b', 'delay="100"') + say('late', 'delay="801"'),
        { beside: other },
      );
      go();
      for (let frame = 0; frame < frames; frame++) stage.tick(1000 / frames);
      expect(said()).to.equal('a x b y');
    });
  }

  it('starts a delayed clip on time, and goes on at the moment at which it ends', async () => {
    const { go, tick, get } = await mountSteps(
      step('command="play" target="c" delay="90" wait') + say('a') + say('b', 'delay="10"'),
      { beside: clip('c', 200) },
    );
    expect([go(), tick(100), get('c').currentTime]).to.eql(['', '', 10]);
    expect([tick(189), tick(10), tick(1)]).to.eql(['', 'a', 'b']);
  });

  it('goes on when the clip that it waits for is stopped', async () => {
    const { go, get, said, stage } = await mountSteps(
      step('command="play" target="c" wait') + say('a'),
      { beside: clip('c', 200) },
    );
    go();
    get('c').stop();
    await stage.settled;
    expect(said()).to.equal('a');
  });

  it('waits for a dialog until it has closed', async () => {
    const { go, tick, get } = await mountSteps(
      step('command="show" target="ask" wait') + say('a'),
      {
        after: '<hud-scene id="ask" hidden modal exit="fade 100"></hud-scene>',
      },
    );
    expect([go(), tick(5000)]).to.eql(['', '']);
    get('ask').close();
    expect([tick(99), tick(1)]).to.eql(['', 'a']);
  });

  it("waits for a widget's exit", async () => {
    const { go, tick, said, stage, get } = await mountSteps(
      step('command="close" target="p" wait') + say('a'),
      {
        beside: '<hud-panel id="p" exit="fade 100"></hud-panel>',
      },
    );
    go();
    await stage.settled;
    expect([tick(99), get('p').hidden]).to.eql(['', false]);
    stage.tick(1);
    await stage.settled;
    expect([said(), get('p').hidden]).to.eql(['a', true]);
  });

  it("waits for the game's own command, and ends if that fails", async () => {
    const { go, get, said, stage, errors } = await mountSteps(say('save', 'wait') + say('done'));
    let saving = Promise.withResolvers();
    listen(
      get('log'),
      'command',
      (event) => event.command === '--save' && event.waitUntil(saving.promise),
    );
    expect(go()).to.equal('save');
    saving.resolve();
    await nextFrame();
    expect(said()).to.equal('done');
    saving = Promise.withResolvers();
    go();
    saving.reject(new Error('disk full'));
    await nextFrame();
    await stage.settled;
    expect([said(), errors.map(({ code, cause }) => [code, cause.message])]).to.eql([
      '',
      [['callback-failed', 'disk full']],
    ]);
  });

  it('waits for a dialog, and not for the clip that it enters with', async () => {
    const { go, tick, get } = await mountSteps(step('command="show" target="d" wait') + say('a'), {
      after: `<hud-scene id="d" hidden enter="in">${clip('in', 100)}</hud-scene>`,
    });
    expect([go(), tick(200), tick(200)]).to.eql(['', '', '']);
    get('d').close();
    expect(tick(0)).to.equal('a');
  });

  it("waits for the game's own command, though its target closes", async () => {
    const { go, tick, get } = await mountSteps(step('command="--go" target="d" wait') + say('a'), {
      after: '<hud-scene id="d"></hud-scene>',
    });
    get('d').addEventListener('command', (event) => event.waitUntil(new Promise(() => undefined)));
    go();
    get('d').close();
    expect(tick(100)).to.equal('');
  });

  it('turns a widget round when it toggles it in the middle of its exit', async () => {
    const { go, tick, get } = await mountSteps(step('command="toggle" target="map"'), {
      beside: '<hud-panel id="map" exit="fade 200"></hud-panel>',
    });
    for (const time of [100, 1000]) [go(), tick(time)];
    expect([get('map').hidden, get('map').current('opacity')]).to.eql([false, 1]);
  });

  it('does not wait for what takes no time', async () => {
    const { go } = await mountSteps(
      say('a', 'wait') + step('command="disable" target="log" wait') + say('b'),
    );
    expect(go()).to.equal('a b');
  });

  it('starts again when it is triggered again', async () => {
    const { go, tick } = await mountSteps(say('show') + say('hide', 'delay="100"'));
    expect([go(), tick(60), go(), tick(60), tick(40), tick(500)]).to.eql([
      'show',
      '',
      'show',
      '',
      'hide',
      '',
    ]);
  });

  it('ignores triggers until it has ended, if it is told to', async () => {
    const { go, tick } = await mountSteps(say('a') + say('b', 'delay="100"'), {
      on: 'retrigger="ignore"',
    });
    expect([go(), tick(60), go(), tick(40), go()]).to.eql(['a', '', '', 'b', 'a']);
  });

  const ENDINGS = {
    'its scene closes': (get) => get('scene').close(),
    'its scene begins its exit': (get) =>
      Object.assign(get('scene'), { exit: 'fade 5000' }).close(),
    'its scene is hidden and shown again': (get) => (
      (get('scene').hidden = true),
      get('scene').show()
    ),
    'its tag is removed': (get) => get('on').remove(),
  };
  for (const [cause, end] of Object.entries(ENDINGS)) {
    it(`ends when ${cause}`, async () => {
      const { go, tick, get } = await mountSteps(say('a', 'delay="100"'));
      go();
      end(get);
      expect(tick(1000)).to.equal('');
    });
  }

  it('outlives a closing that it caused, or that it answers', async () => {
    const { go, tick } = await mountSteps(
      step('command="close" wait') + say('gone') + say('after', 'delay="50"'),
      {
        beside: `<hud-on event="hud-before-close">${say('before', 'delay="10"')}</hud-on><hud-on event="hud-close">${say('closed', 'delay="20"')}</hud-on>`,
      },
    );
    expect([go(), tick(50)]).to.eql(['gone', 'before closed after']);
  });

  it('goes on while its scene is set aside', async () => {
    const { go, tick, get } = await mountSteps(say('a', 'delay="100"'), {
      after: '<hud-scene id="next" hidden></hud-scene>',
    });
    go();
    get('next').push();
    expect(tick(100)).to.equal('a');
  });

  it('asks for frames only until it has ended', async () => {
    const { stage, get } = await mountScene(
      `<hud-button id="go"><hud-on event="click">${step('command="hide" delay="30"')}</hud-on></hud-button>`,
      { attributes: { clock: 'auto' } },
    );
    get('go').click();
    await until(() => get('go').hidden);
    await stage.settled;
    const { stats } = stage;
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    expect(stage.stats).to.equal(stats);
  });

  it('hears only the phases that it names', async () => {
    const { get } = await mountScene(`<hud-panel id="p" width="80" height="80">
      <hud-on event="hud-pointer" phase="enter exit">${step('command="--hover"')}</hud-on></hud-panel>`);
    const heard = record(get('p'), 'command');
    await mouse.click(centerOf(get('p')));
    await mouse.move({ x: 300, y: 200 });
    expect(heard.length).to.equal(2);
  });
});

describe('a sequence that triggers itself', () => {
  cleanUpAfterEach();
  const again = step('command="emit" value="click"');
  const codes = (errors) => errors.map(({ code }) => code);

  it('is stopped with one error, and others still run', async () => {
    const { go, stage, errors } = await mountSteps(say('a') + again + again + say('never'), {
      beside: `<hud-on event="click">${step('command="emit" target="go" value="click"')}</hud-on>`,
    });
    const words = go().split(' ');
    await stage.settled;
    expect(new Set(codes(errors))).to.eql(new Set(['endless-sequence']));
    expect(words.length).to.be.within(16, 32);
    expect(words).not.to.include('never');
  });

  it('is stopped when only promises lie between its rounds', async () => {
    const { go, get, stage, errors } = await mountSteps(say('a', 'wait') + again);
    listen(get('log'), 'command', (event) => event.waitUntil(Promise.resolve()));
    go();
    await nextFrame();
    await stage.settled;
    expect(codes(errors)).to.eql(['endless-sequence']);
  });

  it("is stopped when it is only a button's command", async () => {
    const { get, stage, errors } = await mountScene(
      '<hud-button id="b" command="emit" value="click"></hud-button>',
    );
    get('b').click();
    await stage.settled;
    expect(codes(errors)).to.eql(['endless-sequence']);
  });

  it('is a timer if it has a delay, and keeps its beat', async () => {
    const { go, tick, errors } = await mountSteps(say('t', 'delay="10"') + again);
    go();
    const beats = [tick(15), tick(15), tick(1970)].map((words) => words.split(' ').length);
    expect([beats, errors]).to.eql([[1, 2, 197], []]);
  });

  it('is no loop when the game triggers it a thousand times at once', async () => {
    const { get, said, stage, errors } = await mountSteps(say('a'));
    for (let count = 0; count < 1000; count++) get('go').click();
    await stage.settled;
    expect([said().split(' ').length, errors]).to.eql([1000, []]);
  });
});
