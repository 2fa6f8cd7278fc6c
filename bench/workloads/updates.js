import { frameDrawn } from '../lib/frames.js';
import { SUBJECT } from '../lib/lineup.js';
import { mounted } from '../lib/mount.js';
import { buttonSpecs } from '../lib/scene.js';

export const cases = [
  {
    name: '3 changed widgets of 20',
    peers: [SUBJECT],
    figures: ['updates'],
    targets: [{ figure: 'updates', limit: 3 }],
    async prepare(peer) {
      const view = await mounted(peer.buttons(buttonSpecs(20)));
      return async () => {
        for (const index of [1, 8, 15]) view.setText(index, 'New');
        await frameDrawn();
        if (view.updates() < 3) throw new Error('A change was not drawn.');
        return { updates: view.updates() };
      };
    },
  },
];
