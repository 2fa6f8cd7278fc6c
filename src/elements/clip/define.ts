import '../scene/define.js';
import { installMotion } from '../motion/hooks.js';
import { WidgetMotion } from '../motion/widget-motion.js';
import { register } from '../register.js';
import { HudClip } from './hud-clip.js';
import { HudKey } from './hud-key.js';
import { HudTrack } from './hud-track.js';

installMotion(WidgetMotion);
register('hud-clip', HudClip);
register('hud-track', HudTrack);
register('hud-key', HudKey);

export { HudClip, HudKey, HudTrack };
