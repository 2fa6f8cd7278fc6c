import { clamp } from '../support/basics.js';
import { widthFollowsHeight } from './content-size.js';
import { type Flow, flowArranger, type Room, roomOf, type Surroundings } from './flow-arranger.js';
import { gapOf, shownChildren } from './flow.js';
import { heightRequest, type ItemAlignment, placeInArea, widthRequest } from './grid-item.js';
import { type GridItem, placeInGrid } from './grid-placement.js';
import { expandTemplate, listTracks, type Template } from './grid-template.js';
import type { AutoFlow } from './grid-types.js';
import type { LayoutNode } from './layout-node.js';
import { type Axis, innerSize, type Whole, X, Y } from './sizing.js';
import { parseTrackList, type TrackSize } from './track-list.js';
import { alignTracks, sizeTracks } from './track-sizing.js';
import { createTrack, lengthOf, type Track, type TrackItem } from './track.js';

interface GridValues extends ItemAlignment {
  readonly columns: string | undefined;
  readonly rows: string | undefined;
  readonly autoColumns: string | undefined;
  readonly autoRows: string | undefined;
  readonly autoFlow: AutoFlow;
}

/** The tracks of an axis by index; `undefined` for one that has collapsed. */
type Tracks = readonly (Track | undefined)[];

function shown(tracks: Tracks): Track[] {
  return tracks.filter((track) => track !== undefined);
}

function tracksOf({ spans }: GridItem, axis: Axis, tracks: Tracks): Track[] {
  const { start, count } = spans[axis];
  return tracks.slice(start, start + count) as Track[];
}

function areaOf(item: GridItem, axis: Axis, tracks: Tracks): [start: number, size: number] {
  const { start, count } = item.spans[axis];
  const first = tracks[start]!;
  const last = tracks[start + count - 1]!;
  return [first.start, last.start - first.start + last.size];
}

function dependsOnRoom(track: TrackSize | undefined): boolean {
  const values = [track?.min, track?.max, track?.cap];
  return values.some((value) => value === 'fr' || String(value).endsWith('%'));
}

/** CSS's grid algorithm. */
class Grid implements Flow {
  readonly #node: LayoutNode;
  readonly #values: GridValues;
  readonly #room: readonly [Room, Room];
  readonly #items: readonly GridItem[];
  readonly #trackSizes: readonly (TrackSize | undefined)[][];

  constructor(node: LayoutNode, known: Surroundings) {
    const values = node.host.values as GridValues;
    this.#node = node;
    this.#values = values;
    this.#room = [roomOf(node, X, known), roomOf(node, Y, known)];

    const columns = this.#template(X, values.columns);
    const rows = this.#template(Y, values.rows);
    const explicitCounts = [columns.tracks.length, rows.tracks.length];
    const placement = placeInGrid(shownChildren(node), explicitCounts, values.autoFlow);
    this.#items = placement.items;
    this.#trackSizes = [
      listTracks(columns, values.autoColumns, placement, X),
      listTracks(rows, values.autoRows, placement, Y),
    ];
  }

  contentWidth(room: number): number {
    let columns = this.#columns(room);
    if (this.#needsSecondRound()) {
      const { min, max } = this.#room[Y];
      const height = clamp(this.#heightAt(columns), min, max);
      columns = this.#columns(room, this.#rows(columns, height));
    }
    return lengthOf(shown(columns), this.#gap(X));
  }

  contentHeight(): number {
    return this.#heightAt(this.#columns(this.#room[X].max));
  }

  arrange(): void {
    const node = this.#node;
    const width = this.#room[X].max;
    const height = innerSize(node, Y, node.height);
    let columns = this.#columns(width);
    let rows = this.#rows(columns, height);
    if (this.#needsSecondRound()) {
      columns = this.#columns(width, rows);
      rows = this.#rows(columns, height);
    }

    for (const item of this.#items) {
      const [x, width] = areaOf(item, X, columns);
      const [y, height] = areaOf(item, Y, rows);
      placeInArea(item.node, { x, y, width, height }, node.arranger.insets(node));
    }
  }

  #heightAt(columns: Tracks): number {
    return lengthOf(shown(this.#rows(columns)), this.#gap(Y));
  }

  /** Whether the rows can change the columns. */
  #needsSecondRound(): boolean {
    return this.#items.some(({ node }) => widthFollowsHeight(node));
  }

  #gap(axis: Axis, whole = this.#room[axis].definite): number {
    return gapOf(this.#values, axis, whole);
  }

  #template(axis: Axis, text = 'none'): Template {
    return expandTemplate(parseTrackList(text), this.#room[axis], this.#gap(axis));
  }

  #newTracks(axis: Axis, whole: Whole): Tracks {
    return this.#trackSizes[axis]!.map((size) => size && createTrack(size, whole));
  }

  #sized(
    axis: Axis,
    whole: Whole,
    room: number,
    request: (item: GridItem) => TrackItem['size'],
  ): Tracks {
    const tracks = this.#newTracks(axis, whole);
    const items = this.#items.map((item) => ({
      tracks: tracksOf(item, axis, tracks),
      size: request(item),
    }));
    sizeTracks(shown(tracks), items, room, this.#gap(axis, whole));
    return tracks;
  }

  /** The rows before any child is measured: those without a fixed maximum are infinite. */
  #fixedRows(): Tracks {
    const rows = this.#newTracks(Y, this.#room[Y].definite);
    for (const row of shown(rows)) row.size = row.limit;
    return rows;
  }

  #columns(room: number, rows = this.#fixedRows()): Tracks {
    const width = this.#room[X].definite;
    const columns = this.#sized(X, width, room, (item) => {
      const height = lengthOf(tracksOf(item, Y, rows), this.#gap(Y));
      return widthRequest(item.node, height < Infinity ? height : undefined);
    });
    alignTracks(shown(columns), width ?? 0, this.#gap(X), this.#values.justifyContent);
    return columns;
  }

  /** `height` is what the rows are aligned in. */
  #rows(columns: Tracks, height = this.#room[Y].definite): Tracks {
    // A height that came from the content is shared out again. At the grid's own maximum, browsers
    // do that only if something depends on it.
    const gap = this.#gap(Y, height);
    const isShared =
      height !== this.#room[Y].max ||
      this.#trackSizes[Y]!.some(dependsOnRoom) ||
      gap !== this.#gap(Y, 0) ||
      this.#needsSecondRound();
    const whole = isShared ? height : this.#room[Y].definite;
    const rows = this.#sized(Y, whole, whole ?? Infinity, (item) =>
      heightRequest(item.node, areaOf(item, X, columns)[1]),
    );
    alignTracks(shown(rows), height ?? 0, gap, this.#values.alignContent);
    return rows;
  }
}

export const gridArranger = flowArranger(Grid);
