import type { Animation, Animator } from '../animation/animator.js';
import {
  type AnyClass,
  type EndReason,
  makePart,
  type Part,
  type PartClass,
  type PartLink,
  type PartRegistry,
} from './part.js';
import type { StartUp } from './start-up.js';

/** What a part's life needs of the set that it is in. */
export interface PartHome {
  readonly owner: object | undefined;
  readonly registry: PartRegistry;
  readonly startUp: StartUp;
  /** Runs one of a part's hooks. */
  call(hook: string, work: () => void): void;
}

/** Takes one part through its hooks. Each step does nothing out of its turn, so hooks may meddle. */
export class PartLife implements PartLink, Animation {
  readonly part: Part;
  #state: 'registered' | 'initialized' | 'begun' | 'leaving' | 'gone' = 'registered';
  #span: AbortController | undefined;
  #animator: Animator | undefined;
  #wantsTicks = true;

  constructor(
    private readonly home: PartHome,
    type: PartClass,
  ) {
    this.part = makePart(type, this);
  }

  get owner(): object | undefined {
    return this.#state === 'gone' ? undefined : this.home.owner;
  }

  get registry(): PartRegistry {
    return this.home.registry;
  }

  get signal(): AbortSignal {
    if (this.#state === 'gone') return AbortSignal.abort();
    return (this.#span ??= new AbortController()).signal;
  }

  get needsInitializing(): boolean {
    return this.#state === 'registered';
  }

  setTicking(isOn: boolean): void {
    this.#wantsTicks = isOn;
    if (isOn && this.#animator && this.part.tick) this.#animator.add(this);
    else this.#animator?.remove(this);
  }

  reach(stage: string): void {
    if (this.#state !== 'gone') this.home.startUp.reach(this.part, stage);
  }

  waitFor(type: AnyClass<Part>, stage: string): Promise<Part | undefined> {
    return this.home.startUp.waitFor(type, stage, this.signal);
  }

  register(): void {
    this.home.call('register', () => this.part.register?.());
  }

  initialize(): void {
    if (this.#state !== 'registered') return;
    this.#state = 'initialized';
    this.home.call('initialize', () => this.part.initialize?.());
  }

  begin(animator: Animator): void {
    if (this.#state !== 'initialized') return;
    this.#state = 'begun';
    this.#animator = animator;
    this.setTicking(this.#wantsTicks);
    this.home.call('begin', () => this.part.begin?.());
  }

  advance(deltaMs: number): void {
    this.home.call('tick', () => this.part.tick?.(deltaMs));
  }

  end(reason: EndReason): void {
    if (this.#state !== 'begun') return;
    this.#state = 'initialized';
    this.#animator?.remove(this);
    this.#animator = undefined;
    this.home.call('end', () => this.part.end?.(reason));
    this.#closeSpan();
  }

  /** It has already left its set. */
  unregister(): void {
    this.end('part-removed');
    const wasInitialized = this.#state === 'initialized';
    this.#state = 'leaving';
    try {
      if (wasInitialized) this.home.call('uninitialize', () => this.part.uninitialize?.());
      this.home.call('unregister', () => this.part.unregister?.());
    } finally {
      this.#state = 'gone';
      this.#closeSpan();
    }
  }

  #closeSpan(): void {
    const span = this.#span;
    this.#span = undefined;
    this.home.startUp.forget(this.part);
    span?.abort();
  }
}
