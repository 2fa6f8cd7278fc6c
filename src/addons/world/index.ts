export { Pins, type ScreenPoint } from './pins.js';
export { StageSurface, type SurfaceOptions } from './stage-surface.js';
export type { SurfaceMap, SurfacePoint } from './surface-pointers.js';
