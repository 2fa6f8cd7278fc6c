import { type HudError, parseScene } from '../../index.js';
import type { SceneFile } from '../document/scene-file.js';
import type { NodeKey } from '../document/scene-tree.js';
import { applySplices, type Splice } from '../document/splice.js';

/** On each element of the preview, and on each copy that a list or an instance makes of it. */
export const KEY_ATTRIBUTE = 'data-editor-key';

/** That of the instance round a prefab's file. No node has it. */
const INSTANCE_KEY = Number.MIN_SAFE_INTEGER;

/** These would move, act or store something while the scene is being laid out. */
const STILLED = ['autoplay', 'enter', 'exit', 'transition', 'initial-focus'];

/** A scene's elements as the preview should have them, dormant. */
export interface Pattern {
  readonly scene: Element;
  readonly errors: readonly HudError[];
}

/** The size of the instance round a prefab, as attributes. It fills the scene by default. */
export interface InstanceSize {
  readonly width?: string | undefined;
  readonly height?: string | undefined;
}

export function keyOf(element: Element | null | undefined): NodeKey | undefined {
  const key = element?.getAttribute(KEY_ATTRIBUTE);
  return key ? Number(key) : undefined;
}

/** All the elements inside, those of templates too. */
export function elementsIn(holder: ParentNode): Element[] {
  return [...holder.querySelectorAll('*')].flatMap((element) =>
    element instanceof HTMLTemplateElement ? [element, ...elementsIn(element.content)] : [element],
  );
}

/** Whether a file is plainly a prefab, and so shows inside an instance. Bare widgets may be a scene's. */
export function isPrefab({ root, text }: SceneFile): boolean {
  return root?.tag === 'template' || (root?.tag !== 'hud-scene' && text.includes('Params'));
}

/** The text with a key on every element, and a scene round it all. No line moves. */
function keyedText(file: SceneFile): string {
  const { root, text, tree } = file;
  const at = (start: number, added: string): Splice => ({ start, end: start, text: added });
  const splices = [...tree.nodes.values()].map(({ start, tag, key }) =>
    at(start + 1 + tag.length, ` ${KEY_ATTRIBUTE}="${key}"`),
  );
  if (root?.tag === 'hud-scene') return applySplices(text, splices);
  const holder = isPrefab(file) ? 'hud-instance' : 'hud-scene';
  const inScene = (markup: string): string =>
    holder === 'hud-scene' ? markup : `<hud-scene>${markup}</hud-scene>`;
  if (!root) {
    const key = holder === 'hud-scene' ? '' : ` ${KEY_ATTRIBUTE}="${INSTANCE_KEY}"`;
    return inScene(`<${holder}${key}>${applySplices(text, splices)}</${holder}>`);
  }

  const rename = (start: number): Splice => ({
    start,
    end: start + root.tag.length,
    text: holder,
  });
  splices.push(rename(root.start + 1));
  if (root.isClosed) splices.push(rename(root.inside.end + 2));
  return inScene(applySplices(text, splices));
}

/** Takes from the elements inside what may not happen in a preview. */
export function restrain(holder: ParentNode, isPlaying: boolean): void {
  for (const element of elementsIn(holder)) {
    // Not even play may touch the game's saves.
    element.removeAttribute('persist');
    if (isPlaying) continue;
    for (const name of STILLED) element.removeAttribute(name);
    if (element.localName === 'hud-on') element.removeAttribute('event');
  }
}

/** Reads a file as a page would. Throws if it is no scene at all. */
export function readPattern(
  file: SceneFile,
  isPlaying: boolean,
  params: object = {},
  { width = '100%', height = '100%' }: InstanceSize = {},
): Pattern {
  const { content, errors } = parseScene(keyedText(file), file.url);
  const scene = content.firstElementChild!;
  // As in a page, these are not for the file to say.
  for (const name of ['hidden', 'src', 'bind-src']) scene.removeAttribute(name);
  if (isPrefab(file)) {
    const attributes = { width, height, data: JSON.stringify(params) };
    for (const [name, value] of Object.entries(attributes))
      scene.firstElementChild?.setAttribute(name, value);
  }
  restrain(content, isPlaying);
  return { scene, errors };
}
