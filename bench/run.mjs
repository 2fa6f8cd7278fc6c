import os from 'node:os';
import { parseArgs } from 'node:util';
import { installDependencies } from '../scripts/lib/dependencies.mjs';
import { fromRoot, readJson } from '../scripts/lib/paths.mjs';
import { main } from '../scripts/lib/run.mjs';
import { findCases, findPeers, RUN_ONCE } from './lib/catalogue.mjs';
import { Results } from './lib/results.mjs';
import { startRunner } from './lib/runner.mjs';
import { formatFigures, formatTargets } from './lib/table.mjs';

const USAGE = `Usage: npm run bench -- [workload ...] [options]

Workloads and peers are the files in bench/workloads and bench/peers; all of them by default.
Unless they are named, these have one round: ${RUN_ONCE.join(', ')}.

  --rounds N       take the median of N runs (5)
  --peer NAME      run only this peer; may be repeated
  --screen-reader  have the browser build its accessibility tree, as for a screen reader
  --screenshots    save each peer's last frame in .cache/screenshots`;

const NOTES = `- *main* is the CPU time of the page's main thread; *all* is that of every browser process.
- *own* is the part of main that the profiler finds in Hudlit's script and in garbage collection.
  It is split into making and replaying draw *commands*, and the rest, *update*.
- Only ratios within one run count. Without a GPU, main flatters WebGL and all punishes it. A worker
  that falls behind skips frames, which flatters its all.
- A figure a frame is the mean of the frames in 1.25 s, and of at least 8.
- A mount is cold: it includes starting the library's renderer. Every peer draws only after a change.
- *dom-clipped* gives each button \`overflow: hidden\`, which helps the DOM with *labels* and hurts it with
  *animate*.
- *floor* is bare Canvas 2D without a toolkit. No target counts it as a peer.`;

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
  installDependencies(fromRoot('bench'));
  const runner = await startRunner(peers, {
    screenshots: values.screenshots,
    screenReader: values['screen-reader'],
  });
  const results = await runRounds(runner, cases, peers, rounds).finally(runner.close);

  const names = peers.map(({ name }) => name);
  const figures = formatFigures(cases, names, results);
  const setting = describeSetting(runner.browserVersion, rounds, cases);
  console.log([figures, formatTargets(cases, results), setting, NOTES].join('\n\n'));
});

function describeSetting(browserVersion, rounds, cases) {
  const { dependencies } = readJson(fromRoot('bench/package.json'));
  const versions = Object.entries(dependencies).map(([name, version]) => `\`${name}\` ${version}`);
  const memory = `${Math.round(os.totalmem() / 2 ** 30)} GB`;
  return [
    `Medians of ${rounds} ${rounds === 1 ? 'round' : 'rounds'} in headless Chromium ${browserVersion},`,
    `on ${os.availableParallelism()} cores of ${os.cpus()[0].model.trim()} with ${memory}, ${os.type()} ${os.arch()}.`,
    ...(cases.some(({ once }) => once) ? [`One round only of: ${RUN_ONCE.join(', ')}.`] : []),
    `Peers: ${versions.join(', ')}.`,
  ].join('\n');
}

/** Interleaves the peers, in alternating order, so that the machine's drift favours none. */
async function runRounds(runner, cases, peers, rounds) {
  const results = new Results();
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}, after ${Math.round(process.uptime())} s`);
    for (const benchCase of cases) {
      if (benchCase.once && round > 1) continue;
      const lineup = peers.filter(({ name }) => benchCase.peers.includes(name));
      for (const peer of round % 2 ? lineup : lineup.toReversed()) {
        const run = await runner.run(benchCase, peer, round === 1);
        if (run) results.add(benchCase.name, peer.name, run);
      }
    }
  }
  return results;
}
