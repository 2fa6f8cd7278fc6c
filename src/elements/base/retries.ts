/** For each owner, by kind. An owner that is collected takes its retries with it. */
const retries = new WeakMap<object, Map<unknown, () => void>>();
const owners = new Set<WeakRef<object>>();
const collected = new FinalizationRegistry<WeakRef<object>>((owner) => owners.delete(owner));

function retryAll(): void {
  const waiting = [...owners].flatMap((owner) => owner.deref() ?? []);
  owners.clear();
  for (const owner of waiting) {
    const due = retries.get(owner)!;
    retries.delete(owner);
    for (const retry of due.values()) retry();
  }
}

/** Calls `retry` once, when the browser is next back online. Only the latest of a `kind` counts. */
export function retryWhenOnline(owner: object, retry: () => void, kind?: unknown): void {
  if (!retries.has(owner)) {
    const reference = new WeakRef(owner);
    retries.set(owner, new Map());
    owners.add(reference);
    collected.register(owner, reference);
    addEventListener('online', retryAll);
  }
  retries.get(owner)!.set(kind, retry);
}
