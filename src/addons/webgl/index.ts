import { addRenderer } from '../../elements/addon-kit.js';
import { createWebGlRenderer } from './webgl-renderer.js';

addRenderer('webgl', createWebGlRenderer);
