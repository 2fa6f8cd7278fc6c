/** Why a part ends: it was taken from its widget, or its widget left its scene. */
export type EndReason = 'part-removed' | 'owner-removed';

export type PartClass<Kind extends Part = Part> = (new () => Kind) & {
  readonly ownerType?: AnyClass | undefined;
};
export type AnyClass<Kind = object> = abstract new (...parameters: never[]) => Kind;

/** The functions that attach parts and find them, as a part sees them. */
export interface PartRegistry {
  addPart<Kind extends Part>(owner: object, type: PartClass<Kind>): Kind;
  getPart<Kind extends Part>(owner: object, type: AnyClass<Kind>): Kind | undefined;
  getParts<Kind extends Part = Part>(owner: object, type?: AnyClass<Kind>): Kind[];
  hasPart(owner: object, type: AnyClass<Part>): boolean;
  removePart(owner: object, partOrType: Part | AnyClass<Part>): boolean;
}

/** @internal What the registry gives each part that it makes. */
export interface PartLink {
  readonly owner: object | undefined;
  readonly registry: PartRegistry;
  readonly signal: AbortSignal;
  setTicking(isOn: boolean): void;
  reach(stage: string): void;
  waitFor(type: AnyClass<Part>, stage: string): Promise<Part | undefined>;
}

let nextLink: PartLink | undefined;

/** @internal */
export function makePart<Kind extends Part>(type: PartClass<Kind>, link: PartLink): Kind {
  nextLink = link;
  try {
    return new type();
  } finally {
    nextLink = undefined;
  }
}

/**
 * Behaviour that `addPart` attaches to any object. It lives as long as its owner, and never keeps
 * its owner alive. Its hooks run in the order in which they are declared here.
 */
export class Part<Owner extends object = object> {
  /** `addPart` refuses an owner that is not of this class. */
  static ownerType: AnyClass | undefined;

  readonly #link: PartLink;

  constructor() {
    if (!nextLink) throw new TypeError('Make a part with addPart(owner, PartClass), not with new.');
    this.#link = nextLink;
    nextLink = undefined;
  }

  /** Absent once the part has been removed, or the owner collected. */
  get owner(): Owner | undefined {
    return this.#link.owner as Owner | undefined;
  }

  get registry(): PartRegistry {
    return this.#link.registry;
  }

  /** Aborted when the part next ends or is removed. Tie listeners to it. */
  get signal(): AbortSignal {
    return this.#link.signal;
  }

  /** The owner, if it is of a class. */
  ownerAs<Kind>(type: AnyClass<Kind>): Kind | undefined {
    const { owner } = this.#link;
    return owner instanceof type ? owner : undefined;
  }

  /** A part that has `tick` keeps frames running, unless it is switched off here. */
  setTicking(isOn: boolean): void {
    this.#link.setTicking(isOn);
  }

  /** Says that its start-up has come to a stage of its own naming. Stages last until it ends. */
  reach(stage: string): void {
    this.#link.reach(stage);
  }

  /**
   * The first of its owner's parts of a class to reach a stage, even one that is added later.
   * It gives `undefined` if this part ends first.
   */
  waitFor<Kind extends Part>(type: AnyClass<Kind>, stage: string): Promise<Kind | undefined> {
    return this.#link.waitFor(type, stage) as Promise<Kind | undefined>;
  }

  /** It has been added. */
  register?(): void;
  /** Once, after `register`. On a widget it waits until that is in a scene. */
  initialize?(): void;
  /** Its widget is in a scene, and all the widget's parts are initialized. It may come again. */
  begin?(): void;
  /** Each frame between `begin` and `end`, while the scene shows. */
  tick?(deltaMs: number): void;
  end?(reason: EndReason): void;
  /** It is being removed, and had been initialized. */
  uninitialize?(): void;
  unregister?(): void;
}
