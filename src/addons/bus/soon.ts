/** After this many microtasks that each asked for the next, the thread gets a turn. */
const LONGEST_CHAIN = 64;

let chain = 0;

/** Runs `work` once the code that is running has ended. Handlers that feed each other hang nothing. */
function soon(work: () => void): void {
  const isTooLong = chain >= LONGEST_CHAIN;
  const place = isTooLong ? 0 : chain + 1;
  const run = (): void => {
    chain = place;
    try {
      work();
    } finally {
      chain = 0;
    }
  };
  if (isTooLong) setTimeout(run);
  else queueMicrotask(run);
}

/** A function that has `work` run soon, and once however often it is called before then. */
export function debounced(work: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    soon(() => {
      isDue = false;
      work();
    });
  };
}
