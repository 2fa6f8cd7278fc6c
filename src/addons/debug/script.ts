import { provideDebug } from '../../elements/addon-kit.js';
import { followDebug } from './overlay.js';

provideDebug(followDebug);
