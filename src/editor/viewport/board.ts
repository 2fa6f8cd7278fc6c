import type { Point } from '../../index.js';
import { backgroundOf, IMAGE } from '../background/background.js';
import { type NodeKey, outermost, type SceneNode } from '../document/scene-tree.js';
import { place, type Placed } from '../geometry/placed.js';
import { isInvertible } from '../geometry/plane.js';
import type { Preview } from '../preview/preview.js';
import type { Session, Writes } from '../session/session.js';
import { View } from './view.js';

/** The viewport's element, as its parts need it. */
export interface BoardHost {
  requestUpdate(): void;
  readonly updateComplete: Promise<boolean>;
  /** The area that the stage lies in. */
  readonly surface: HTMLElement;
}

export interface Settings {
  snapsToWidgets: boolean;
  snapsToGrid: boolean;
  gridSize: number;
  showsAllDocks: boolean;
}

/** What the viewport's parts share: the view, the settings, and the selection as it lies on the stage. */
export class Board {
  readonly view: View;
  #settings: Settings = {
    snapsToWidgets: true,
    snapsToGrid: false,
    gridSize: 8,
    showsAllDocks: false,
  };
  /** Of a template's copies, the one that was clicked has the handles. */
  #copy: { key: NodeKey; index: number } | undefined;

  constructor(
    readonly session: Session,
    readonly preview: Preview,
    readonly host: BoardHost,
  ) {
    this.view = new View(preview.stage, () => host.requestUpdate());
  }

  get settings(): Readonly<Settings> {
    return this.#settings;
  }

  /** From the scene's units to the viewport's pixels. */
  get toView(): DOMMatrix {
    const { stage } = this.preview;
    const { left, top } = this.host.surface.getBoundingClientRect();
    const [origin, far] = [stage.toClient(0, 0), stage.toClient(1000, 0)];
    const scale = (far.x - origin.x) / 1000 || 1;
    return new DOMMatrix([scale, 0, 0, scale, origin.x - left, origin.y - top]);
  }

  /** The selected widgets that show. While the background is being arranged, it is its image. */
  get selected(): Placed[] {
    return this.#placeAll(this.#chosen);
  }

  /** Those of them that a drag or a key changes, with the one that leads the others last. */
  get subjects(): Placed[] {
    return this.#placeAll(outermost(this.#chosen)).filter(({ matrix }) => isInvertible(matrix));
  }

  get #chosen(): SceneNode[] {
    const { mode, scene, selection } = this.session;
    if (mode === 'play') return [];
    if (mode !== 'background') return selection.filter(({ key }) => key !== scene.root?.key);
    const background = backgroundOf(scene);
    return background?.tag === IMAGE ? [background] : [];
  }

  change(settings: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...settings };
    this.host.requestUpdate();
  }

  /** A point of the page, in the viewport's pixels. */
  inView({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.host.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  place(node: SceneNode): Placed | undefined {
    const { preview } = this;
    const copy = this.#copy?.key === node.key ? preview.copiesOf(node.key)[this.#copy.index] : null;
    return place(node, copy ?? preview.elementOf(node.key));
  }

  preferCopy({ node: { key }, widget }: Placed): void {
    const index = this.preview.copiesOf(key).indexOf(widget);
    this.#copy = index > 0 ? { key, index } : undefined;
  }

  /** Leaves out what a binding would overrule, and says so. */
  unbound(writes: Writes): Writes {
    const { session } = this;
    const kept = [...writes].map(([key, changes]) => {
      const entries = Object.entries(changes).filter(([name]) => {
        if (session.mode === 'timeline' || !session.scene.node(key)?.attributes.has(`bind-${name}`))
          return true;
        const notice = `Its ${name} is bound to data, so it stays. Remove the binding to set it here.`;
        if (session.notice !== notice) session.say(notice);
        return false;
      });
      return [key, Object.fromEntries(entries)] as const;
    });
    return new Map(kept);
  }

  write(label: string, writes: Writes, gesture?: unknown): void {
    this.session.write(label, this.unbound(writes), { gesture });
  }

  #placeAll(nodes: readonly SceneNode[]): Placed[] {
    return nodes.flatMap((node) => this.place(node) ?? []).filter(({ shown }) => shown);
  }
}
