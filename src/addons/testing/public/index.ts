export type { TestGamepad } from './gamepad.js';
export type { PlaywrightLocator, PlaywrightPage } from './playwright-host.js';
export { attach, type AttachOptions, mount, type MountOptions } from './mount.js';
export type { StageTester, Target } from './stage-tester.js';
