import { Bus } from '../../src/addons/bus/index.js';

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Waits for as long as the test may run. */
export async function until(isSo) {
  for (let turns = 0; !isSo(); turns++) {
    if (turns > 5000) throw new Error(`It never came true: ${isSo}`);
    await nextTask();
  }
}

/** A list that fills with the messages that an inbox dispatches. */
export function record(inbox, pattern) {
  const heard = [];
  inbox.subscribe(pattern, (data, topic) => heard.push({ topic, data }));
  return heard;
}

export function busWithErrors() {
  const bus = new Bus();
  const errors = [];
  bus.onError((error) => errors.push(error));
  return { bus, errors };
}

/** Two buses at the ends of a channel. */
export function linkedPair(options) {
  const { port1, port2 } = new MessageChannel();
  const [near, far] = [port1, port2].map((port) => {
    const side = busWithErrors();
    return { ...side, port, unlink: side.bus.link(port, options) };
  });
  return { near, far };
}
