import { html } from 'lit';
import samples from '../examples/showcase/sample-data.json';
import '../src/addons/i18n/index.ts';

/** Where Storybook serves `examples/showcase`. */
const FILES = 'showcase';
/** The scenes that other scenes' buttons open, by id. */
const LINKED = ['options', 'servers', 'bag', 'chat', 'pause'];

/** The scene files of `npm start`, on sample data in place of the game. */
export default {
  title: 'Showcase',
  tags: ['!autodocs'],
  args: { skin: 'ember', language: 'en' },
  argTypes: {
    skin: { control: 'inline-radio', options: ['ember', 'parchment', 'contrast'] },
    language: { control: 'inline-radio', options: ['en', 'ar', 'ja'] },
  },
};

const sampleStores = () =>
  Object.entries(samples)
    .filter(([name]) => !['Draft', 'Params'].includes(name))
    .map(([name, data]) => html`<hud-store name=${name} .data=${data}></hud-store>`);

const scene = (id, isHidden) =>
  html`<hud-scene id=${id} src="${FILES}/scenes/${id}.html" ?hidden=${isHidden}></hud-scene>`;

/** A story of these scenes, from back to front. */
function screen(...ids) {
  return {
    render: ({ skin, language }) => html`
      <hud-stage resolution="1280x720" keyboard="window">
        ${sampleStores()}
        <hud-store name="Draft" buffer="Settings"></hud-store>
        <hud-skin src="${FILES}/skins/${skin}.json"></hud-skin>
        <hud-strings src="${FILES}/strings/{locale}.json" locale=${language}></hud-strings>
        <hud-input-map
          id="controls"
          src="${FILES}/controls.json"
          bind-value="Draft:controls"
        ></hud-input-map>

        <hud-scene passive>
          <hud-image
            src="${FILES}/art/world/island.svg"
            width="100%"
            height="100%"
            mode="cover"
            uv="0.18 0.28 0.64 0.45"
          ></hud-image>
        </hud-scene>
        ${ids.map((id) => scene(id, false))}
        ${LINKED.filter((id) => !ids.includes(id)).map((id) => scene(id, true))}
      </hud-stage>
    `,
  };
}

export const Title = screen('title');
export const CharacterSelect = screen('select');
export const Options = screen('options');
export const ServerBrowser = screen('servers');
export const Hud = { ...screen('world', 'hud'), name: 'HUD' };
export const Inventory = screen('bag');
export const Dialogue = screen('dialogue');
export const Chat = screen('chat');
export const Pause = screen('pause');
export const Defeat = screen('defeat');
