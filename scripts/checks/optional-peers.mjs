import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot, readJson } from '../lib/paths.mjs';
import { runNode, runNpm, runTool } from '../lib/run.mjs';

/** The entries that import an optional peer, with the packages that a user installs for each. */
export const PEER_ENTRIES = { 'hudlit/three': ['three', '@types/three'] };

/** The package brings no peer along, the entry names what it lacks, and it works once that is there. */
export function checkPeerEntries(cwd) {
  const { devDependencies } = readJson(fromRoot('package.json'));
  for (const [specifier, peers] of Object.entries(PEER_ENTRIES)) {
    const source = `import '${specifier}';`;
    const importing = ['--input-type=module', '--eval', source];
    const { stderr } = spawnSync(process.execPath, importing, { cwd, encoding: 'utf8' });
    assert.match(stderr, new RegExp(`Cannot find package '${peers[0]}'`));

    const versions = peers.map((name) => `${name}@${devDependencies[name]}`);
    runNpm(['install', '--no-audit', '--no-fund', '--prefer-offline', ...versions], { cwd });
    runNode(importing, { cwd });
    writeFileSync(path.join(cwd, 'peer.ts'), source);
    runTool('tsc', ['--noEmit', '--strict', '--module', 'nodenext', 'peer.ts'], { cwd });
  }
}
