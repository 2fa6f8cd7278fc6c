import type { HudErrorEvent } from '../../index.js';
import type { NodeKey } from '../document/scene-tree.js';
import { kindOf } from '../files/desk.js';
import { STAND_IN } from '../files/encoding.js';
import type { Files } from '../files/files.js';
import type { FileKind } from '../files/home.js';
import type { Preview } from '../preview/preview.js';
import type { Session } from '../session/session.js';
import { lineAt } from './lines.js';

export interface Problem {
  readonly message: string;
  /** The element that has it. */
  readonly key?: NodeKey | undefined;
  /** The open file that it is in. */
  readonly file?: FileKind | undefined;
  readonly line?: number | undefined;
}

interface Report extends Problem {
  /** The element of the preview whose end, or whose new data, puts it in doubt. */
  readonly source: Element;
  readonly skinText: string | undefined;
}

const MAX_REPORTS = 500;

function lineIn(message: string): number | undefined {
  const line = /(?:^|: |\bat )line (\d+)/.exec(message)?.[1];
  return line === undefined ? undefined : Number(line);
}

/**
 * What is wrong now. An element reports a mistake once and never says that it was mended. So the
 * preview makes such an element again at the next edit, and what it does not report again is gone.
 */
export class ProblemLog {
  /** Why the sample data could not be read. */
  sampleDataProblem: string | undefined;
  readonly #reports = new Map<string, Report>();

  constructor(
    private readonly session: Session,
    private readonly preview: Preview,
    private readonly files: Files,
  ) {
    preview.stage.addEventListener('hud-error', (event) => this.#add(event));
    session.topics.on(['preview'], () => void this.#dropMended());
  }

  get all(): Problem[] {
    const { session, preview, files, sampleDataProblem } = this;
    const general = [...files.problems, ...(sampleDataProblem ? [sampleDataProblem] : [])];
    return [
      ...general.map((message) => ({ message })),
      ...session.files.flatMap((file) => {
        if (files.desk.papersOf(file).encoding !== 'bytes') return [];
        const offset = file.text.search(STAND_IN);
        const message =
          'Some of its bytes are not UTF-8, and a game shows them as "\ufffd". They are saved as they are. Type those characters again.';
        return offset < 0 ? [] : { message, file: kindOf(file), line: lineAt(file.text, offset) };
      }),
      ...preview.fileErrors.map(({ message }) => ({
        message,
        file: 'scene' as const,
        line: lineIn(message) ?? this.#lineOfDropped(message),
      })),
      ...this.#reports.values(),
    ];
  }

  /** The first thing that was dropped is named as `<tag>`, or as `attribute on <tag>`. */
  #lineOfDropped(message: string): number | undefined {
    const [, attribute, tag] = /dropped: (?:(\S+) on )?<([^\s>]+)/.exec(message) ?? [];
    const { tree, text } = this.session.scene;
    const node = [...tree.nodes.values()].find(
      (each) => each.tag === tag && (!attribute || each.attributes.has(attribute)),
    );
    return node && lineAt(text, node.start);
  }

  #add(event: HudErrorEvent): void {
    const { session, preview } = this;
    // It is listed here, and need not be logged too.
    event.preventDefault();
    // Whether a key arrives is for the game's own stage to say.
    if (event.error.code === 'unreachable-key') return;
    const target = event.target as Element;
    const key = preview.nodeOf(target)?.key;
    const isSkin = target === preview.skin;
    const message = isSkin
      ? event.error.message.replace(/^<hud-skin>: data: /, '')
      : event.error.message;
    const source = preview.distrust(target);
    const id = `${key ?? ''} ${message}`;
    if (this.#reports.size >= MAX_REPORTS && !this.#reports.has(id)) return;
    const place = isSkin ? { file: 'skin' as const, line: lineIn(message) } : { key };
    this.#reports.set(id, { message, source, skinText: session.skin?.text, ...place });
    session.topics.emit('problems');
  }

  /** It waits, so that a mistake that is still there does not blink. */
  async #dropMended(): Promise<void> {
    const { session, preview } = this;
    if (this.#reports.size === 0) return;
    await preview.stage.settled;
    const { size } = this.#reports;
    for (const [id, { source, file, skinText }] of this.#reports)
      if (!source.isConnected || (file === 'skin' && skinText !== session.skin?.text))
        this.#reports.delete(id);
    if (this.#reports.size !== size) session.topics.emit('problems');
  }
}
