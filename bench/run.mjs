import { parseArgs } from 'node:util';
import { main } from '../scripts/lib/run.mjs';
import { findCases, findPeers } from './lib/catalogue.mjs';
import { Results } from './lib/results.mjs';
import { startRunner } from './lib/runner.mjs';
import { formatTable } from './lib/table.mjs';

const USAGE = `Usage: npm run bench -- [workload ...] [options]

Workloads and peers are the files in bench/workloads and bench/peers; all of them by default.

  --rounds N       take the median of N runs (5)
  --peer NAME      run only this peer; may be repeated
  --screen-reader  have the browser build its accessibility tree, as for a screen reader
  --screenshots    save each run's last frame in .cache/screenshots`;

const NOTES = `
main is the CPU time of the page's main thread; all is that of every browser process.
own is the part of main that the profiler finds in the library's script and in garbage collection.
Only ratios within one run count. Without a GPU, main flatters WebGL and all punishes it.`;

const OPTIONS = {
  rounds: { type: 'string', default: '5' },
  peer: { type: 'string', multiple: true },
  'screen-reader': { type: 'boolean' },
  screenshots: { type: 'boolean' },
  help: { type: 'boolean' },
};

await main(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a count from 1 up.');

  const cases = await findCases(positionals);
  const peers = findPeers(values.peer);
  const runner = await startRunner(peers, {
    screenshots: values.screenshots,
    screenReader: values['screen-reader'],
  });
  const results = await runRounds(runner, cases, peers, rounds).finally(runner.close);

  const names = peers.map(({ name }) => name);
  console.log(`\n${formatTable(cases, names, results)}\n${NOTES}`);
});

/** Interleaves the peers, in alternating order, so that the machine's drift favours none. */
async function runRounds(runner, cases, peers, rounds) {
  const results = new Results();
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`);
    for (const benchCase of cases) {
      for (const peer of round % 2 ? peers : peers.toReversed()) {
        const run = await runner.run(benchCase, peer);
        if (run) results.add(benchCase.name, peer.name, run);
      }
    }
  }
  return results;
}
