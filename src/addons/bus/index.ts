// A game's worker loads this too, so it imports only core. Of the elements it names only types.
export { DataStore } from '../../core/data/store.js';
export { Bus } from './bus.js';
export type { Inbox, InboxOptions } from './inbox.js';
export type { LinkOptions, Port } from './link.js';
export { connectStage, type ConnectOptions } from './stage/connect-stage.js';
export { type MirrorStore, mirrorStore } from './stores/mirror-store.js';
export { type ShareOptions, shareStore } from './stores/share-store.js';
export type { Message } from './topics.js';
