import { html } from 'lit';
import '../src/addons/i18n/index.ts';
import { NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Overview' };

const TABLE = `keys,en,de,ar,ja
title,Options,Optionen,الخيارات,オプション
name,Name,Name,الاسم,名前
volume,Volume,Lautstärke,مستوى الصوت,音量
difficulty,Difficulty,Schwierigkeit,الصعوبة,難易度
easy,Easy,Leicht,سهل,かんたん
hard,Hard,Schwer,صعب,むずかしい
subtitles,Subtitles,Untertitel,الترجمة,字幕
back,Back,Zurück,رجوع,戻る
apply,Apply,Übernehmen,تطبيق,適用`;

/**
 * The toolbar's skin and locale apply to every story. A locale sets the direction and the formats of
 * numbers; this story has translations too.
 */
export const SkinsAndLocales = {
  parameters: NO_CONTROLS,
  render: (_, { globals }) =>
    onStage(
      html`
        <hud-strings
          src="data:text/csv,${encodeURIComponent(TABLE)}"
          locale=${globals.locale}
        ></hud-strings>
        <hud-store name="Settings" data='{"volume": 0.6}'></hud-store>
        <hud-stack anchor="center" look="window" width="500" padding="24" gap="16">
          <hud-label look="heading" bind-text="Strings:title"></hud-label>
          <hud-grid columns="1fr 260" gap="12" align-items="center">
            <hud-label bind-text="Strings:name"></hud-label>
            <hud-text-input bind-aria-label="Strings:name" value="Ada"></hud-text-input>
            <hud-label markup="<Strings:volume> <Settings:volume|percent>"></hud-label>
            <hud-slider
              bind-aria-label="Strings:volume"
              max="1"
              step="0.05"
              bind-value="Settings:volume"
            ></hud-slider>
            <hud-label bind-text="Strings:difficulty"></hud-label>
            <hud-select bind-aria-label="Strings:difficulty" value="hard">
              <hud-option value="easy" bind-text="Strings:easy"></hud-option>
              <hud-option value="hard" bind-text="Strings:hard"></hud-option>
            </hud-select>
          </hud-grid>
          <hud-toggle checked bind-text="Strings:subtitles"></hud-toggle>
          <hud-stack direction="row" gap="12" justify-content="end">
            <hud-button bind-text="Strings:back"></hud-button>
            <hud-button look="primary" bind-text="Strings:apply"></hud-button>
          </hud-stack>
        </hud-stack>
      `,
      { height: 420 },
    ),
};
