// Trusted input and screen emulation. Each call resolves after the page has received its events.
export { accessibilityTree } from './accessibility.js';
export { driverCan, needs } from './capabilities.js';
export { keyboard } from './keyboard.js';
export { mouse } from './mouse.js';
export { resetInput } from './command.js';
export { emulateMedia, saveScreenshot, setPixelRatio, setViewportSize } from './screen.js';
export { touch } from './touch.js';
