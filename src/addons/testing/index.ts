export { connectPad, disconnectPads, type PadOptions, type SimulatedPad } from './gamepad.js';
export * from './input.js';
export { collectGarbage } from './memory.js';
export { countDifferences, countStalePixels, pixelAt, pixelOf } from './pixels.js';
export {
  centerOf,
  type MountedStage,
  type MountOptions,
  mountScene,
  mountStage,
  unmountStages,
} from './stage.js';
