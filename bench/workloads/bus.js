import { SUBJECT } from '../lib/lineup.js';

const TOPICS = 100;
const MESSAGES = 20_000;
/** As many as a busy game might publish between two frames. */
const BURST = 100;

function busCase(name, across) {
  return {
    name,
    peers: [SUBJECT],
    figures: ['main'],
    each: 'each',
    frames: MESSAGES,
    targets: [{ figure: 'main', limit: 0.1 }],
    async prepare({ Bus }) {
      const sender = new Bus();
      const receiver = across ? new Bus() : sender;
      if (across) {
        const { port1, port2 } = new MessageChannel();
        sender.link(port1);
        receiver.link(port2);
      }

      const inbox = receiver.inbox({ auto: true });
      let heard = 0;
      let onBurstHeard;
      for (let topic = 0; topic < TOPICS; topic++) {
        inbox.subscribe(`game:unit${topic}:*`, () => ++heard % BURST === 0 && onBurstHeard());
      }

      async function run() {
        for (let sent = 0; sent < MESSAGES; sent += BURST) {
          await new Promise((resolve) => {
            onBurstHeard = resolve;
            for (let unit = 0; unit < BURST; unit++) {
              sender.publish(`game:unit${unit % TOPICS}:hit`, { id: 'health', value: sent });
            }
          });
        }
      }
      await run();
      return run;
    },
  };
}

// From publishing to the handler, among 100 wildcards. Both ends of the port are on the one thread.
export const cases = [busCase('bus message', false), busCase('bus message by port', true)];
