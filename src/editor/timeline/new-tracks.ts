import { type Declaration, HudWidget } from '../../index.js';
import { formatElement, setAttributes } from '../document/attribute-edits.js';
import { indentUnit, insert } from '../document/element-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import { attributeOf, type NodeKey, type SceneNode } from '../document/scene-tree.js';
import { place } from '../geometry/placed.js';
import { claimId, idsIn, stemOf } from '../hierarchy/new-id.js';
import type { Writes } from '../session/session.js';
import type { Workbench } from '../shell/workbench.js';
import { canReach, type Channel, declarationOf, keysOf, subjectOf } from './clips.js';
import { formatKey } from './key-edits.js';
import { keyValueOf, spell } from './values.js';

interface NewTrack {
  readonly widget: SceneNode;
  readonly property: string;
  /** The markup of each. */
  readonly keys: readonly string[];
}

/** Gives the widgets ids if they have none. */
export function addTracks(file: SceneFile, clipKey: NodeKey, tracks: readonly NewTrack[]): void {
  if (tracks.length === 0) return;
  const clip = file.node(clipKey)!;
  const [taken, subject] = [idsIn(file), subjectOf(file, clip)];
  const widgets = [...new Set(tracks.map(({ widget }) => file.node(widget.key)!))].filter(
    (widget) => widget !== subject,
  );
  const idOf = (widget: SceneNode): string =>
    attributeOf(widget, 'id') ?? claimId(stemOf(widget.tag), taken);
  const ids = new Map(widgets.map((widget) => [widget.key, idOf(widget)]));
  const indent = `\n${indentUnit(file)}`;
  const format = ({ widget, property, keys }: NewTrack): string =>
    formatElement(
      'hud-track',
      { target: ids.get(widget.key), property },
      `${indent}${keys.join(indent)}\n`,
    );
  file.apply([
    ...widgets.flatMap((widget) => setAttributes(file, widget, { id: ids.get(widget.key) })),
    insert(file, { parent: clip, before: keysOf(clip)[0] }, ...tracks.map(format)),
  ]);
}

/** Keys without a value stand for the rest pose, so they follow a widget that is moved later. */
export function recordRestPose({ session, preview }: Workbench, clip: SceneNode): void {
  const propertiesOf = (widget: SceneNode): string[] =>
    place(widget, preview.elementOf(widget.key))?.holder?.placesChildren
      ? ['translate-x', 'translate-y', 'rotation']
      : ['x', 'y', 'rotation'];
  const tracks = session.selection
    .filter((node) => canReach(clip, node) && declarationOf(node.tag, 'rotation'))
    .flatMap((widget) =>
      propertiesOf(widget).map((property) => ({ widget, property, keys: [formatKey(0)] })),
    );
  addTracks(session.scene, clip.key, tracks);
}

/** `auto` does not blend, so such a size sets out from what it measures. */
function restKey({ preview }: Workbench, widget: SceneNode, { name }: Declaration): string {
  const live = preview.elementOf(widget.key);
  const isMeasured =
    live instanceof HudWidget && (name === 'width' || name === 'height') && live[name] === 'auto';
  return formatKey(0, { value: isMeasured ? spell(live.bounds[name]) : undefined });
}

/** A track for each posed property that has none. One that is posed after the start sets out from rest. */
export function missingTracks(
  workbench: Workbench,
  posed: Writes,
  time: number,
  channels: readonly Channel[],
): NewTrack[] {
  const tracks: NewTrack[] = [];
  for (const [key, changes] of posed) {
    const widget = workbench.session.scene.node(key)!;
    for (const [property, value] of Object.entries(changes)) {
      const declaration = declarationOf(widget.tag, property)!;
      const hasTrack = channels.some(
        (each) => each.widget === widget && each.declaration === declaration,
      );
      if (hasTrack) continue;
      const start = time > 0 ? [restKey(workbench, widget, declaration)] : [];
      const keys = [...start, formatKey(time, { value: keyValueOf(declaration, value) })];
      tracks.push({ widget, property, keys });
    }
  }
  return tracks;
}
