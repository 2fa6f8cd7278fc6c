import { IDENTITY, isUpright, type Matrix } from '../../core/geometry/matrix.js';
import type { DrawCommand } from '../../core/paint/commands.js';
import type { Clip, DrawItem, Pose } from '../../core/paint/draw-item.js';
import { commandClip, shapedClips } from '../../elements/addon-kit.js';
import type { Batches } from './batches.js';
import { figureOf } from './figure-of.js';
import type { Figure, Quad, View } from './figure.js';
import { maskStamp, shownPart } from './mask-stamps.js';
import type { Records } from './records.js';
import type { Room } from './stamp.js';
import type { Stamps } from './stamps.js';
import { NO_MASK, writeMask, writeQuad } from './write-records.js';

function sameZoom(first: Matrix, second: Matrix): boolean {
  return (
    first.a === second.a && first.b === second.b && first.c === second.c && first.d === second.d
  );
}

function isTranslucent({ opacity, tint }: Pose): boolean {
  return opacity < 1 || (tint?.[3] ?? 1) < 1;
}

/** Rooms are let go only once a whole mesh is written, as its later figures may still use them. */
const vacated: Room[] = [];

/** One draw item on the GPU: the records of its quads and masks, and its hold on their stamps. */
export class Mesh {
  /** Whether some of it stands in for an exact drawing, because it is moving. */
  isRough = false;
  #commands: readonly DrawCommand[] | undefined;
  #pose: Pose | undefined;
  #wasZooming = false;
  #figures: Figure[] = [];
  /** The records that it holds, and what is in each: a quad, or nothing for a mask. */
  readonly #slots: number[] = [];
  readonly #quads: (Quad | undefined)[] = [];
  readonly #rooms: (Room | undefined)[] = [];
  #written = 0;
  #isMasked = false;

  constructor(
    private readonly records: Records,
    private readonly stamps: Stamps,
  ) {}

  update(item: DrawItem): void {
    const { commands, pose } = item;
    const { matrix } = pose;
    const last = this.#pose ?? pose;
    const isZooming = !sameZoom(matrix, last.matrix);
    const isMoving = isZooming || matrix.e !== last.matrix.e || matrix.f !== last.matrix.f;
    const view = {
      matrix,
      open: pose.clip.bounds,
      isTranslucent: isTranslucent(pose),
      isZooming,
      isMoving,
      isRepainted: commands !== (this.#commands ?? commands),
    };
    // It need not be still to be drawn exactly again: it may go on sliding or fading after a zoom.
    const hasCalmed = this.isRough && (this.#wasZooming || !isMoving);
    const isStale = isZooming || hasCalmed || commands !== this.#commands;
    this.#wasZooming = isZooming;
    if (isStale || view.isTranslucent !== isTranslucent(last)) this.#figures = [];
    this.#commands = commands;
    this.#pose = pose;
    this.#write(item, view);
  }

  /** Draws it exactly, now that it is still. */
  sharpen(item: DrawItem): void {
    this.#pose = this.#commands = undefined;
    this.update(item);
  }

  queue(batches: Batches): void {
    const quads = this.#quads;
    for (let index = 0; index < quads.length; index++) {
      const quad = quads[index];
      if (quad) batches.add(this.#slots[index]!, quad, this.#isMasked);
    }
  }

  release(): void {
    this.#written = 0;
    this.#dropUnwritten();
  }

  #write(item: DrawItem, view: View): void {
    const { commands, pose, bounds } = item;
    this.#written = 0;
    this.isRough = this.#isMasked = false;
    const { clip } = pose;
    const shared = clip.outer ? this.#addMasks(shapedClips(clip, bounds), view, NO_MASK) : NO_MASK;
    for (let index = 0; index < commands.length; index++) {
      const command = commands[index]!;
      let figure = this.#figures[index];
      let matrix = figure && !figure.isCut ? figure.place(pose.matrix) : undefined;
      if (!figure || !matrix) {
        figure = this.#figures[index] = figureOf(command, view, this.stamps);
        matrix = figure.place(pose.matrix)!;
      }
      const own = command.clip ? commandClip(command.clip, pose) : clip;
      let mask =
        own === clip ? shared : this.#addMasks(shapedClips(own, bounds, clip), view, shared);
      // Only upright quads can be cut to a square mask as they are written.
      if (own.outer && !isUpright(matrix)) mask = this.#addSquare(IDENTITY, own.bounds, mask);
      if (figure.outline) mask = this.#addSquare(pose.matrix, figure.outline, mask);
      this.#isMasked ||= mask !== NO_MASK;
      const placing = { matrix, open: own.bounds, mask, pose };
      for (const quad of figure.quads) {
        const at = this.records.open(this.#nextSlot(quad, quad.stamp.room));
        writeQuad(this.records.data, at, quad, placing);
      }
      this.isRough ||= !!figure.isRough;
    }
    this.#dropUnwritten();
  }

  /** Chains masks inside `outer`, and gives the innermost's slot. */
  #addMasks(clips: readonly Clip[], { isZooming }: View, outer: number): number {
    let inner = outer;
    for (const whole of clips) {
      const clip = shownPart(whole, isZooming);
      const stamp = maskStamp(clip, isZooming, this.stamps);
      const slot = this.#nextSlot(undefined, stamp?.room);
      writeMask(this.records.data, this.records.open(slot), clip, stamp, inner);
      this.isRough ||= !!stamp && isZooming;
      inner = slot;
    }
    return inner;
  }

  #addSquare(matrix: Matrix, rect: Clip['rect'], outer: number): number {
    const slot = this.#nextSlot(undefined, undefined);
    writeMask(
      this.records.data,
      this.records.open(slot),
      { matrix, rect, radius: 0 },
      undefined,
      outer,
    );
    return slot;
  }

  #nextSlot(quad: Quad | undefined, room: Room | undefined): number {
    const index = this.#written++;
    const previous = this.#rooms[index];
    if (previous !== room) {
      if (previous) vacated.push(previous);
      if (room) room.users++;
    }
    this.#rooms[index] = room;
    this.#quads[index] = quad;
    return (this.#slots[index] ??= this.records.take());
  }

  #dropUnwritten(): void {
    while (this.#slots.length > this.#written) {
      this.records.give(this.#slots.pop()!);
      this.#quads.pop();
      const room = this.#rooms.pop();
      if (room) vacated.push(room);
    }
    while (vacated.length > 0) vacated.pop()!.users--;
  }
}
