// What the manual names outside its examples: links, commands, files, entries and tags.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fromRoot, readJson } from '../../../scripts/lib/paths.mjs';
import { isKnownTag } from './tags.mjs';

const { name, version, scripts, exports, peerDependencies } = readJson(fromRoot('package.json'));
const TARBALL = `${name}-${version}.tgz`;
const LINK = /\]\(([^)\s]+)\)|^\[[^\]]+\]: (\S+)/gm;
const CODE = /`([^`]+)`/g;

const exists = (file) => existsSync(fromRoot(file));

export function brokenLinks({ file, prose }, pages) {
  const resolves = (link) => {
    const [address, anchor] = link.split('#');
    const target = address ? path.posix.join(path.posix.dirname(file), address) : file;
    if (!anchor) return exists(target);
    return pages.find((page) => page.file === target)?.anchors.includes(anchor);
  };
  return [...prose.replace(CODE, '').matchAll(LINK)]
    .map(([, inline, listed]) => inline ?? listed)
    .filter((link) => !/^[a-z]+:/.test(link) && !resolves(link))
    .map((link) => `${file}: ${link} leads nowhere.`);
}

const NPM_COMMANDS = {
  start: () => 'start' in scripts,
  test: () => 'test' in scripts,
  run: (script) => script in scripts,
  pack: () => true,
  install: (source) =>
    !source ||
    source in peerDependencies ||
    source.startsWith('git+') ||
    path.posix.basename(source) === TARBALL,
};

const PROGRAMS = {
  npm: (command, operand) => NPM_COMMANDS[command]?.(operand),
  npx: (tool, folder) => exists(`node_modules/.bin/${tool}`) && (!folder || exists(folder)),
  node: exists,
  bash: exists,
};

function isCommand(line) {
  const words = line.replace(/#.*/, '').trim().split(/\s+/);
  const [program, ...operands] = words.filter((word) => !/^-|^[A-Z_]+=/.test(word));
  return !program || PROGRAMS[program]?.(...operands);
}

export function unknownCommands({ code }) {
  return code
    .split(/\n|&&/)
    .filter((line) => !isCommand(line))
    .map((line) => `There is no such command: ${line}`);
}

/** What a span of code looks like, and whether there is such a thing. */
const NAMES = [
  [/^(?:npm|npx|node|bash) \S[^]*/, isCommand],
  [/^(?:examples|scripts|src|test|docs|bench)\/[\w./-]+$/, exists],
  [/^hudlit\/[\w./-]+$/, (entry) => entry.replace(name, '.') in exports],
  [/^hudlit[\w-]*\.min\.js$/, (script) => exists(`dist/${script}`)],
  [/(?<=^<)hud-[a-z-]+/, isKnownTag],
];

export function unknownNames({ file, prose }) {
  return [...prose.matchAll(CODE)].flatMap(([, span]) =>
    NAMES.filter(([pattern, isReal]) => pattern.test(span) && !isReal(pattern.exec(span)[0])).map(
      () => `${file}: there is no ${span}.`,
    ),
  );
}
