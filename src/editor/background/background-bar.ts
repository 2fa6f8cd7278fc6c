import { html, nothing, type TemplateResult } from 'lit';
import { HudWidget, propertiesOf, type PropertyType } from '../../index.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { field } from '../fields/field.js';
import type { Board } from '../viewport/board.js';
import { choice } from '../viewport/controls.js';
import { BACKDROP, backgroundOf, IMAGE, setBackground } from './background.js';
import { spellPose } from './camera.js';
import type { Backdrop } from './camera-rig.js';

const KINDS = { '': 'None', [IMAGE]: 'Image', [BACKDROP]: '3D scene' };
const NEEDS_ADD_ON =
  'To see a 3D scene, install three and import "hudlit/three" in this page, and in the game.';

function typeOf(live: Element | undefined, name: string): PropertyType | undefined {
  if (!(live instanceof HudWidget)) return undefined;
  return propertiesOf(live.constructor as typeof HudWidget).find((each) => each.name === name)
    ?.type;
}

function setter({ session }: Board, { key }: SceneNode, name: string) {
  return (value: string | undefined, gesture?: object): void => {
    session.write('Set background', new Map([[key, { [name]: value }]]), { gesture });
  };
}

function attributeField(
  board: Board,
  node: SceneNode,
  name: string,
  caption: string,
  placeholder: string,
): TemplateResult {
  const control = field({
    label: `Background ${caption.toLowerCase()}`,
    type: typeOf(board.preview.elementOf(node.key), name),
    value: attributeOf(node, name),
    placeholder,
    onChange: setter(board, node, name),
  });
  return html`<span class="setting ${name}">${caption} ${control}</span>`;
}

function cameraFields(board: Board, node: SceneNode): TemplateResult | typeof nothing {
  const { pose, cameras = [] } = (board.preview.elementOf(node.key) ?? {}) as Partial<Backdrop>;
  if (!pose) return nothing;
  const set = setter(board, node, 'camera');
  const value = attributeOf(node, 'camera') ?? '';
  const names = Object.fromEntries(cameras.map((name) => [name, name]));
  const options = { [value]: 'Placed by hand', '': 'Automatic', ...names };
  const fov = field({
    label: 'Field of view',
    value: String(Math.round(pose.fov * 100) / 100),
    step: 1,
    onChange: (text, gesture) => {
      const degrees = Number(text);
      if (!(degrees >= 1 && degrees <= 179)) throw new Error('Use an angle from 1 to 179.');
      set(spellPose({ ...pose, fov: degrees }), gesture);
    },
  });
  return html`
    <span class="setting">
      Camera ${choice('Camera', options, value, (name) => set(name === '' ? undefined : name))}
    </span>
    <span class="setting fov">Angle ${fov}</span>
  `;
}

function fieldsOf(board: Board, node: SceneNode): unknown[] {
  return node.tag === IMAGE
    ? [
        attributeField(board, node, 'src', 'File', 'sky.png'),
        attributeField(board, node, 'mode', 'Mode', 'stretch'),
      ]
    : [attributeField(board, node, 'src', 'File', 'island.gltf'), cameraFields(board, node)];
}

/** The row of controls that shows while the background is being arranged. */
export function backgroundBar(board: Board): TemplateResult {
  const { session } = board;
  const node = backgroundOf(session.scene);
  return html`
    <div class="bar" role="group" aria-label="Background">
      ${choice('Kind of background', KINDS, node?.tag ?? '', (tag) => setBackground(session, tag))}
      ${node ? fieldsOf(board, node) : nothing}
    </div>
  `;
}

/** What the user can do with the background, or must do first. */
export function backgroundHint({ session }: Board): string {
  const node = backgroundOf(session.scene);
  if (node?.tag === BACKDROP && !customElements.get(BACKDROP)) return NEEDS_ADD_ON;
  if (session.mode !== 'background') return '';
  if (!node) return 'Choose an image or a 3D scene to lie behind the UI.';
  if (!node.attributes.has('src')) return "Type the file's URL, from the scene's own folder.";
  return node.tag === IMAGE
    ? 'Drag the image or its handles to arrange it.'
    : 'Drag or use the arrows to orbit, with Shift to pan. The wheel, W and S dolly.';
}
