import { eventPath, isNativeField } from '../../browser/dom.js';
import { GamepadSource } from '../../browser/input/gamepad-source.js';
import type { Animation } from '../../core/animation/animator.js';
import type { ActionRouter } from '../../core/input/action-router.js';
import { AnalogInput, type Reading } from '../../core/input/analog-input.js';
import { DeviceUse } from '../../core/input/device-use.js';
import type { FocusDirector } from '../../core/input/focus-director.js';
import { HeldInput, KEYBOARD, TOUCH } from '../../core/input/held-input.js';
import { MapLayers } from '../../core/input/map-layers.js';
import { deviceOf, familyOf, type PadState, readPad, tiltOf } from '../../core/input/pads.js';
import { askProcessors } from '../../core/input/processor.js';
import { scrollByStick } from '../../core/input/stick-scrolling.js';
import { isOperable } from '../../core/tree/ancestry.js';
import type { Pipeline } from '../../core/tree/pipeline.js';
import { CORE } from '../base/declarations.js';
import type { ElementCore } from '../base/element-core.js';
import { Prompts } from './prompts.js';
import { StageReach } from './stage-reach.js';

type StageElement = HTMLElement & { readonly [CORE]: ElementCore };

export interface StageDevicesHost {
  readonly element: HTMLElement;
  readonly pipeline: Pipeline;
  /** Makes the tree and its focus current. */
  update(): void;
}

/** Units a millisecond, with the right stick pushed all the way. */
const SCROLL_SPEED = 1.2;

/** Keeps frames running. Pads are read before the animations of a frame, and not among them. */
const KEEP_AWAKE: Animation = { advance: () => undefined };

/** A stage's keyboard, pads and on-screen controls: whose they are, and what they stand for. */
export class StageDevices {
  readonly held: HeldInput;
  readonly analog: AnalogInput;
  readonly use: DeviceUse;
  readonly prompts: Prompts;
  readonly reach: StageReach;
  readonly maps = new MapLayers(() => this.prompts.refresh());
  readonly #source = new GamepadSource({ changed: () => this.#scan() });
  /** The `id` of each connected pad. */
  readonly #connected = new Map<string, string>();
  /** The pads that have been read since they came, and since the window last gained focus. */
  readonly #heard = new Set<string>();

  constructor(
    private readonly host: StageDevicesHost,
    private readonly focus: FocusDirector,
    router: ActionRouter,
  ) {
    this.reach = new StageReach(host.element, (control) => this.held.isTaken(control));
    this.held = new HeldInput({
      router,
      mapOf: (player) => this.maps.mapOf(player),
      sceneOf(player) {
        host.update();
        return focus.activeScene(player);
      },
      used: (device) => this.use.used(device),
      hears: (control) => this.reach.hears(control.device) && !this.reach.isTakenElsewhere(control),
    });
    this.analog = new AnalogInput(this.held);
    this.use = new DeviceUse(
      (device) => this.held.playerOf(device),
      () => this.prompts.refresh(),
      (work) => (host.element as StageElement)[CORE].attempt('a subscriber', work),
    );
    this.prompts = new Prompts(host.pipeline, this.maps, this.use);
  }

