import { once } from 'node:events';
import { createServer } from 'node:net';

/** A loopback port that was free a moment ago: `preferred` if it was, else the system's choice. */
export async function freePort(preferred = 0) {
  const server = createServer();
  try {
    await once(server.listen(preferred, '127.0.0.1'), 'listening');
  } catch (error) {
    if (preferred === 0) throw error;
    return freePort();
  }
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
