export { connectPad, disconnectPads } from './gamepad.js';
export * from './input.js';
export { collectGarbage } from './memory.js';
export { countDifferences, countStalePixels, pixelAt, pixelOf } from './pixels.js';
export { centerOf, mountScene, mountStage, unmountStages } from './stage.js';
