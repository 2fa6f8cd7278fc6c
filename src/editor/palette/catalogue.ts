import type { AttributeChanges } from '../document/attribute-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import { attributeOf } from '../document/scene-tree.js';
import { captionOf, fileStemOf, isPrefab, isWidget } from '../hierarchy/kinds.js';

/** Something that can be added, as it starts. */
export interface Entry {
  readonly name: string;
  readonly tag: string;
  readonly attributes?: AttributeChanges;
  /** Its children's lines, with a tab for each level. */
  readonly inside?: readonly string[];
}

export type Catalogue = Readonly<Record<string, readonly Entry[]>>;

function entry(name: string, attributes: AttributeChanges = {}, inside?: Entry['inside']): Entry {
  return { name: captionOf(name), tag: `hud-${name}`, attributes, inside };
}

const size = (width: number, height: number) => ({ width: String(width), height: String(height) });
const named = (label: string) => ({ 'aria-label': label });
const ITEMS = { items: '[{"name": "One"}, {"name": "Two"}, {"name": "Three"}]' };

const ROW_TEMPLATE = [
  '<template>',
  '\t<hud-label anchor="left" x="12" bind-text="Item:name"></hud-label>',
  '</template>',
];

export const BUILT_IN: Catalogue = {
  Containers: [
    entry('panel', size(240, 160)),
    entry('stack', { gap: '8', 'min-width': '120', 'min-height': '40' }),
    entry('grid', { columns: '1fr 1fr', gap: '8', width: '240', 'min-height': '40' }),
    entry('scroll-view', size(240, 160)),
    entry('mask-area', { ...size(120, 120), radius: '16' }),
    entry('tabs', { ...named('Pages'), ...size(360, 220) }, [
      '<hud-tab text="First"></hud-tab>',
      '<hud-tab text="Second"></hud-tab>',
    ]),
  ],
  Display: [
    entry('label', { text: 'Label' }),
    entry('image', size(64, 64)),
    entry('progress-bar', { ...named('Progress'), value: '60', width: '200' }),
    entry('pixels', size(128, 128)),
  ],
  Controls: [
    entry('button', { text: 'Button' }),
    entry('toggle', { text: 'Toggle' }),
    entry('slider', { ...named('Slider'), value: '50', width: '200' }),
    entry('text-input', { ...named('Text'), placeholder: 'Type here', width: '200' }),
    entry('select', named('Choice'), [
      '<hud-option text="First"></hud-option>',
      '<hud-option text="Second"></hud-option>',
    ]),
    entry('toggle-group', named('Choice'), [
      '<hud-stack gap="8">',
      '\t<hud-toggle text="First" checked></hud-toggle>',
      '\t<hud-toggle text="Second"></hud-toggle>',
      '</hud-stack>',
    ]),
    entry('key-binder', { ...named('Accept'), action: 'accept' }),
    entry('stick', named('Move')),
    entry('touch-area', size(120, 120)),
    entry('menu', named('Menu'), [
      '<hud-menu-item text="First"></hud-menu-item>',
      '<hud-menu-item text="Second"></hud-menu-item>',
    ]),
  ],
  Data: [
    entry('list', { ...named('List'), ...size(240, 160), ...ITEMS }, ROW_TEMPLATE),
    entry('repeat', ITEMS, [
      '<template>',
      '\t<hud-label bind-text="Item:name"></hud-label>',
      '</template>',
    ]),
    entry('instance'),
    entry('store', { name: 'Data', data: '{"value": 0}' }),
  ],
  Parts: [
    entry('tab', { text: 'Tab' }),
    entry('option', { text: 'Option' }),
    entry('column', { field: 'name', text: 'Column' }),
    entry('menu-item', { text: 'Item' }),
  ],
};

/** What the palette offers for a file: the built-in widgets, its prefabs, and the game's own. */
export function catalogueFor(file: SceneFile, ownTags: readonly string[]): Catalogue {
  const nodes = [...file.tree.nodes.values()];
  const prefabs = nodes.filter((node) => isPrefab(node) && node !== file.root);
  const templates = new Set(prefabs.map((node) => attributeOf(node, 'id')!));
  const sources = new Set(
    nodes.flatMap((node) => (node.tag === 'hud-instance' ? (attributeOf(node, 'src') ?? []) : [])),
  );
  const instance = (name: string, attributes: AttributeChanges): Entry => ({
    name,
    tag: 'hud-instance',
    attributes,
  });
  const used = nodes
    .map(({ tag }) => tag)
    .filter((tag) => !tag.startsWith('hud-') && isWidget(tag));
  return {
    Prefabs: [
      ...[...templates].map((template) => instance(template, { template })),
      ...[...sources].map((src) => instance(fileStemOf(src), { src })),
    ],
    'Your widgets': [...new Set([...ownTags, ...used])].map((tag) => ({
      name: captionOf(tag),
      tag,
    })),
    ...BUILT_IN,
  };
}
