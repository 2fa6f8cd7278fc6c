import { setTimeout as sleep } from 'node:timers/promises';

const SAMPLE_MICROSECONDS = 250;

/** The browser is at rest once it uses no more than `cpu` in `wait`, both in milliseconds. */
const REST = { wait: 50, cpu: 10, tries: 40 };

/** Reads a page's running totals of CPU time and memory through the DevTools protocol. */
export async function meterOf(page, browserSession) {
  const session = await page.context().newCDPSession(page);
  // The thread's own CPU time, which does not count waiting for a busy machine.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function metrics() {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  async function processes() {
    const { processInfo } = await browserSession.send('SystemInfo.getProcessInfo');
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime * 1000]));
  }

  /** A worker or the GPU process may still be drawing what the main thread has sent. */
  async function processesAtRest() {
    let latest = await processes();
    for (let tries = 0; tries < REST.tries; tries++) {
      await sleep(REST.wait);
      const earlier = latest;
      latest = await processes();
      if (Math.round(totalBetween(earlier, latest)) <= REST.cpu) break;
    }
    return latest;
  }

  const mainThread = async () => (await metrics()).TaskDuration * 1000;

  return {
    /**
     * Runs `work`. Gives its result, and its milliseconds on the main thread and in all. It is timed
     * from rest to rest, or if it `isSteady` in full flow, with as much under way at either end.
     */
    async time(work, { isSteady }) {
      const readProcesses = isSteady ? processes : processesAtRest;
      const processesBefore = await readProcesses();
      const mainBefore = await mainThread();
      const result = await work();
      const main = (await mainThread()) - mainBefore;
      return { result, main, all: totalBetween(processesBefore, await readProcesses()) };
    },

    /** Runs `work` under the sampling profiler, and gives the profile. */
    async profile(work) {
      await session.send('Profiler.enable');
      await session.send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
      await session.send('Profiler.start');
      await work();
      return (await session.send('Profiler.stop')).profile;
    },

    /** What survives garbage collection. */
    async memory() {
      // The first pass frees DOM objects, and the second the script objects that they held.
      await session.send('HeapProfiler.collectGarbage');
      await session.send('HeapProfiler.collectGarbage');
      const { JSHeapUsedSize, JSEventListeners } = await metrics();
      return { heap: JSHeapUsedSize / 1e6, listeners: JSEventListeners };
    },
  };
}

/** By process, because one that ends between the readings would otherwise count as negative. */
function totalBetween(before, after) {
  let total = 0;
  for (const [id, time] of after) total += time - (before.get(id) ?? 0);
  return total;
}
