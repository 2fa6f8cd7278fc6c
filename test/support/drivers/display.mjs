import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { findProgram } from './programs.mjs';

/** Says where the display is, and keeps it until its input ends, as it does if this process dies. */
const HOLD = 'echo "$DISPLAY $XAUTHORITY"; cat';

/** An unseen X display for one browser: the variables that lead to it, and a way to close it. */
export async function openDisplay() {
  // Two that look for a free number at once would find the same.
  const number = await freePort();
  const options = [`--server-num=${number}`, '--server-args=-screen 0 1920x1200x24'];
  const holder = spawn(findProgram(['xvfb-run'], 'xvfb xauth'), [...options, 'sh', '-c', HOLD], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(holder.stdout)) {
    const [, DISPLAY, XAUTHORITY] = /^(\S+) (.*)$/.exec(line);
    const env = {
      DISPLAY,
      XAUTHORITY,
      GDK_BACKEND: 'x11',
      GSETTINGS_BACKEND: 'memory',
      NO_AT_BRIDGE: '1',
    };
    return { env, close: () => holder.stdin.end() };
  }
  throw new Error('The display did not start. On Debian: sudo apt-get install xvfb xauth');
}
