import { expect } from 'chai';
import { keyboard, mountStage, mouse } from '../../src/addons/testing/index.js';
import { CLEAR, RED, until } from '../support/scenario.js';
import { handsOn, middleOf, useLargeWindow, violationsIn } from './hands.js';
import { settle } from './support.js';
import { BOX, clip, openTimeline, scene, SLIDE, slide } from './timeline-user.js';

describe('the timeline', function () {
  this.timeout(30_000);
  useLargeWindow();

  it('locks the scene, and changes no byte if nothing is edited', async () => {
    const { editor, session, click, seek, live, pose } = await openTimeline(SLIDE);
    expect(session.edit('Delete', () => expect.fail())).to.equal(false);
    await pose('box', { id: 'other' });
    expect(session.notice).to.contain('cannot be animated');
    await seek(400);
    expect(live('box').bounds.x).to.equal(300);
    await click('Save clips');
    expect(live('box').bounds.x).to.equal(100);
    expect(editor.source).to.equal(SLIDE);
    expect(session.history.nextUndo).to.equal(undefined);
  });

  it('records the rest pose in a new clip, and saves the tracks that move as one step', async () => {
    const source = scene(BOX);
    const { editor, session, node, click, seek, pose, find, fill } = await openTimeline(source);
    session.select([node('box').key]);
    await click('New clip');
    for (const property of ['x', 'y', 'rotation']) find(`box ${property} at 0 ms`);
    await fill('Clip name', 'slide');
    await seek(500);
    await pose('box', { x: '300', y: '100' });
    await click('Add keyframe');
    await pose('box', { x: '400' });
    await keyboard.press('k');
    expect(editor.source).to.equal(source);
    await click('Save clips');
    const saved = slide('at="0"', 'at="500" value="400"');
    expect(editor.source).to.equal(saved);
    editor.undo();
    expect(editor.source).to.equal(source);
    editor.redo();
    expect(editor.source).to.equal(saved);
  });

  it('keys what is posed by a drag in the viewport and in the inspector', async () => {
    const { editor, preview, click, seek, press, live } = await openTimeline(SLIDE);
    const inspector = handsOn(editor, 'hud-editor-inspector');
    await seek(600);
    await mouse.drag(preview.stage.toClient(275, 125), preview.stage.toClient(475, 125));
    await settle(editor);
    const { x } = live('box').bounds;
    expect(x).to.be.closeTo(450, 2);
    expect(inspector.find('X').value).to.equal(String(x));
    await inspector.fill('Opacity', '0.5');
    expect(editor.source).to.equal(SLIDE);
    await click('Add keyframe');
    await press(',');
    expect(inspector.find('X').value).to.equal('300');
    await click('Save clips');
    expect(inspector.find('X').value).to.equal('100');
    expect(editor.source.match(/property="\w+"|at="600" value="[\d.]+"/g)).to.deep.equal([
      ...['property="x"', `at="600" value="${x}"`],
      ...['property="opacity"', 'at="600" value="0.5"'],
    ]);
    expect(editor.source).to.contain(BOX);
  });

  it("moves a widget's whole keyframe, unless Escape calls the drag off", async () => {
    const { session, find, click, seek, pose } = await openTimeline(SLIDE);
    await seek(400);
    await pose('box', { y: '0' });
    await click('Add keyframe');
    const keyed = session.scene.text;
    const [from, end] = [400, 800].map((at) => middleOf(find(`box keyframe at ${at} ms`)));
    const to = { x: (from.x + end.x) / 2, y: from.y };
    await mouse.move(from);
    await mouse.down();
    await mouse.move(to);
    await keyboard.press('Escape');
    await mouse.up();
    expect(session.scene.text).to.equal(keyed);
    await mouse.drag(from, to);
    expect(session.scene.text).to.equal(keyed.replaceAll('at="400"', 'at="600"'));
  });

  it('saves a clip that plays the same in a plain stage', async () => {
    const poses = [
      { x: '300', y: '10%', width: '90', scale: '2 1', rotation: '45', tint: '#808080' },
      { x: '500', 'shader-param': '1 2 3 4', opacity: '0.5', hidden: '' },
    ];
    const names = [...new Set(poses.flatMap(Object.keys))];
    const source = scene('<hud-image id="box" x="100" height="50"></hud-image>');
    const { editor, click, seek, pose, live } = await openTimeline(source);
    await click('New clip');
    for (const [index, changes] of poses.entries()) {
      await seek(400 * (index + 1));
      await pose('box', changes);
      await click('Add keyframe');
      await click('ease-out');
    }
    const read = (box) =>
      names.map((name) => String(box.current(name)).replace(/\d+\.\d+/g, (n) => +(+n).toFixed(3)));
    const seen = [];
    for (const time of [200, 400, 600, 800]) {
      await seek(time);
      seen.push(read(live('box')));
    }
    await click('Save clips');
    const { stage } = await mountStage(editor.source, { attributes: { resolution: '1280x720' } });
    stage.querySelector('hud-clip').play();
    for (const expected of seen) {
      stage.tick(200);
      expect(read(stage.querySelector('#box'))).to.deep.equal(expected);
    }
    expect(seen[0].slice(0, 3)).to.deep.equal(['200', '5%', '45']);
    expect(seen[2].at(-3)).not.to.be.oneOf(['undefined', '1 2 3 4']);
    expect(seen[3].slice(-3)).to.deep.equal(['1 2 3 4', '0.5', 'true']);
  });

  for (const [property, rest, posed, offset] of [
    ['x', '100', '70', '-30'],
    ['x', '100', '50%', 'calc(50% + -100px)'],
    ['scale', '2', '3 1', '1.5 0.5'],
    ['opacity', '0.8', '0.4', '0.5'],
    ['tint', '#ff8000', '#808000', 'rgba(128, 255, 255, 1)'],
    ['pivot', 'center', 'top-left', '-0.5 -0.5'],
  ]) {
    it(`keys ${property} from ${rest} to ${posed} on a relative track as ${offset}`, async () => {
      const box = `<hud-panel id="box" ${property}="${rest}"></hud-panel>`;
      const track = `target="box" property="${property}" relative`;
      const { editor, click, seek, pose } = await openTimeline(
        scene(box, ...clip(track, 'at="0"')),
      );
      for (const time of [300, 100]) {
        await seek(time);
        await pose('box', { [property]: posed });
        await click('Add keyframe');
      }
      await click('Save clips');
      const keys = [100, 300].map((at) => `at="${at}" value="${offset}"`);
      expect(editor.source).to.equal(scene(box, ...clip(track, 'at="0"', ...keys)));
    });
  }

  it('scrubs and plays on the preview, which it leaves at rest', async () => {
    const { editor, preview, find, click, live } = await openTimeline(SLIDE);
    const colorAt = async (x) => {
      const { width, height, data } = await preview.stage.snapshot();
      const start = 4 * (Math.floor((125 * height) / 720) * width + Math.floor((x * width) / 1280));
      return [...data.slice(start, start + 4)];
    };
    const { y } = middleOf(find('Playhead'));
    const above = (name) => ({ x: middleOf(find(name)).x, y });
    await mouse.drag(above('box x at 800 ms'), above('box x at 400 ms'));
    await settle(editor);
    expect([await colorAt(125), await colorAt(325)]).to.deep.equal([CLEAR, RED]);
    await click('Play clip');
    await until(() => find('Play clip').ariaPressed === 'false');
    expect(find('Playhead').ariaValueNow).to.equal('800');
    expect(live('box').bounds.x).to.equal(200);
    await click('Discard');
    expect([await colorAt(125), await colorAt(225)]).to.deep.equal([RED, CLEAR]);
  });

  it('keeps dragged keys sorted, and one that lands on another replaces it', async () => {
    const { editor, session, find, press } = await openTimeline(SLIDE);
    const [start, middle, end] = [0, 400, 800].map((at) => middleOf(find(`box x at ${at} ms`)));
    await mouse.drag(start, { x: (middle.x + end.x) / 2, y: end.y });
    const passed = slide('at="400" value="300"', 'at="600" value="100"', 'at="800" value="200"');
    expect(session.scene.text).to.equal(passed);
    await mouse.drag(end, middle);
    expect(session.scene.text).to.equal(slide('at="400" value="200"', 'at="600" value="100"'));
    await press('Control+z');
    expect(session.scene.text).to.equal(passed);
    await press('Control+z');
    expect([session.scene.text, editor.source]).to.deep.equal([SLIDE, SLIDE]);
  });

  it('chooses, moves and deletes keys by keyboard', async () => {
    const { session, click, press } = await openTimeline(SLIDE);
    await click('box x at 0 ms');
    await press('ArrowLeft', 'ArrowDown', 'Shift+ArrowRight', 'ArrowLeft', 'ArrowDown', 'Delete');
    expect(session.scene.text).to.equal(slide('at="0" value="100"', 'at="490" value="300"'));
    await press('Delete', 'Delete');
    expect(session.scene.text).to.equal(scene(BOX, '<hud-clip id="slide">', '</hud-clip>'));
  });

  it("edits a key's value, time and easing, and refuses bad ones", async () => {
    const { session, click, fill, find, panel } = await openTimeline(SLIDE);
    await click('box x at 0 ms');
    const curve = () => panel.shadowRoot.querySelector('.picture path + path').getAttribute('d');
    expect(curve()).to.contain('L50.0 50.0');
    await click('ease-in');
    expect(curve()).to.contain('L50.0 68.5');
    await fill('Key value', '20');
    await fill('Key time', '500');
    for (const name of ['Key value', 'Key easing']) {
      await fill(name, 'nonsense');
      expect(find(name).ariaInvalid).to.equal('true');
    }
    expect(session.scene.text).to.equal(
      slide('at="400" value="300"', 'at="500" value="20" easing="ease-in"', 'at="800" value="200"'),
    );
  });

  it('adds event keys, and sets, renames and deletes clips', async () => {
    const button = (id) => `<hud-button command="play" commandfor="${id}"></hud-button>`;
    const source = scene(
      button('a'),
      '<hud-clip id="a"></hud-clip>',
      '<hud-clip id="b"></hud-clip>',
    );
    const { editor, click, fill, seek, find, press } = await openTimeline(source);
    await fill('Clip name', 'b');
    expect(find('Clip name').ariaInvalid).to.equal('true');
    await fill('Clip name', 'wave');
    await click('Autoplay');
    find('Loop').focus();
    await press('p');
    await seek(250);
    await click('Add event key');
    await fill('Key event', 'landed');
    find('Clip').focus();
    await press('b');
    await click('Delete clip');
    await click('Save clips');
    expect(editor.source).to.equal(
      scene(
        button('wave'),
        '<hud-clip id="wave" autoplay loop="ping-pong">',
        '  <hud-key at="250" event="landed"></hud-key>',
        '</hud-clip>',
      ),
    );
  });

  it('undoes a keyframe back to its pose, and the pose back to the clip', async () => {
    const { session, click, seek, pose, press, live, node } = await openTimeline(SLIDE);
    await seek(200);
    await pose('box', { x: '7' });
    expect(session.shownAttribute(node('box'), 'x')).to.equal('7');
    await click('Add keyframe');
    await press('Control+z');
    expect([session.scene.text, live('box').bounds.x]).to.deep.equal([SLIDE, 7]);
    await press('Control+z');
    expect(live('box').bounds.x).to.equal(200);
  });

  it('never drops work in silence', async () => {
    const { editor, session, click, press, pose } = await openTimeline(SLIDE);
    const edited = slide('at="0" value="100"', 'at="400" value="300"');
    await click('box x at 800 ms');
    await press('Delete');
    await click('Discard');
    expect(editor.source).to.equal(SLIDE);
    editor.redo();
    expect(editor.source).to.equal(edited);

    await click('Open the timeline');
    await click('box x at 400 ms');
    await press('Delete');
    await pose('box', { y: '5' });
    await click('Save clips');
    expect(session.mode).to.equal('timeline');
    session.setMode('play');
    expect(editor.source).to.equal(slide('at="0" value="100"'));
    expect(session.notice).to.contain('was not kept');
  });

  it("animates a bound widget in a list's rows, by a clip inside the template", async () => {
    const source = scene(
      `<hud-repeat items='[{"x": 1}, {"x": 2}]'><template>`,
      '  <hud-panel><hud-label id="name" bind-x="Item:x">A</hud-label></hud-panel>',
      '</template></hud-repeat>',
    );
    const { editor, session, preview, node, click, seek, pose } = await openTimeline(source);
    const places = () => preview.copiesOf(node('name').key).map((label) => label.current('x'));
    session.select([node('name').key]);
    await click('New clip');
    await seek(100);
    await pose('name', { x: '41' });
    await click('Add keyframe');
    await until(() => places().join() === '41,41');
    await seek(50);
    expect(places()[0]).to.equal(21);
    await click('Save clips');
    expect(places()).to.deep.equal([1, 2]);
    expect(editor.source).to.match(/<template>[^]*<hud-track target="name"[^]*<\/template>/);
  });

  it('zooms, and passes axe', async () => {
    const { find, click, panel } = await openTimeline(SLIDE);
    const gap = () => middleOf(find('box x at 400 ms')).x - middleOf(find('box x at 0 ms')).x;
    const fitted = gap();
    await click('Zoom the timeline in');
    expect(gap()).to.be.closeTo(fitted * 1.5, 1);
    await click('Fit the clip');
    expect(gap()).to.be.closeTo(fitted, 1);
    await click('box x at 400 ms');
    expect(await violationsIn(panel)).to.deep.equal([]);
  });
});
