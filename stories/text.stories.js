import { html } from 'lit';
import { attributes, NO_CONTROLS } from './support/stage.js';

const COIN = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><circle cx="8" cy="8" r="6.5" fill="#ffc145" stroke="#b9761a" stroke-width="3"/></svg>',
)}`;

const SKIN = {
  styles: {
    gold: { color: '$accent' },
    rare: { color: '$focus' },
    banner: { font: '900 44px $family', outline: '4 $sunken', 'text-shadow': '0 6 8 black' },
    spaced: { extends: 'muted', 'letter-spacing': 4 },
    card: { extends: 'panel', padding: '12 16', 'line-height': 1.5 },
  },
};

const GAME = { player: 'Ada', rival: '<Styles:banner>xX', gold: 12500, luck: 0.35, left: 754000 };

const GREETINGS = [
  [
    'en',
    'Welcome, <Styles:gold><Game:player><Styles:/>! The <Attributes:B>northern gate<Attributes:/B> has been shut since 1204.',
  ],
  [
    'ar',
    'مرحبًا يا <Styles:gold><Game:player><Styles:/>! <Attributes:B>البوابة الشمالية<Attributes:/B> مغلقة منذ 1204، فابحث عن ال<Styles:rare>مفتاح<Styles:/>.',
  ],
  [
    'he',
    'שלום, <Styles:gold><Game:player><Styles:/>! <Attributes:B>השער הצפוני<Attributes:/B> סגור מאז שנת 1204 (לפחות).',
  ],
  [
    'ja',
    'ようこそ、<Styles:gold><Game:player><Styles:/>さん！「<Attributes:B>北の門<Attributes:/B>」は1204年から閉ざされています。',
  ],
  [
    'zh',
    '欢迎你，<Styles:gold><Game:player><Styles:/>！<Attributes:B>北门<Attributes:/B>自1204年起就一直关闭着，请先找到钥匙。',
  ],
  [
    'ko',
    '<Styles:gold><Game:player><Styles:/> 님, 환영합니다! <Attributes:B>북문<Attributes:/B>은 1204년부터 닫혀 있습니다.',
  ],
  [
    'th',
    'ยินดีต้อนรับ <Styles:gold><Game:player><Styles:/> <Attributes:B>ประตูทิศเหนือ<Attributes:/B>ถูกปิดตายมาตั้งแต่ปี 1204 ผู้เล่นต้องหากุญแจก่อน',
  ],
  [
    'hi',
    'स्वागत है, <Styles:gold><Game:player><Styles:/>! <Attributes:B>उत्तरी द्वार<Attributes:/B> सन् 1204 से बंद है। पहले चाबी ढूँढिए।',
  ],
];

const TALE =
  'The lighthouse had been dark for eleven years when, on the longest night of winter, somebody lit it again.';

function onStage(content) {
  return html`
    <hud-stage resolution="720x450">
      <hud-skin .data=${SKIN}></hud-skin>
      <hud-store name="Game" .data=${GAME}></hud-store>
      <hud-scene>${content}</hud-scene>
    </hud-stage>
  `;
}

export default { title: 'Widgets/Text', component: 'hud-label' };

/** Try `overflow`, `max-lines` and the alignments on one box. */
export const Flow = {
  args: { text: TALE, width: 320, height: 160, overflow: 'wrap', 'text-align': 'start' },
  render: (args) =>
    onStage(html`<hud-label anchor="center" look="card" ${attributes(args)}></hud-label>`),
};

/** Values, formats, styles, images and prompts. The rival's name shows as it was typed. */
export const Markup = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-stack anchor="center" gap="14" align-items="center">
        <hud-label look="spaced" text="CHAPTER TWO"></hud-label>
        <hud-label look="banner" markup="Level <Styles:gold>cleared<Styles:/>!"></hud-label>
        <hud-label
          markup="<Game:player> beat <Game:rival> with <Game:left|time> to spare."
        ></hud-label>
        <hud-label
          markup="<Images:${COIN}> <Styles:gold><Game:gold|number><Styles:/> and <Styles:rare>+<Game:luck|percent> luck"
        ></hud-label>
        <hud-label
          markup="<Attributes:B>Bold<Attributes:/B>, <Attributes:I>italic<Attributes:/I>, <Attributes:U>underlined<Attributes:/U> and <Attributes:S>struck"
        ></hud-label>
        <hud-label markup="<Prompt:accept> Continue   <Prompt:cancel> Back"></hud-label>
      </hud-stack>
    `),
};

/** Each script wraps by its own rules, and `dir="auto"` finds each card's direction. */
export const Scripts = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-stack anchor="center" direction="row" wrap width="680" gap="12">
        ${GREETINGS.map(
          ([lang, markup]) => html`
            <hud-label
              look="card"
              width="334"
              overflow="wrap"
              dir="auto"
              lang=${lang}
              markup=${markup}
            ></hud-label>
          `,
        )}
      </hud-stack>
    `),
};

/** A clip animates `reveal`. The lines are set once, so no word jumps. */
export const Typewriter = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-label anchor="center" look="card" width="420" overflow="wrap" text=${TALE}>
        <hud-clip autoplay loop="repeat">
          <hud-track property="reveal">
            <hud-key at="0" value="0"></hud-key>
            <hud-key at="4000" value=${TALE.length}></hud-key>
            <hud-key at="6000" value=${TALE.length}></hud-key>
          </hud-track>
        </hud-clip>
      </hud-label>
    `),
};
