import { install } from './page/install.js';

// Bundlers look for exactly this form of call, and ship the file that it names.
install(() => new Worker(new URL('./thread/main.js', import.meta.url), { type: 'module' }));

export { setWorkerUrl } from './page/install.js';
