import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { shown } from '../data/support/scene.js';
import { mountStrings } from '../i18n/support.js';
import { cleanUpAfterEach } from '../support/scenario.js';

const files = await executeServerCommand('list-samples', 'l10n');
const ITCH = 'src="/samples/l10n/itch-icu/{locale}.json"';
const keysOf = ({ store }) => store.fields().filter((key) => !key.startsWith('$'));

describe('real translation files', () => {
  cleanUpAfterEach();

  for (const file of files.filter((name) => name.endsWith('.json'))) {
    it(`formats every message of ${file}`, async () => {
      const url = `/samples/l10n/${file}`;
      const locale = /(\w+)\.json$/.exec(file)[1];
      const written = Object.entries(await (await fetch(url)).json()).filter(([, text]) => text);
      const { stage, strings, t, errors } = await mountStrings(`src="${url}" locale="${locale}"`);
      expect(keysOf(strings)).to.deep.equal(written.map(([key]) => key));
      for (const [key, message] of written) {
        const names = [...message.matchAll(/\{\s*(\w+)\s*[,}]/g)].map(([, name]) => name);
        const text = t(key, Object.fromEntries(names.map((name) => [name, 37])));
        if (/\{|''/.test(message)) expect(text, key).not.to.match(/[{}]/);
        else expect([message, `\u200f${message}`], key).to.include(text);
      }
      await stage.settled;
      expect(errors.map(({ message }) => message)).to.deep.equal([]);
    });
  }

  it("switches between itch's languages, with plurals, fallback and direction", async () => {
    const label = '<hud-label id="a" markup="<Strings:duration.minutes(x=3)>"></hud-label>';
    const { stage, strings, get, t } = await mountStrings(
      `${ITCH} locale="en" fallback="en"`,
      label,
    );
    const english = keysOf(strings);
    expect(shown(get('a'))).to.equal('3 minutes');
    strings.locale = 'ru';
    await stage.settled;
    expect(shown(get('a'))).to.equal('3 минуты');
    strings.locale = 'he';
    await stage.settled;
    expect(stage.dir).to.equal('rtl');
    expect(keysOf(strings)).to.include.members(english);
    expect(t('bundle.item_count', { itemCount: 2 })).to.equal('שני משחקים');
    expect(t('grid.item.launch_title', { title: 'Celeste' })).to.equal('Launch Celeste');
  });

  for (const [file, locale, expected] of [
    ['godot-demo-csv/text.csv', 'ja', { KEY_HELLO: 'こんにちは!' }],
    ['godot-demo-csv/text.csv', 'en', { KEY_INTRO: 'Hello, this is a translation demo project.' }],
    ['maaack-godot-csv/menus_translations.csv', 'fr', { Play: 'Jouer', 'New Game': 'New Game' }],
  ]) {
    it(`reads ${file} in ${locale}`, async () => {
      const attributes = `src="/samples/l10n/${file}" locale="${locale}" fallback="en"`;
      const { stage, strings, t, errors } = await mountStrings(attributes);
      for (const [key, text] of Object.entries(expected)) expect(t(key)).to.equal(text);
      for (const key of keysOf(strings)) expect(t(key), key).not.to.be.empty;
      await stage.settled;
      expect(errors).to.deep.equal([]);
    });
  }
});