  listen(signal: AbortSignal): void {
    this.#source.listen(signal);
    this.prompts.listen(signal);
    this.reach.listen(signal);
    const onPress = ({ pointerType }: PointerEvent): void =>
      this.use.used(pointerType === 'mouse' ? KEYBOARD : TOUCH);
    // Keys that go to the game count too, but not those of a field, which may be on a touch screen.
    const onKey = (event: KeyboardEvent): void => {
      if (!event.repeat && !isNativeField(eventPath(event)[0])) this.use.used(KEYBOARD);
    };
    window.addEventListener('pointerdown', onPress, { capture: true, signal });
    window.addEventListener('keydown', onKey, { capture: true, signal });
    signal.addEventListener('abort', () => this.#follow([], []));
    this.#scan();
  }

  /** The first step of a frame. Releases come before repeats, and those before new presses. */
  poll(deltaMs: number): void {
    const pads = this.#scan();
    const readings = pads.flatMap(readPad);
    this.analog.relax(readings);
    for (const pad of pads) this.#aim(pad);
    this.held.advance(deltaMs);
    this.analog.push(readings);
    for (const pad of pads) this.#scroll(pad, deltaMs);
  }

  /** Takes the levels of an on-screen control. */
  feed(readings: readonly Reading[]): void {
    this.analog.relax(readings);
    this.analog.push(readings);
    this.#keepAwake();
  }

  assign(device: string, player: number): void {
    const { held, focus } = this;
    const previous = held.playerOf(device);
    held.assign(device, player);
    this.reach.assigned.add(device);
    this.use.refresh();
    this.host.update();
    if (previous > 0 && !held.assigned.includes(previous)) focus.removePlayer(previous);
    focus.addPlayer(player);
    focus.invalidate();
    this.host.pipeline.requestFrame();
  }

  /** Notes which pads there are, and returns those that are to be heard. */
  #scan(): PadState[] {
    const connected = this.#source.read();
    const heard = connected.length > 0 && this.#source.isHeard ? connected : [];
    if (connected.length + this.#connected.size > 0) this.#follow(connected, heard);
    this.#keepAwake();
    return heard;
  }

  #follow(connected: readonly PadState[], heard: readonly PadState[]): void {
    for (const [device, id] of this.#connected) {
      // Another pad may have taken its index between two frames.
      const isSame = (pad: PadState): boolean => deviceOf(pad) === device && pad.id === id;
      if (!heard.some(isSame) && this.#heard.delete(device)) this.analog.rest(device);
      if (connected.some(isSame)) continue;
      this.#connected.delete(device);
      this.use.disconnect(device);
    }
    for (const pad of connected.filter((own) => !this.#connected.has(deviceOf(own)))) {
      this.#connected.set(deviceOf(pad), pad.id);
      this.use.connect(deviceOf(pad), familyOf(pad));
    }
    for (const pad of heard.filter((own) => !this.#heard.has(deviceOf(own)))) {
      this.#heard.add(deviceOf(pad));
      this.analog.overlook(readPad(pad));
    }
  }

  #keepAwake(): void {
    const { animator } = this.host.pipeline;
    if (this.#connected.size > 0 || this.held.isRepeating) animator.add(KEEP_AWAKE);
    else animator.remove(KEEP_AWAKE);
  }

  /** Offers the left stick whole. Once it is taken, it must come back before it presses again. */
  #aim(pad: PadState): void {
    const { x, y } = tiltOf(pad, 0);
    const device = deviceOf(pad);
    const player = this.held.playerOf(device);
    if ((x === 0 && y === 0) || this.held.isAwaited(player) || !this.reach.hears(device)) return;
    // The stick is mostly the game's, so the tree is not brought up to date just to ask.
    const isTaken = this.focus
      .chain(player)
      .some(
        (node) =>
          isOperable(node, player) &&
          askProcessors(node, 'onStick', (own) => own.onStick?.({ x, y, player })),
      );
    if (!isTaken) return;
    const halves = readPad(pad).filter(({ binding }) => /^axis:[01]\D/.test(binding));
    this.analog.overlook(halves);
    for (const half of halves) this.held.release(half);
  }

  /** The right stick scrolls what is round the player's focus, or near it. A light push is much slower. */
  #scroll(pad: PadState, deltaMs: number): void {
    const { x, y } = tiltOf(pad, 1);
    const reach = Math.hypot(x, y) * SCROLL_SPEED * deltaMs;
    const player = this.held.playerOf(deviceOf(pad));
    if (reach === 0 || this.held.isAwaited(player) || !this.reach.hears(deviceOf(pad))) return;
    this.host.update();
    scrollByStick(this.focus.chain(player), { x: x * reach, y: y * reach }, player);
  }
}
