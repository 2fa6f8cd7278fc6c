import { formatElement } from '../document/attribute-edits.js';
import { insert, remove } from '../document/element-edits.js';
import type { SceneFile } from '../document/scene-file.js';
import { type SceneNode, templateOf } from '../document/scene-tree.js';
import { claimId, idsIn } from '../hierarchy/new-id.js';
import type { ClipDraft } from './clip-draft.js';
import { keysOf, timeOf, tracksOf } from './clips.js';
import { deleteKeys, insertKey, shiftKeys } from './key-edits.js';
import { addKeyframe } from './keyframe.js';
import { recordRestPose } from './new-tracks.js';

/** A clip for a widget in a template goes in that template, so that each copy has its own. */
function homeFor(file: SceneFile, widget: SceneNode | undefined): SceneNode | undefined {
  const template = widget && templateOf(widget);
  if (!template) return file.root;
  let home = widget;
  while (home.parent !== template) home = home.parent!;
  return home;
}

export function newClip(draft: ClipDraft): void {
  const { selection } = draft.workbench.session;
  let clip: SceneNode | undefined;
  draft.edit('New clip', (file) => {
    const markup = formatElement('hud-clip', { id: claimId('clip', idsIn(file)) });
    [clip] = file.apply([insert(file, { parent: homeFor(file, selection[0]) }, markup)]);
    recordRestPose(draft.workbench, clip!);
  });
  if (clip) draft.chooseClip(clip.key);
}

export function deleteClip(draft: ClipDraft): void {
  draft.edit('Delete clip', (file) => {
    file.apply(remove(file, [draft.clip!]));
    draft.posed.clear();
  });
}

export function captureKeyframe(draft: ClipDraft): void {
  const { workbench, player, posed, time } = draft;
  const isDone = draft.edit('Add keyframe', () => {
    const keys = addKeyframe(workbench, player, { clip: draft.clip!, time, posed: posed.writes });
    if (keys.length === 0)
      throw new Error('There is nothing to key. Pose a widget in the viewport or the inspector.');
    posed.clear();
    draft.chooseKeys(keys);
  });
  if (isDone) workbench.session.say(`Added a keyframe at ${time} ms.`);
}

export function addEventKey(draft: ClipDraft): void {
  draft.edit('Add event key', (file) =>
    draft.chooseKeys(file.apply([insertKey(file, draft.clip!, draft.time, { event: 'cue' })])),
  );
}

export function moveChosenKeys(draft: ClipDraft, shift: number, gesture?: unknown): void {
  draft.edit('Move keys', (file) => shiftKeys(file, draft.chosenKeys, shift), { gesture });
}

export function deleteChosenKeys(draft: ClipDraft): void {
  draft.edit('Delete keys', (file) => deleteKeys(file, draft.chosenKeys));
}

/** Goes to the nearest key before the playhead or after it. */
export function seekKey(draft: ClipDraft, direction: 1 | -1): void {
  const clip = draft.clip!;
  const distances = [clip, ...tracksOf(clip)]
    .flatMap(keysOf)
    .map((key) => (Math.round(timeOf(key)) - draft.time) * direction)
    .filter((distance) => distance > 0);
  if (distances.length > 0) draft.seek(draft.time + Math.min(...distances) * direction);
}

/** A pose is lost by leaving, so the user must first say what becomes of it. */
export function save({ workbench: { session }, posed }: ClipDraft): void {
  if (posed.isDirty) session.say('The pose has no keyframe yet. Add one, or reset the pose.');
  else session.setMode('edit');
}

/** Leaves the file as it was. The work is one step of the history, so Redo can bring it back. */
export function discard({ workbench: { session } }: ClipDraft): void {
  const before = session.file.text;
  session.setMode('edit');
  if (session.file.text === before) return;
  session.undo();
  session.say('Discarded the changes to the clips. Redo brings them back.');
}
