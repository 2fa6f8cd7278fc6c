import type { Reading } from '../../core/input/analog-input.js';
import { type Control, TOUCH } from '../../core/input/held-input.js';
import type { WidgetCore } from '../base/widget-core.js';
import type { StageDevices } from './stage-devices.js';

let feeds = 0;

/** Lets a widget act as a device: what it feeds becomes actions, as a pad's levels do. */
export class ActionFeed {
  readonly #id = feeds++;
  /** Kept, since a widget that has been removed no longer has a stage to ask. */
  #devices: StageDevices | undefined;
  #readings: readonly Reading[] = [];

  constructor(private readonly core: WidgetCore) {}

  /** Lets go, and makes its actions known to the stage. Call when they or the stage have changed. */
  declare(actions: readonly string[]): void {
    this.rest();
    this.#devices = this.core.scope.stage?.input.devices;
    for (const action of actions) this.#devices?.maps.declare(action);
  }

  /** One of the widget's parts as a control. */
  control(part: number, action: string, player: number): Control {
    return { device: TOUCH, binding: `${this.#id}.${part}`, action, player };
  }

  set(readings: readonly Reading[]): void {
    this.#readings = readings;
    this.#devices?.feed(readings);
  }

  rest(): void {
    const readings = this.#readings;
    this.#readings = [];
    if (readings.length > 0) this.#devices?.feed(readings.map((own) => ({ ...own, level: 0 })));
  }
}
