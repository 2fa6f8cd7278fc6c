import type { HudStage } from '../../index.js';

const storageKey = (): string => `hudlit:hot:${location.pathname}`;

function warn(thrown: unknown): void {
  console.warn('Hudlit could not keep its state over this reload.', thrown);
}

/** Call when the page's own file has been saved, which has Vite load it again. */
export function keepStateOverReload(stages: readonly HudStage[]): void {
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify(stages.map((stage) => stage.saveState())));
  } catch (thrown) {
    warn(thrown);
  }
}

async function restore(findStages: () => HudStage[]): Promise<void> {
  const kept = sessionStorage.getItem(storageKey());
  if (!kept) return;
  sessionStorage.removeItem(storageKey());
  if (document.readyState !== 'complete')
    await new Promise((resolve) => addEventListener('load', resolve, { once: true }));
  await customElements.whenDefined('hud-stage');
  const states = JSON.parse(kept) as string[];
  for (const [index, stage] of findStages().slice(0, states.length).entries()) {
    await stage.settled;
    stage.restoreState(states[index]!);
  }
}

/** Gives the stages what the last page kept, once. A reload by hand still starts afresh. */
export function restoreKeptState(findStages: () => HudStage[]): void {
  restore(findStages).catch(warn);
}
