import type { Command } from '../session/commands.js';
import type { Session } from '../session/session.js';
import {
  addEventKey,
  captureKeyframe,
  deleteChosenKeys,
  deleteClip,
  discard,
  newClip,
  save,
  seekKey,
} from './clip-actions.js';
import type { ClipDraft } from './clip-draft.js';
import type { Sheet } from './sheet.js';

/** All that exists only while the timeline is open. */
export interface OpenTimeline {
  readonly draft: ClipDraft;
  readonly sheet: Sheet;
}

interface TimelineCommand {
  readonly label: string;
  readonly keys?: readonly string[];
  /** By default it needs a clip. */
  readonly when?: (draft: ClipDraft) => boolean;
  readonly run: (open: OpenTimeline) => unknown;
}

const always = (): boolean => true;

const COMMANDS: Readonly<Record<string, TimelineCommand>> = {
  save: {
    label: 'Save clips',
    when: always,
    run: ({ draft }) => save(draft),
  },
  discard: { label: 'Discard', when: always, run: ({ draft }) => discard(draft) },
  'new-clip': { label: 'New clip', when: always, run: ({ draft }) => newClip(draft) },
  'delete-clip': { label: 'Delete clip', run: ({ draft }) => deleteClip(draft) },
  keyframe: { label: 'Add keyframe', keys: ['K'], run: ({ draft }) => captureKeyframe(draft) },
  event: { label: 'Add event key', keys: ['Shift+K'], run: ({ draft }) => addEventKey(draft) },
  'delete-keys': {
    label: 'Delete keys',
    when: (draft) => draft.chosenKeys.length > 0,
    run: ({ draft }) => deleteChosenKeys(draft),
  },
  'reset-pose': {
    label: 'Reset pose',
    when: ({ posed }) => posed.isDirty,
    run: ({ draft }) => draft.edit('Reset pose', () => draft.posed.clear()),
  },
  play: {
    label: 'Play clip',
    keys: ['L'],
    run: ({ draft }) => (draft.isPlaying ? draft.seek(draft.time) : draft.play()),
  },
  rewind: { label: 'Go to the start', run: ({ draft }) => draft.seek(0) },
  previous: { label: 'Previous key', keys: [','], run: ({ draft }) => seekKey(draft, -1) },
  next: { label: 'Next key', keys: ['.'], run: ({ draft }) => seekKey(draft, 1) },
  'zoom-out': { label: 'Zoom the timeline out', run: ({ sheet }) => sheet.zoom(1 / 1.5) },
  'zoom-in': { label: 'Zoom the timeline in', run: ({ sheet }) => sheet.zoom(1.5) },
  fit: { label: 'Fit the clip', run: ({ sheet }) => sheet.fit() },
};

export function timelineCommands(
  session: Session,
  timeline: { open(): void; current(): OpenTimeline | undefined },
): Command[] {
  const others = Object.entries(COMMANDS).map(([name, { when, run, ...shown }]): Command => ({
    ...shown,
    id: `timeline.${name}`,
    isEnabled() {
      const draft = timeline.current()?.draft;
      return !!draft && (when?.(draft) ?? !!draft.clip);
    },
    run: () => run(timeline.current()!),
  }));
  const open: Command = {
    id: 'timeline.open',
    label: 'Open the timeline',
    isEnabled: () => session.mode !== 'timeline',
    run: () => timeline.open(),
  };
  return [open, ...others];
}
