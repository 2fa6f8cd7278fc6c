import { setWorkerUrl } from 'hudlit/worker';
import { drawWith } from './hudlit.js';

export { buttons, hud, kind, list, verify } from './hudlit.js';

// esbuild does not follow a worker's URL.
setWorkerUrl('/hudlit-worker.min.js');
drawWith('worker');
