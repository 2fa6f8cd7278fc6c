import { html, nothing } from 'lit';

const SKINS = {
  default: 'Default',
  light: 'Light',
  'high-contrast': 'High contrast',
  pixel: 'Pixel',
};
const LOCALES = { en: 'English', de: 'Deutsch', ar: 'العربية', ja: '日本語' };
const RIGHT_TO_LEFT = ['ar'];

function toolbarMenu(description, icon, titles) {
  const items = Object.entries(titles).map(([value, title]) => ({ value, title }));
  return { description, toolbar: { icon, items, dynamicTitle: true } };
}

export const GLOBAL_TYPES = {
  skin: toolbarMenu('Skin', 'paintbrush', SKINS),
  locale: toolbarMenu('Locale', 'globe', LOCALES),
};

export const INITIAL_GLOBALS = { skin: 'default', locale: 'en' };

/**
 * Serves the toolbar's skin and locale as a page would, from outside the stage. So a story that has
 * a skin or a language of its own keeps it.
 */
export function withSkinAndLocale(story, { globals: { skin, locale } }) {
  const direction = RIGHT_TO_LEFT.includes(locale) ? 'rtl' : 'ltr';
  return html`
    <div class="switches" data-skin=${skin} lang=${locale} dir=${direction}>
      ${skin === 'default' ? nothing : html`<hud-skin src=${skin}></hud-skin>`} ${story()}
    </div>
  `;
}
