import { HudWidget } from '../../index.js';
import { type AttributeChanges, formatElement } from '../document/attribute-edits.js';
import { indentUnit, type Place } from '../document/element-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { addMarkup } from '../hierarchy/add-and-remove.js';
import { newGuid } from '../hierarchy/copies.js';
import { holdersOf, isWidget, laysOut } from '../hierarchy/kinds.js';
import { claimId, idsIn, stemOf } from '../hierarchy/new-id.js';
import { placeFor } from '../hierarchy/places.js';
import type { Session } from '../session/session.js';
import type { Entry } from './catalogue.js';

const CASCADE = 24;

/** Where a new widget goes, and at what `x` and `y` if it was dropped at a point. */
export interface Target {
  readonly place: Place;
  readonly position?: AttributeChanges | undefined;
}

/** Lines that have a tab for each level, indented as a file is. */
export function indented(file: SceneFile, lines: readonly string[]): string {
  return lines.join('\n').replaceAll('\t', indentUnit(file));
}

/** A little way in, and clear of those that were added before it. */
function freePosition(file: SceneFile, parent: SceneNode | undefined): AttributeChanges {
  if (parent?.tag === 'template') return {};
  const siblings = parent?.children ?? file.tree.roots;
  const spots = new Set(
    siblings.map((node) => [attributeOf(node, 'x'), attributeOf(node, 'y')].join()),
  );
  let offset = CASCADE;
  while (spots.has(`${offset},${offset}`)) offset += CASCADE;
  return { x: String(offset), y: String(offset) };
}

/** A game's widget that does not say how large it is would be too small to see. */
function startingSize({ tag, attributes }: Entry): AttributeChanges {
  if (attributes) return {};
  const type = customElements.get(tag) ?? HudWidget;
  const overrides = (hook: string): boolean =>
    Reflect.get(type.prototype as object, hook) !== Reflect.get(HudWidget.prototype, hook);
  const isSized = overrides('measure') || overrides('render');
  return isSized ? {} : { width: '96', height: '96' };
}

/** Adds something from the palette, with an id and a guid, and selects it. */
export function addEntry(session: Session, entry: Entry, target?: Target): boolean {
  const { file } = session;
  const { name, tag, attributes, inside } = entry;
  const place = target?.place ?? placeFor(file, file.node(session.selection.at(-1)?.key), [tag]);
  const isFree = isWidget(tag) && tag !== 'hud-menu' && !holdersOf(tag) && !laysOut(place.parent);
  const stem = attributes?.template?.replace(/(-prefab)?$/, '-instance') ?? stemOf(tag);
  const all = {
    id: claimId(stem, idsIn(file)),
    ...(isFree && (target?.position ?? freePosition(file, place.parent))),
    ...startingSize(entry),
    ...attributes,
    ...(isWidget(tag) && { guid: newGuid() }),
  };
  const content = inside && indented(file, ['', ...inside.map((line) => `\t${line}`), '']);
  return addMarkup(session, `Add ${name}`, formatElement(tag, all, content), place);
}
