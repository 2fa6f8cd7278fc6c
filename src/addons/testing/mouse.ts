import { needs } from './capabilities.js';
import { sendInput, wholeFrame } from './command.js';
import type { ClientPoint } from './point.js';

export interface ButtonOptions {
  /** `left` by default. */
  button?: 'left' | 'middle' | 'right' | 'back' | 'forward';
  /** Which press of a series it is: 2 for the second of a double click. */
  count?: number;
}

export interface MoveOptions {
  /** How many evenly spaced moves lead to the point. */
  steps?: number;
}

export interface WheelOptions {
  deltaX?: number;
  deltaY?: number;
}

/** The browser's real mouse. Its events carry the modifier keys that `keyboard` holds. */
export const mouse = {
  async move(point: ClientPoint, { steps = 1 }: MoveOptions = {}): Promise<void> {
    await sendInput('mouse-move', { point, steps });
  },

  async down({ button, count }: ButtonOptions = {}): Promise<void> {
    if (button && button !== 'left') await needs('other mouse buttons');
    await sendInput('mouse-down', { button, count });
  },

  async up({ button }: ButtonOptions = {}): Promise<void> {
    await sendInput('mouse-up', { button });
  },

  async click(point: ClientPoint, options: ButtonOptions = {}): Promise<void> {
    await mouse.move(point);
    await mouse.down(options);
    await mouse.up(options);
  },

  /** Presses at `from`, moves (in five steps by default), and releases at `to`. */
  async drag(from: ClientPoint, to: ClientPoint, { steps = 5 }: MoveOptions = {}): Promise<void> {
    await mouse.move(from);
    await mouse.down();
    await mouse.move(to, { steps });
    await mouse.up();
  },

  async wheel(point: ClientPoint, { deltaX, deltaY }: WheelOptions): Promise<void> {
    await mouse.move(point);
    // The compositor drops a wheel's turn unless a frame has told it of the listeners.
    await wholeFrame();
    await sendInput('mouse-wheel', { deltaX, deltaY });
    await wholeFrame();
  },
};
