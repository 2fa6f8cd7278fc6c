import { setAttributes } from '../document/attribute-edits.js';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import type { ClipDraft } from './clip-draft.js';
import { type Channel, channelsOf, givesValue, isRelative, keysOf, timeOf } from './clips.js';
import { offsetBetween } from './values.js';

/** The track's first widget, whose motion is the one that is kept. */
function leadOf(draft: ClipDraft, track: SceneNode): Channel {
  const channels = channelsOf(draft.scene, draft.clip!);
  const lead = channels.find((channel) => channel.track === track);
  if (!lead) throw new Error('This track has no widget to animate. Give it a target first.');
  const { attribute, type } = lead.declaration;
  if (!type.mix) throw new Error(`"${attribute}" does not blend, so its track cannot be relative.`);
  const isShared = ({ widget, declaration, track: other }: Channel): boolean =>
    other !== track && widget === lead.widget && declaration === lead.declaration;
  if (channels.some(isShared))
    throw new Error(`Another track animates "${attribute}" too. Change "relative" in the source.`);
  return lead;
}

/** Makes a track relative or not, with the values that leave its motion as it is. */
export function switchRelative(draft: ClipDraft, track: SceneNode): void {
  const { player } = draft;
  draft.edit('Set relative', (file) => {
    const lead = leadOf(draft, track);
    const { widget, declaration } = lead;
    const wasRelative = isRelative(track);
    const convert = (key: SceneNode): string | undefined =>
      wasRelative
        ? player.sample(draft.clip!, timeOf(key)).get(widget.key)?.[declaration.attribute]
        : offsetBetween(declaration, player.atRest(lead), attributeOf(key, 'value')!);
    // A key without a value is the rest pose either way.
    const keys = keysOf(track).filter((key) => givesValue(key) && key.attributes.has('value'));
    file.apply([
      ...keys.flatMap((key) => setAttributes(file, key, { value: convert(key) })),
      ...setAttributes(file, track, { relative: wasRelative ? undefined : '' }),
    ]);
  });
}
