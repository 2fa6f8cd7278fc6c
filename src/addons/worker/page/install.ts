import { addRenderer } from '../../../elements/addon-kit.js';
import { notStarted } from './failures.js';
import { WorkerRenderer } from './worker-renderer.js';

let chosenUrl: string | URL | undefined;

/**
 * Names the copy of `hudlit-worker.min.js` that stages start from now on. It is needed only if the
 * add-on comes from another origin, or through a bundler that does not follow workers.
 */
export function setWorkerUrl(url: string | URL | undefined): void {
  chosenUrl = url;
}

/** Offers the renderer to stages. `startOwn` starts the worker that came with this code. */
export function install(startOwn: () => Worker): void {
  addRenderer('worker', (host) => {
    if (!('transferControlToOffscreen' in host.canvas)) return undefined;
    try {
      const worker = chosenUrl ? new Worker(chosenUrl, { type: 'module' }) : startOwn();
      return new WorkerRenderer(host, worker);
    } catch (thrown) {
      throw notStarted(thrown);
    }
  });
}
