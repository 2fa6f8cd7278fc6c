import { Bus, connectStage, DataStore, mirrorStore, shareStore } from './index.js';

// In a worker, `importScripts` loads this alone, and there is no `Hudlit` yet.
const scope = globalThis as { Hudlit?: object };
Object.assign((scope.Hudlit ??= { DataStore }), { Bus, connectStage, mirrorStore, shareStore });
