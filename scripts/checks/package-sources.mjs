// The two ways in which users get the package. Each returns something for `npm install`.
import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { isFile } from '../lib/files.mjs';
import { fromRoot } from '../lib/paths.mjs';
import { run, runNpm } from '../lib/run.mjs';
import { scratchFolder } from '../lib/scratch.mjs';

export function packedTarball() {
  const folder = scratchFolder();
  runNpm(['pack', '--loglevel=warn', '--pack-destination', folder], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return path.join(folder, readdirSync(folder)[0]);
}

/** A repository of the working tree as it stands, so that uncommitted work is checked too. */
export function gitUrl() {
  const cwd = scratchFolder();
  const listing = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    stdio: 'pipe',
  });
  for (const file of listing.split('\0')) {
    if (isFile(fromRoot(file))) cpSync(fromRoot(file), path.join(cwd, file));
  }

  const settings = ['user.name=Check', 'user.email=check@example.invalid', 'commit.gpgsign=false'];
  const flags = settings.flatMap((setting) => ['-c', setting]);
  const git = (...args) => run('git', [...flags, ...args], { cwd });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('commit', '--quiet', '--no-verify', '--message=Working tree');
  return `git+${pathToFileURL(cwd)}`;
}
