import { DataStore, type Store } from '../data/store.js';
import { KEYBOARD, MAX_PLAYERS, TOUCH } from './held-input.js';
import type { Family } from './pads.js';

/** Which devices there are, and which of them each player used last. */
export class DeviceUse {
  readonly #data = new DataStore<unknown>({ players: [] });
  /** The store `Input`: `device` and `family`, for all and under `players.N`. It is read-only. */
  readonly store: Store = {
    get: (path) => this.#data.get(path),
    subscribe: (path, listener) => this.#data.subscribe(path, listener),
  };
  /** A touch screen has no family. */
  readonly #families = new Map<string, Family>([[KEYBOARD, 'keyboard']]);
  /** The last used first. */
  #devices = [KEYBOARD];

  constructor(
    private readonly playerOf: (device: string) => number,
    private readonly onChange: () => void,
    /** Runs what may call the game's subscribers, whose mistakes must not stop a frame or a press. */
    private readonly attempt: (work: () => void) => void,
  ) {
    this.#publish();
  }

  connect(device: string, family: Family): void {
    this.#families.set(device, family);
    this.#devices.push(device);
    this.refresh();
  }

  disconnect(device: string): void {
    this.#devices = this.#devices.filter((other) => other !== device);
    this.refresh();
  }

  used(device: string): void {
    if (this.#devices[0] === device) return;
    this.#devices = [device, ...this.#devices.filter((other) => other !== device)];
    this.refresh();
  }

  /** The device that a player used last, or that anybody did. Absent for a player who has none. */
  deviceOf(player?: number): string | undefined {
    return this.#devicesOf(player)[0];
  }

  /** The family of the keyboard or pad last used, among those whose names start with `wanted`. */
  familyOf(player?: number, wanted = ''): Family | undefined {
    const device = this.#devicesOf(player).find((own) => own !== TOUCH && own.startsWith(wanted));
    return this.#families.get(device ?? wanted);
  }

  /** Call when a device has gone to another player. */
  refresh(): void {
    this.attempt(() => this.#publish());
    this.onChange();
  }

  #devicesOf(player: number | undefined): string[] {
    return this.#devices.filter((own) => player === undefined || this.playerOf(own) === player);
  }

  #publish(): void {
    const describe = (player?: number): object => ({
      device: this.deviceOf(player),
      family: this.familyOf(player),
    });
    const players = Array.from({ length: MAX_PLAYERS }, (_, player) => describe(player));
    this.#data.set('', { ...describe(), players });
  }
}
