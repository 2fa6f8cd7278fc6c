import { expect } from 'chai';
import { connectPad, mountStage } from '../../src/addons/testing/index.js';
import { BUTTON, cleanUp } from './support.js';

const row = (caption, control) => `
  <hud-stack direction="row" align-items="center">
    <hud-label grow="1">${caption}</hud-label>${control}
  </hud-stack>`;

const EXTRAS = Array.from({ length: 8 }, (_, at) =>
  row(
    `Hint ${at}`,
    `<hud-toggle aria-label="Hint ${at}" bind-checked="Draft:hints.${at}"></hud-toggle>`,
  ),
).join('');

const SAVED = {
  volume: 0.5,
  subtitles: false,
  quality: 'low',
  fps: 30,
  difficulty: 'normal',
  seats: 4,
  hints: Array(8).fill(false),
};

const SCREEN = `
  <hud-store name="Settings" data='${JSON.stringify(SAVED)}'></hud-store>
  <hud-input-map data='{"jump": ["Space", "button:0"]}'></hud-input-map>
  <hud-scene id="settings">
    <hud-store id="draft" name="Draft" buffer="Settings"></hud-store>
    <hud-tabs id="tabs" aria-label="Settings" x="20" width="600" height="300">
      <hud-label slot="start" markup="<Prompt:tab-previous>"></hud-label>
      <hud-label slot="end" markup="<Prompt:tab-next>"></hud-label>
      <hud-tab text="Audio">
        <hud-stack width="100%" gap="12">
          ${row('Volume', '<hud-slider aria-label="Volume" max="1" step="0.1" bind-value="Draft:volume"></hud-slider>')}
          <hud-toggle bind-checked="Draft:subtitles">Subtitles</hud-toggle>
        </hud-stack>
      </hud-tab>
      <hud-tab text="Video">
        <hud-stack width="100%" gap="12">
          ${row('Quality', `<hud-select aria-label="Quality" bind-value="Draft:quality" items='["low", "high", "ultra"]'></hud-select>`)}
          ${row('Frame rate', `<hud-select aria-label="Frame rate" variant="stepper" bind-value="Draft:fps" items="[30, 60]"></hud-select>`)}
        </hud-stack>
      </hud-tab>
      <hud-tab text="Online" disabled></hud-tab>
      <hud-tab text="Game">
        <hud-stack width="100%" gap="12">
          <hud-toggle-group aria-label="Difficulty" bind-value="Draft:difficulty">
            <hud-stack direction="row" gap="12">
              <hud-toggle value="normal">Normal</hud-toggle>
              <hud-toggle value="hard">Hard</hud-toggle>
            </hud-stack>
          </hud-toggle-group>
          ${row('Seats', '<hud-text-input aria-label="Seats" type="number" bind-value="Draft:seats"></hud-text-input>')}
        </hud-stack>
      </hud-tab>
      <hud-tab text="Controls">
        <hud-key-binder id="jump" action="jump" device="gamepad" aria-label="Jump"></hud-key-binder>
      </hud-tab>
      <hud-tab text="Hints">
        <hud-scroll-view id="hints" width="100%" height="100%">
          <hud-stack width="100%" gap="12">${EXTRAS}</hud-stack>
        </hud-scroll-view>
      </hud-tab>
    </hud-tabs>
    <hud-button x="20" y="320" command="commit" commandfor="draft">Apply</hud-button>
    <hud-on action="cancel"><hud-do command="close"></hud-do></hud-on>
  </hud-scene>`;

describe('a whole settings screen', () => {
  afterEach(cleanUp);

  it('works by pad alone, starting from no focus', async () => {
    const { stage, get, errors } = await mountStage(SCREEN, { width: 640, height: 380 });
    const pad = connectPad();
    stage.tick(16);
    /** Taps buttons, and gives the name of what then has focus. */
    const tap = async (buttons) => {
      for (const name of buttons.split(' ')) {
        pad.tap(BUTTON[name], stage);
        await stage.settled;
      }
      const widget = stage.focusOf(0);
      return widget && (widget.ariaLabel ?? widget.text ?? widget.textContent);
    };

    expect(await tap('rb')).to.equal(null);
    expect(get('tabs').value).to.equal('Video');
    expect(await tap('down')).to.equal('Video');
    expect(await tap('left')).to.equal('Audio');
    expect(await tap('down right right')).to.equal('Volume');
    expect(await tap('down a')).to.equal('Subtitles');
    expect(await tap('rb a down down a')).to.equal('Quality');
    // An open dropdown keeps the shoulder buttons, and cancel closes only that.
    expect(await tap('a up rb b')).to.equal('Quality');
    expect(await tap('down right')).to.equal('Frame rate');
    expect(await tap('rb right a')).to.equal('Hard');
    expect(await tap('down right')).to.equal('Seats');
    expect(await tap('rb a rt')).to.contain('Jump');
    expect(await tap(`rb ${'down '.repeat(7)}a`)).to.equal('Hint 7');
    const { scrollY } = get('hints');
    expect(scrollY).to.be.above(0);
    expect(await tap('rb')).to.equal('Subtitles');
    expect(await tap('lb')).to.equal('Hint 7');
    expect([get('hints').scrollY, Math.round(get('hints').scrollTop - scrollY)]).to.eql([
      scrollY,
      0,
    ]);

    const settings = get('settings').stores.get('Settings');
    expect(settings.get('')).to.eql(SAVED);
    expect(await tap('down a')).to.equal('Apply');
    expect(settings.get('')).to.eql({
      volume: 0.7,
      subtitles: true,
      quality: 'ultra',
      fps: 60,
      difficulty: 'hard',
      seats: 5,
      hints: SAVED.hints.with(7, true),
    });
    expect(await tap('b')).to.equal(null);
    expect(get('settings').hidden).to.equal(true);
    pad.down(BUTTON.rt);
    stage.tick(16);
    expect(stage.input.value('jump')).to.equal(1);
    expect(errors).to.eql([]);
  });
});
