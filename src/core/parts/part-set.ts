import type { Animator } from '../animation/animator.js';
import { removeFrom } from '../support/basics.js';
import { type PartHome, PartLife } from './part-life.js';
import type { Part, PartClass, PartRegistry } from './part.js';
import { StartUp } from './start-up.js';

/** An owner that has a life of its own in a scene, which its parts follow. */
export interface PartHost {
  /** Runs a user's code, and reports what that throws. */
  attempt(context: string, work: () => void): unknown;
  /** Runs `initializeAll` between the owner's own hooks. */
  aroundInitializing(initializeAll: () => void): void;
}

/** The parts of one owner, in the order that they were added. It holds the owner weakly. */
export class PartSet implements PartHome {
  readonly startUp = new StartUp();
  readonly #lives: PartLife[] = [];
  readonly #owner: WeakRef<object>;
  readonly #hostOf: ((owner: object) => PartHost) | undefined;
  /** Present while the owner is in a scene. */
  #animator: Animator | undefined;
  #isStarting = false;

  /** Without `hostOf`, parts are initialized as they are added, and never begin. */
  constructor(
    owner: object,
    readonly registry: PartRegistry,
    hostOf?: (owner: object) => PartHost,
  ) {
    this.#owner = new WeakRef(owner);
    this.#hostOf = hostOf;
  }

  get owner(): object | undefined {
    return this.#owner.deref();
  }

  get parts(): Part[] {
    return this.#lives.map(({ part }) => part);
  }

  get #host(): PartHost | undefined {
    const { owner } = this;
    return owner && this.#hostOf?.(owner);
  }

  call(hook: string, work: () => void): void {
    const host = this.#host;
    if (host) host.attempt(`a part's ${hook}()`, work);
    else work();
  }

  add<Kind extends Part>(type: PartClass<Kind>): Kind {
    const life = new PartLife(this, type);
    this.#lives.push(life);
    try {
      life.register();
      if (!this.#hostOf) life.initialize();
    } catch (thrown) {
      removeFrom(this.#lives, life);
      throw thrown;
    }
    if (this.#animator) this.begin(this.#animator);
    return life.part as Kind;
  }

  remove(part: Part): boolean {
    const life = this.#lives.find((other) => other.part === part);
    if (!life) return false;
    removeFrom(this.#lives, life);
    life.unregister();
    return true;
  }

  /** The owner is in a scene. Parts that a hook adds meanwhile join the same start. */
  begin(animator: Animator): void {
    this.#animator = animator;
    if (this.#isStarting) return;
    this.#isStarting = true;
    this.#initializeAll();
    this.#isStarting = false;
    this.#beginAll();
  }

  /** The owner has left its scene. The first part to begin is the last to end. */
  end(): void {
    this.#animator = undefined;
    for (const life of this.#lives.toReversed()) life.end('owner-removed');
  }

  #initializeAll(): void {
    const waiting = (): PartLife | undefined => this.#lives.find((life) => life.needsInitializing);
    while (waiting()) {
      this.#host!.aroundInitializing(() => {
        for (let life = waiting(); life; life = waiting()) life.initialize();
      });
    }
  }

  #beginAll(): void {
    for (const life of [...this.#lives]) {
      // A hook may take the owner out of its scene.
      if (this.#animator) life.begin(this.#animator);
    }
  }
}
