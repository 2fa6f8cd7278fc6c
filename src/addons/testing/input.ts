// Trusted input and screen emulation. Each call resolves after the page has received its events.
export { accessibilityTree, type AccessibilityNode } from './accessibility.js';
export { driverCan, needs } from './capabilities.js';
export { keyboard } from './keyboard.js';
export { mouse, type ButtonOptions, type MoveOptions, type WheelOptions } from './mouse.js';
export type { ClientPoint } from './point.js';
export { resetInput } from './command.js';
export {
  emulateMedia,
  saveScreenshot,
  setPixelRatio,
  setViewportSize,
  type MediaFeatures,
} from './screen.js';
export { touch } from './touch.js';
