import '../scene/define.js';
import { register } from '../register.js';
import { HudClip } from './hud-clip.js';
import { HudKey } from './hud-key.js';
import { HudTrack } from './hud-track.js';

register('hud-clip', HudClip);
register('hud-track', HudTrack);
register('hud-key', HudKey);

export { HudClip, HudKey, HudTrack };
