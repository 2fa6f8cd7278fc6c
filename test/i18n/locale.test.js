import { expect } from 'chai';
import { mountStage } from '../../src/addons/testing/index.js';
import { fileUrl } from '../data/support/files.js';
import { click, codes, hear, shown } from '../data/support/scene.js';
import { cleanUpAfterEach } from '../support/scenario.js';
import { FIXTURES, inline, mountStrings } from './support.js';

const SRC = `src="${FIXTURES}/{locale}.json"`;
const MENU = `
  <hud-stack direction="row" width="400">
    <hud-label id="play" width="100" markup="<Strings:menu.play>"></hud-label>
    <hud-label id="quit" width="100" bind-text="Strings:menu.quit"></hud-label>
  </hud-stack>`;

describe('<hud-strings>', () => {
  cleanUpAfterEach();

  it('switches live, keeps the old language until the new is in, and falls back', async () => {
    const { stage, strings, get, t, errors } = await mountStrings(
      `${SRC} locale="en" fallback="en"`,
      MENU,
    );
    const menu = () => [shown(get('play')), shown(get('quit'))];
    expect(menu()).to.deep.equal(['Play', 'Quit']);
    strings.locale = 'ru';
    expect([...menu(), t('$loading')]).to.deep.equal(['Play', 'Quit', true]);
    await stage.settled;
    expect([...menu(), t('$loading')]).to.deep.equal(['Играть', 'Quit', false]);
    expect(t('apples', { count: 3 })).to.equal('3 яблока');
    expect(errors).to.deep.equal([]);
  });

  it('gives its parent the language and the direction, and takes them back', async () => {
    const { stage, strings, get, t } = await mountStrings(`${SRC} locale="he" fallback="en"`, MENU);
    expect([stage.lang, t('$locale'), t('$dir'), get('play').bounds.x]).to.eql([
      'he',
      'he',
      'rtl',
      300,
    ]);
    strings.locale = 'en';
    stage.tick();
    expect([stage.dir, get('play').bounds.x]).to.deep.equal(['ltr', 0]);
    strings.remove();
    expect(stage.getAttributeNames()).not.to.include.members(['lang']).and.not.to.include('dir');
  });

  it('leaves alone a direction that the author wrote', async () => {
    const { stage } = await mountStrings(`${SRC} locale="he"`, '', { attributes: { dir: 'ltr' } });
    expect([stage.lang, stage.dir]).to.deep.equal(['he', 'ltr']);
  });

  it("formats its parent's numbers in the new language", async () => {
    const { stage, strings, get } = await mountStrings(
      `locale="en" ${inline({ en: { a: 'a' }, de: { a: 'a' } })}`,
      `<hud-store name="Game" data='{"n": 1.5}'></hud-store><hud-label id="a" bind-text="Game:n|number"></hud-label>`,
    );
    strings.locale = 'de';
    stage.tick();
    expect(get('a').text).to.equal('1,5');
  });

  it("lays a region's file over its language's, and needs no file for the region", async () => {
    const { stage, strings, t, errors } = await mountStrings(`${SRC} locale="en-GB"`);
    expect([t('menu.color'), t('menu.play')]).to.deep.equal(['Colour', 'Play']);
    strings.locale = 'ru_RU';
    await stage.settled;
    expect([t('menu.play'), stage.lang]).to.deep.equal(['Играть', 'ru-RU']);
    expect(errors).to.deep.equal([]);
  });

  it('shows only the last of several quick switches', async () => {
    const { stage, strings } = await mountStrings(`${SRC} locale="en"`);
    const heard = hear(strings.store, 'menu.play');
    for (const locale of ['ru', 'he', 'en']) strings.locale = locale;
    await stage.settled;
    expect([...new Set(heard)]).to.deep.equal(['Play']);
  });

  it('follows a bound locale, and never loads another first', async () => {
    const { stage, get, errors } = await mountStage(
      `<hud-strings ${SRC} bind-locale="Settings:language"></hud-strings>
       <hud-store name="Settings" data='{"language": "ru"}'></hud-store>
       <hud-scene>
         <hud-button id="a" markup="<Strings:menu.play>" command="set" commandfor="Settings:language" value="en"></hud-button>
       </hud-scene>`,
      { attributes: { lang: 'fi' } },
    );
    expect(shown(get('a'))).to.equal('Играть');
    await click(stage, get('a'));
    expect(shown(get('a'))).to.equal('Play');
    expect(errors).to.deep.equal([]);
  });

  it("takes the page's language by default, and the fallback if the game lacks that", async () => {
    const russian = await mountStrings(`${SRC} fallback="en"`, '', { attributes: { lang: 'ru' } });
    const finnish = await mountStrings(`${SRC} fallback="en"`, '', { attributes: { lang: 'fi' } });
    expect([russian.t('menu.play'), finnish.t('menu.play')]).to.deep.equal(['Играть', 'Play']);
    expect(finnish.errors).to.deep.equal([]);
  });

  it('reports a locale without a file, and shows the fallback in its own direction', async () => {
    const { stage, t, errors } = await mountStrings(`${SRC} locale="ar" fallback="en"`, MENU);
    expect([t('menu.play'), stage.lang, stage.dir]).to.deep.equal(['Play', 'en', 'ltr']);
    expect(codes(errors)).to.deep.equal(['load-failed']);
    expect(t('$error')).to.contain('ar.json').and.to.contain('404');
  });

  it('keeps the last good strings when a file is broken, and names the place', async () => {
    const { stage, strings, t, errors } = await mountStrings(
      `${SRC} locale="en" fallback="ru"`,
      MENU,
    );
    strings.src = fileUrl('{\n  "a": "b"\n  "c": "d"}');
    await stage.settled;
    expect(t('menu.play')).to.equal('Play');
    expect(codes(errors)).to.deep.equal(['invalid-json']);
    expect(errors[0].message).to.contain('blob:').and.to.contain('line 3, column 3');
  });

  it('shows keys and reports only the file when nothing could be loaded', async () => {
    const { get, errors } = await mountStrings(
      `src="${fileUrl('<!doctype html>')}" locale="en"`,
      MENU,
    );
    expect(shown(get('play'))).to.equal('menu.play');
    expect(codes(errors)).to.deep.equal(['load-failed']);
  });

  it('takes inline messages: by language, as i18next resources, or of one language', async () => {
    const resources = { en: { translation: { a: 'A' } }, pt_BR: { translation: { a: 'Á' } } };
    expect((await mountStrings(`locale="pt" ${inline(resources)}`)).t('a')).to.equal('Á');
    const { t, strings } = await mountStrings(
      `locale="en" ${inline({ ui: { a: 'A' }, hud: { tips: ['T'] } })}`,
    );
    expect([t('ui.a'), t('hud.tips.0')]).to.deep.equal(['A', 'T']);
    expect(strings.store.fields()).to.include.members(['ui.a', 'hud.tips.0', '$locale']);
    const behind = await mountStrings(
      `${SRC} locale="he" ${inline({ 'menu.play': 'P', extra: 'E' })}`,
    );
    expect([behind.t('menu.play'), behind.t('extra')]).to.deep.equal(['שחק', 'E']);
  });

  it('refuses a locale that is no language tag, and a write', async () => {
    const { stage, get, errors } = await mountStrings(
      `${SRC} locale="../en" fallback="en"`,
      '<hud-button id="a" command="set" commandfor="Strings:menu.play" value="x">Set</hud-button>',
    );
    await click(stage, get('a'));
    expect(codes(errors)).to.deep.equal(['invalid-value', 'read-only']);
  });
});
