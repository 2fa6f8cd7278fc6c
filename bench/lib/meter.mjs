const SAMPLE_MICROSECONDS = 250;

/** Reads a page's running totals of CPU time and memory through the DevTools protocol. */
export async function meterOf(page, browserSession) {
  const session = await page.context().newCDPSession(page);
  // The thread's own CPU time, which does not count waiting for a busy machine.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function metrics() {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  return {
    /** Milliseconds: of the page's main thread, and of each browser process by its id. */
    async cpu() {
      const { processInfo } = await browserSession.send('SystemInfo.getProcessInfo');
      return {
        main: (await metrics()).TaskDuration * 1000,
        processes: new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime * 1000])),
      };
    },

    /**
     * Runs `work` under the sampling profiler. Gives the share of the busy time that went to the
     * script at `url` and to garbage collection, as against the browser's own functions.
     */
    async ownShare(url, work) {
      await session.send('Profiler.enable');
      await session.send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
      await session.send('Profiler.start');
      await work();
      const { profile } = await session.send('Profiler.stop');
      const samplesIn = (test) =>
        profile.nodes.reduce((sum, node) => sum + (test(node.callFrame) ? node.hitCount : 0), 0);
      const own = samplesIn(
        (frame) => frame.url.endsWith(url) || frame.functionName === '(garbage collector)',
      );
      return own / samplesIn((frame) => frame.functionName !== '(idle)');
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
export function cpuBetween(before, after) {
  let all = 0;
  for (const [id, time] of after.processes) all += time - (before.processes.get(id) ?? 0);
  return { main: after.main - before.main, all };
}
