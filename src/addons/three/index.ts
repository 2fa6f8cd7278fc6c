import '../../elements/scene/define.js';
import { register } from '../../elements/addon-kit.js';
import { HudBackdrop } from './backdrop/hud-backdrop.js';

register('hud-backdrop', HudBackdrop);

export { HudBackdrop };
export type { CameraPose } from './backdrop/camera-pose.js';
export { ObjectPins, type PinView } from './object-pins.js';
export { type Billboard, WorldStage, type WorldStageOptions } from './world-stage.js';
