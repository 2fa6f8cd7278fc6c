import { expect } from 'chai';
import { until } from '../support/scenario.js';
import { isInSight, shownIn, useLargeWindow } from './hands.js';
import { BOX, clip, openTimeline, scene, SLIDE } from './timeline-user.js';

const TWIN = '<hud-panel id="twin" x="500" width="50" height="50"></hud-panel>';
const shared = (track, ...keys) =>
  scene(BOX, TWIN, ...clip(`target="box twin" property="x"${track}`, ...keys));
const KEYS = ['at="0" value="0"', 'at="400" value="400"'];

describe("the timeline's tracks", function () {
  this.timeout(60_000);
  useLargeWindow();

  it('shows a staggered track, and keys a later widget by its own time', async () => {
    const timeline = await openTimeline(shared(' stagger="100"', ...KEYS));
    const { session, panel, seek, pose, click, find, live } = timeline;
    expect(panel.shadowRoot.textContent).to.contain('500 ms long').and.contain('100 ms apart');
    await seek(300);
    expect([live('box').bounds.x, live('twin').bounds.x]).to.eql([300, 200]);
    await pose('twin', { x: '50' });
    await click('Add keyframe');
    expect(session.scene.text).to.equal(
      shared(' stagger="100"', KEYS[0], 'at="200" value="50"', KEYS[1]),
    );
    expect([live('box').bounds.x, live('twin').bounds.x]).to.eql([225, 50]);
    expect(find('Key time').value).to.equal('200');
  });

  it('gives a track more targets and a stagger', async () => {
    const source = scene(BOX, TWIN, ...clip('target="box" property="x"', ...KEYS));
    const { session, click, fill, seek, live } = await openTimeline(source);
    await click('box x at 400 ms');
    await fill('Track target', 'box twin');
    await fill('Track stagger', '100');
    expect(session.scene.text).to.equal(shared(' stagger="100"', ...KEYS));
    await seek(300);
    expect([live('box').bounds.x, live('twin').bounds.x]).to.eql([300, 200]);
  });

  it("shows a key's fields, its track's and a refusal with no scrolling", async () => {
    const { panel, click, fill, find } = await openTimeline(shared('', ...KEYS));
    await click('box twin x at 400 ms');
    const names = ['Key time', 'hold', 'Track target', 'Track stagger', 'Track relative'];
    expect(names.filter((name) => !isInSight(find(name)))).to.eql([]);
    await fill('Track stagger', '-5');
    expect(shownIn(panel, '[role=alert]').map(isInSight)).to.eql([true]);
  });

  it("keeps a track's name whole beside its notes", async () => {
    const source = shared(' stagger="1000" relative', ...KEYS).replace('"x"', '"translate-x"');
    const { panel } = await openTimeline(source);
    const [name] = shownIn(panel, '.track .name span');
    expect(name.scrollWidth).to.equal(name.clientWidth);
  });

  it('suggests each widget as the target, and as one more', async () => {
    const source = scene(BOX, TWIN, ...clip('target="box" property="x"', ...KEYS));
    const { click, find } = await openTimeline(source);
    await click('box x at 400 ms');
    await click('Track target');
    const suggestions = [...(find('Track target').list?.options ?? [])].map(({ value }) => value);
    expect(suggestions).to.have.members(['box', 'twin', 'box twin']);
  });

  it('makes a track relative and back, and its motion stays as it is', async () => {
    const track = (relative, ...values) =>
      scene(
        BOX,
        ...clip(
          `target="box" property="x"${relative}`,
          'at="0"',
          ...values.map((value, index) => `at="${400 * (index + 1)}" value="${value}"`),
        ),
      );
    const { session, click, seek, live } = await openTimeline(track('', 300, 40));
    await click('box x at 400 ms');
    await seek(600);
    await click('Track relative');
    expect([session.scene.text, live('box').bounds.x]).to.eql([track(' relative', 200, -60), 170]);
    await click('Track relative');
    expect([session.scene.text, live('box').bounds.x]).to.eql([track('', 300, 40), 170]);
  });

  it('says why a track that steps cannot be relative', async () => {
    const source = scene(BOX, ...clip('target="box" property="look"', 'at="0" value="window"'));
    const { session, click, find, live } = await openTimeline(source);
    await click('box look at 0 ms');
    await click('Track relative');
    expect(session.notice).to.contain('does not blend');
    expect([session.scene.text, find('Track relative').checked]).to.eql([source, false]);
    expect(live('box').look).to.equal('window');
  });

  it('refuses two poses for one shared key, and keeps both', async () => {
    const { session, seek, pose, click, live } = await openTimeline(shared('', ...KEYS));
    await seek(400);
    await pose('box', { x: '10' });
    await pose('twin', { x: '20' });
    await click('Add keyframe');
    expect(session.notice).to.contain('"box" and "twin" share a track');
    expect([live('box').bounds.x, live('twin').bounds.x]).to.eql([10, 20]);
    await pose('twin', { x: '10' });
    await click('Add keyframe');
    expect(session.scene.text).to.equal(shared('', KEYS[0], 'at="400" value="10"'));
  });

  it('holds a track as its last key is written, so each widget keeps its rest pose', async () => {
    const { session, seek, click, live } = await openTimeline(shared('', KEYS[0], 'at="400"'));
    for (const time of [400, 600]) {
      await seek(time);
      await click('Add keyframe');
    }
    expect(session.scene.text).to.equal(shared('', KEYS[0], 'at="400"', 'at="600"'));
    expect([live('box').bounds.x, live('twin').bounds.x]).to.eql([100, 500]);
  });

  it("chooses only the keys that it has made, and not another widget's at that time", async () => {
    const source = scene(BOX, TWIN, ...clip('target="box" property="x"', ...KEYS));
    const { session, seek, pose, click } = await openTimeline(source);
    await seek(400);
    await pose('twin', { y: '9' });
    await click('Add keyframe');
    await click('ease-in');
    expect(session.scene.text.match(/value="\d+" easing/g)).to.eql(['value="9" easing']);
  });

  it('tells clips apart by what they animate, and opens on that of the selection', async () => {
    const clips = ['box', 'twin'].flatMap((id) => clip(`target="${id}" property="x"`, ...KEYS));
    const source = scene(BOX, TWIN, ...clips).replaceAll(' id="slide"', '');
    const { session, node, find, click } = await openTimeline(source);
    const labels = [...find('Clip').options].map(({ label }) => label);
    expect(labels).to.eql(['(clip of box)', '(clip of twin)']);
    await click('Discard');
    session.select([node('twin').key]);
    await click('Open the timeline');
    expect(find('Clip').value).to.equal('(clip of twin)');
  });

  it("shows and keys a clip on the rows that enter by it, and not on the clip's parent", async () => {
    const rows = `<hud-repeat items="[1, 2]"><template>
    <hud-panel id="row" enter="slide-in 300"></hud-panel>
  </template></hud-repeat>`;
    const entering = (...keys) =>
      scene(rows, ...clip('property="x"', ...keys)).replace('id="slide"', 'id="slide-in"');
    const { editor, preview, node, seek, pose, click, find } = await openTimeline(
      entering(...KEYS),
    );
    const places = () =>
      [preview.scene, ...preview.copiesOf(node('row').key)].map((each) => each.current('x'));
    await seek(100);
    expect(places()).to.eql([0, 100, 100]);
    await pose('row', { x: '7' });
    await click('Add keyframe');
    find('row x at 100 ms');
    await click('Play clip');
    await until(() => find('Play clip').ariaPressed === 'false');
    expect([places(), preview.stage.querySelectorAll('hud-clip').length]).to.eql([
      [0, 400, 400],
      1,
    ]);
    await click('Save clips');
    expect(places()).to.eql([0, 0, 0]);
    expect(editor.source).to.equal(entering(KEYS[0], 'at="100" value="7"', KEYS[1]));
  });

  for (const loop of ['repeat', 'ping-pong']) {
    it(`plays on past the end with ${loop}, and pauses where it is`, async () => {
      const source = SLIDE.replace('id="slide"', `id="slide" loop="${loop}"`);
      const { editor, preview, click, find, live, seek, press } = await openTimeline(source);
      const playhead = () => Number(find('Playhead').ariaValueNow);
      await seek(800);
      expect(live('box').bounds.x).to.equal(200);
      await seek(790);
      await click('Play clip');
      await until(() => playhead() > 0 && playhead() < 790);
      expect(find('Play clip').ariaPressed).to.equal('true');
      await press('l');
      const time = playhead();
      const x = time < 400 ? 100 + time / 2 : 400 - time / 4;
      expect(live('box').current('x')).to.be.closeTo(x, 0.01);
      expect([find('Play clip').ariaPressed, live('slide').playing]).to.eql(['false', false]);
      await click('Save clips');
      await preview.stage.settled;
      expect([live('box').bounds.x, editor.source]).to.eql([100, source]);
    });
  }
});
