import { html } from 'lit';
import '../src/addons/i18n/index.ts';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Strings', component: 'hud-strings' };

const MESSAGES = {
  en: {
    title: 'Treasure',
    coins: '{name} has {count, plural, =0 {no coins} one {# coin} other {# coins}}',
  },
  ru: {
    title: 'Сокровища',
    coins_one: '{{name}}: {{count}} монета',
    coins_few: '{{name}}: {{count}} монеты',
    coins_many: '{{name}}: {{count}} монет',
  },
  he: { title: 'אוצר', coins: '{name} אספה {count, plural, one {מטבע אחד} other {# מטבעות}}' },
};

const LANGUAGES = { en: 'English', ru: 'Русский', he: 'עברית' };

/** The buttons set a store's value, to which `locale` is bound. Hebrew turns the layout round. */
export const Strings = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(
      html`
        <hud-store name="Game" data='{"language": "en", "name": "Ada", "coins": 3}'></hud-store>
        <hud-strings bind-locale="Game:language" fallback="en" .data=${MESSAGES}></hud-strings>
        <hud-stack anchor="center" width="380" gap="12">
          <hud-label look="heading" markup="<Strings:title>"></hud-label>
          <hud-label markup="<Strings:coins(name=Game:name, count=Game:coins)>"></hud-label>
          <hud-slider bind-aria-label="Strings:title" max="25" bind-value="Game:coins"></hud-slider>
          <hud-stack direction="row" gap="12">
            ${Object.entries(LANGUAGES).map(
              ([tag, name]) => html`
                <hud-button
                  lang=${tag}
                  text=${name}
                  command="set"
                  commandfor="Game:language"
                  value=${tag}
                ></hud-button>
              `,
            )}
          </hud-stack>
        </hud-stack>
      `,
      { height: 260 },
    ),
};

const TABLE = 'keys,en,fr,ja\nPLAY,Play,Jouer,プレイ\nQUIT,Quit,Quitter,';

/** Godot's table. Try the locales `en`, `fr` and `ja`, whose empty cell falls back. */
export const Table = {
  args: { locale: 'fr', fallback: 'en' },
  render: (args) =>
    onStage(html`
      <hud-strings
        src="data:text/csv,${encodeURIComponent(TABLE)}"
        ${attributes(args)}
      ></hud-strings>
      <hud-stack anchor="center" gap="12">
        <hud-button bind-text="Strings:PLAY"></hud-button>
        <hud-button bind-text="Strings:QUIT"></hud-button>
      </hud-stack>
    `),
};
