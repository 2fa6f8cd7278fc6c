// What a page and its worker hold, by Chromium's own count.
import { EventEmitter, once } from 'node:events';

/** The kinds of thing in a heap snapshot that scripts make. The rest is the engine's, such as code. */
const DATA = /^(object|closure|array|.*string|number|bigint|symbol|regexp)$/;
/** Elements and their wrappers are in two heaps, and finalizers run between collections. */
const COLLECTIONS = 3;

async function takeSnapshot(protocol) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  protocol.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await protocol.send('HeapProfiler.takeHeapSnapshot');
  protocol.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}

function countDataBytes({ snapshot: { meta }, nodes }) {
  const fields = meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const isData = meta.node_types[type].map((name) => DATA.test(name));
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (isData[nodes[at + type]]) bytes += nodes[at + size];
  }
  return bytes;
}

async function weighHeap(protocol) {
  for (let round = 0; round < COLLECTIONS; round++) {
    await protocol.send('HeapProfiler.collectGarbage');
  }
  const { usedSize } = await protocol.send('Runtime.getHeapUsage');
  const dataBytes = countDataBytes(await takeSnapshot(protocol));
  return { heapKb: Math.round(usedSize / 1024), dataKb: Math.round(dataBytes / 1024) };
}

/** Playwright has no protocol session for a worker, so this one speaks through the page's. */
class WorkerProtocol extends EventEmitter {
  #lastId = 0;

  constructor(page, sessionId) {
    super();
    Object.assign(this, { page, sessionId });
    page.on('Target.receivedMessageFromTarget', (received) => {
      if (received.sessionId !== sessionId) return;
      const message = JSON.parse(received.message);
      if (message.method) this.emit(message.method, message.params);
      else this.emit(`answer ${message.id}`, message);
    });
  }

  async send(method) {
    const id = ++this.#lastId;
    const answer = once(this, `answer ${id}`);
    const message = JSON.stringify({ id, method });
    await this.page.send('Target.sendMessageToTarget', { sessionId: this.sessionId, message });
    const [{ result, error }] = await answer;
    if (error) throw new Error(`${method} failed in the worker: ${error.message}`);
    return result;
  }
}

async function weighWorker(protocol) {
  const { targetInfos } = await protocol.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await protocol.send('Target.attachToTarget', { targetId });
  const { dataKb } = await weighHeap(new WorkerProtocol(protocol, sessionId));
  await protocol.send('Target.detachFromTarget', { sessionId });
  return dataKb;
}

/** `heapKb` is the page's whole heap, and `dataKb` the part of it that is not the engine's. */
export async function weigh(protocol, { hasWorker }) {
  const heap = await weighHeap(protocol);
  const { nodes, jsEventListeners } = await protocol.send('Memory.getDOMCounters');
  return {
    ...heap,
    ...(hasWorker && { workerDataKb: await weighWorker(protocol) }),
    listeners: jsEventListeners,
    nodes,
  };
}
