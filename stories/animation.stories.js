import { html } from 'lit';
import { attributes, NO_CONTROLS, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/Animation' };

const find = (event, id) => event.target.closest('hud-stage').querySelector(`#${id}`);

function showOrDismiss(event) {
  const menu = find(event, 'menu');
  if (event.target.checked) menu.hidden = false;
  else menu.dismiss();
}

/** Switch it quickly: each way sets out from wherever the other had reached. */
export const EnterAndExit = {
  args: {
    enter: 'fade slide-right(60) 500 spring stagger(70)',
    exit: 'fade scale 200 stagger(50) reverse',
  },
  render: (args) =>
    onStage(
      html`
        <hud-toggle anchor="left" x="120" checked @change=${showOrDismiss}>Menu</hud-toggle>
        <hud-stack id="menu" anchor="center" x="100" width="220" gap="12" ${attributes(args)}>
          <hud-button>Continue</hud-button>
          <hud-button>Options</hud-button>
          <hud-button>Quit</hud-button>
        </hud-stack>
      `,
      { height: 260 },
    ),
};

const EASINGS = ['linear', 'ease-in-out', 'steps(6)', 'spring(0)', 'spring(0.5)'];

const lane = (easing) => html`
  <hud-stack direction="row" align-items="center">
    <hud-label look="muted" width="140" text=${easing}></hud-label>
    <hud-panel look="inset" width="460" height="28">
      <hud-panel anchor="left" x="4" width="20" height="20" radius="50%" background="$accent">
        <hud-clip autoplay loop>
          <hud-track property="translate-x">
            <hud-key at="300" value="0" easing=${easing}></hud-key>
            <hud-key at="1800" value="340"></hud-key>
            <hud-key at="2400" value="340"></hud-key>
          </hud-track>
        </hud-clip>
      </hud-panel>
    </hud-panel>
  </hud-stack>
`;

/** Every CSS easing works, and so do springs. */
export const Easings = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`<hud-stack anchor="center" gap="12">${EASINGS.map(lane)}</hud-stack>`, {
      height: 240,
    }),
};

const setter = (text, value) => html`
  <hud-button text=${text}>
    <hud-on event="click"
      ><hud-do command="set" target="Hero:health" value=${value}></hud-do
    ></hud-on>
  </hud-button>
`;

/** The bar is bound to a store, and eases to each new value. */
export const Transition = {
  args: { transition: 'width 700 spring(0.3)' },
  render: (args) =>
    onStage(html`
      <hud-store name="Hero" data='{"health": "60%"}'></hud-store>
      <hud-stack anchor="center" gap="24" align-items="center">
        <hud-panel look="inset" width="420" height="40">
          <hud-panel
            bind-width="Hero:health"
            height="100%"
            background="$accent"
            ${attributes(args)}
          ></hud-panel>
        </hud-panel>
        <hud-stack direction="row" gap="12">
          ${setter('Wound', '20%')} ${setter('Bandage', '60%')} ${setter('Potion', '95%')}
        </hud-stack>
      </hud-stack>
    `),
};

const EASED_SKIN = {
  styles: {
    button: {
      transition: '300 ease-out',
      states: {
        hover: { background: '#24634a', radius: 24 },
        pressed: { transition: 'none' },
      },
    },
  },
};

/** Hovering is eased by the skin, and a press shows at once. */
export const EasedStates = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-skin .data=${EASED_SKIN}></hud-skin>
      <hud-stack anchor="center" direction="row" gap="12">
        <hud-button>Attack</hud-button>
        <hud-button>Defend</hud-button>
        <hud-button>Flee</hud-button>
      </hud-stack>
    `),
};

const pop = ({ target }) => target.tween({ scale: [1.3, 1] }, { easing: 'spring(300, 12)' });
const spin = ({ target }) =>
  target.tween({ rotation: [0, 360] }, { duration: 600, easing: 'ease' });
const shake = (event) => find(event, 'shake').playOn(event.target);

/** `tween()` moves a widget once, and `playOn()` lends one relative clip to any widget. */
export const FromCode = {
  parameters: NO_CONTROLS,
  render: () =>
    onStage(html`
      <hud-stack anchor="center" direction="row" gap="24">
        <hud-button @click=${pop}>Pop</hud-button>
        <hud-button @click=${spin}>Spin</hud-button>
        <hud-button @click=${shake}>Shake</hud-button>
        <hud-button @click=${shake}>Shake too</hud-button>
      </hud-stack>
      <hud-clip id="shake">
        <hud-track property="translate-x" relative>
          <hud-key at="0" value="16" easing="spring(0.8)"></hud-key>
          <hud-key at="600" value="0"></hud-key>
        </hud-track>
      </hud-clip>
    `),
};
