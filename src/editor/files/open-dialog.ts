import { html } from 'lit';
import type { Dialogs } from '../shell/dialogs.js';
import type { Desk } from './desk.js';
import type { OpenItem } from './open-list.js';
import type { Opener } from './opener.js';
import { download } from './pickers.js';
import type { Project } from './project.js';
import type { ServerLink } from './server-link.js';
import type { Kept } from './unsaved-store.js';

const FAULTS = {
  damaged: 'A damaged record',
  newer: 'A record of a newer editor',
};

interface Sources {
  readonly desk: Desk;
  readonly opener: Opener;
  readonly server: ServerLink;
  readonly dialogs: Dialogs;
}

function keptItem({ desk, opener }: Sources, kept: Kept, onDiscard: () => void): OpenItem {
  const common = {
    group: 'Unsaved work',
    discard() {
      desk.store.remove(kept);
      onDiscard();
    },
  };
  if (!kept.work) {
    const open = (): void => download('unsaved-work.json', new TextEncoder().encode(kept.json));
    return { ...common, kind: 'scene', name: FAULTS[kept.fault], remark: 'Download', open };
  }
  const { kind, name } = kept.work;
  const remark = new Date(kept.time).toLocaleString([], {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return { ...common, kind, name, remark, open: () => opener.openKept(kept) };
}

function projectItems({ opener }: Sources, project: Project): OpenItem[] {
  return project.files
    .toSorted((a, b) => a.kind.localeCompare(b.kind))
    .map(({ path, kind }) => ({
      group: kind === 'scene' ? 'Scenes and prefabs' : 'Skins',
      kind,
      name: path,
      open: () => opener.openHome(kind, project.at(path)),
    }));
}

/** Offers unsaved work and the project's files, or goes straight to the picker if there are none. */
export async function showOpenDialog(sources: Sources, onDiscard: () => void): Promise<void> {
  const { desk, opener, server, dialogs } = sources;
  const project = await server.project();
  const items = [
    ...desk.shelved.map((kept) => keptItem(sources, kept, onDiscard)),
    ...(project ? projectItems(sources, project) : []),
  ];
  if (items.length === 0) return opener.openPicked();

  let chosen: OpenItem | undefined;
  const choose = ({ detail, target }: CustomEvent<OpenItem>): void => {
    chosen = detail;
    (target as Element).closest('dialog')!.close();
  };
  const body = html`<hud-editor-open-list
    .items=${items}
    @choose=${choose}
  ></hud-editor-open-list>`;
  const choices = { browse: 'From this computer…' };
  if (await dialogs.ask({ title: 'Open', body, choices, isQuiet: true })) await opener.openPicked();
  else await chosen?.open();
}
