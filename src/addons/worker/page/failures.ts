import { HudError } from '../../../elements/addon-kit.js';

const HOSTING =
  "Serve hudlit-worker.min.js from the page's own origin, and load it from there or name it with setWorkerUrl().";

function failure(what: string, remedy: string, cause?: unknown): HudError {
  const message = `${what}, so Canvas 2D draws. ${remedy}`;
  return new HudError('renderer-failed', message, cause === undefined ? undefined : { cause });
}

export function notStarted(cause?: unknown): HudError {
  const remedy =
    location.protocol === 'file:'
      ? 'Browsers do not let a page opened from a file start a worker. Use a server.'
      : `${HOSTING} A content security policy must allow it as a worker-src.`;
  return failure("its worker's file could not be loaded", remedy, cause);
}

export function crashed(message: string): HudError {
  return failure(`its worker failed with "${message}"`, 'Check that its file is of this release.');
}

export function silent(seconds: number): HudError {
  const remedy = 'It may have run out of memory, or its file may be slow to arrive.';
  return failure(`its worker has not answered for ${seconds} seconds`, remedy);
}

export function notSent(cause: unknown): HudError {
  const remedy = 'A picture or a video from another origin needs CORS to reach a worker.';
  return failure(`a frame could not be sent to its worker (${String(cause)})`, remedy, cause);
}
