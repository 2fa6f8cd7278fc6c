// Checks scripts against the built declarations, all in one run of the compiler.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { fromRoot } from '../../../scripts/lib/paths.mjs';
import { elementsIn } from '../../support/manual.mjs';
import { markupFor, moduleOf, staged } from './compose.mjs';

/** As an editor checks JavaScript: a parameter needs no type, and nothing is taken for null. */
const OPTIONS = {
  checkJs: true,
  noEmit: true,
  noImplicitAny: false,
  strictNullChecks: false,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  types: ['node'],
};

// Inside the package, its own name leads to the built declarations through `exports`.
const here = (file) => fromRoot('test/e2e/manual', file).replaceAll('\\', '/');

function globalsOf(fixture) {
  const exported = /(?<=^export (?:const|class|(?:async )?function) )\w+|(?<=^export \{[^}]*)\w+/gm;
  const names = readFileSync(here(`${fixture}.ts`), 'utf8').match(exported);
  return names.map((name) => `const ${name}: typeof import('./${fixture}.js').${name};`);
}

const GLOBALS = `export {};
  declare global {
    ${['game', 'three-game'].flatMap(globalsOf).join('\n')}
    const describe: typeof import('node:test').describe, it: typeof import('node:test').it;
    const beforeEach: (hook: () => unknown) => void, afterEach: typeof beforeEach;
  }`;

/** A module that gives the elements of a block's page their types: by `document`, and by their ids. */
function elementsModule(block) {
  const elements = elementsIn(staged(block, markupFor(block)?.code ?? ''))
    .filter(({ attributes }) => attributes.id)
    .map(({ tag, attributes: { id } }) => ({
      id,
      type: /^hud-|^\w+$/.test(tag) ? `HTMLElementTagNameMap['${tag}']` : 'HTMLElement',
    }));
  const isFree = ({ id }) =>
    /^\w+$/.test(id) && !new RegExp(`(const|let) ${id}\\b`).test(block.code);
  const free = elements.filter(isFree);
  const finders = elements.map(
    ({ id, type }) => `getElementById(id: '${id}'): ${type}; querySelector(id: '#${id}'): ${type};`,
  );
  return {
    names: ['document', ...new Set(free.map(({ id }) => id))],
    text: `import 'hudlit';
      export declare const document: { ${finders.join(' ')} } & Document;
      ${free.map(({ id, type }) => `export declare const ${id}: ${type};`).join('\n')}`,
  };
}

/** Says in types what JavaScript leaves unsaid. */
function annotated(code) {
  const owner = /static ownerType = (\w+)/.exec(code)?.[1] ?? 'HudWidget';
  return code
    .replace(/^(.*)\/\/ does not compile$/gm, '/* @ts-expect-error */\n$1')
    .replaceAll('paint(painter)', "paint(/** @type {import('hudlit').Painter} */ painter)")
    .replace(/^class \w+ extends Part /gm, `/** @extends {Part<import('hudlit').${owner}>} */ $&`)
    .replace(/static hudProperties = (\{.*\}|\{\n[^]*?\n {2}\});/g, (all, declarations) => {
      const fields = [...declarations.matchAll(/(\w+): \{(?: type: (\w+))?/g)].map(
        ([, name, type = 'String']) => `${name} = ${type}();`,
      );
      return `${fields.join(' ')}\n${all}`;
    })
    .replace(/static (hudProperties|defaultParts) /g, '/** @type {typeof HudWidget.$1} */ $&');
}

/** A map from each block to what the compiler has against it. */
export function typeErrors(blocks) {
  const fileOf = (block) => here(`example-${blocks.indexOf(block)}.${block.language}`);
  const files = new Map([[here('globals.ts'), GLOBALS]]);
  for (const [index, block] of blocks.entries()) {
    const { names, text } = elementsModule(block);
    files.set(here(`elements-${index}.ts`), text);
    files.set(
      fileOf(block),
      `${annotated(moduleOf(block))}\nimport { ${names} } from './elements-${index}.js';`,
    );
  }

  const host = ts.createCompilerHost(OPTIONS);
  host.fileExists = (file) => files.has(file) || ts.sys.fileExists(file);
  host.readFile = (file) => files.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...files.keys()], OPTIONS, host);

  const errorsIn = (file) => {
    const source = program.getSourceFile(file);
    return [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(
      ({ start, length, messageText }) =>
        `${source.text.slice(start, start + length)}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
  };
  // A mistake in one of these would turn a name into `any`.
  const shared = ['globals.ts', 'game.ts', 'three-game.ts'].map(here).flatMap(errorsIn);
  return new Map(
    blocks.map((block, index) => [
      block,
      [...shared, ...errorsIn(here(`elements-${index}.ts`)), ...errorsIn(fileOf(block))],
    ]),
  );
}
