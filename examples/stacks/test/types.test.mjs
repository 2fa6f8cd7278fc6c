import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { describe, it } from 'node:test';
import html from 'vscode-html-languageservice';
import { scratchFolder } from '../../../scripts/lib/index.mjs';
import { elementsIn, manualPages, stackOf } from '../../../test/support/manual.mjs';
import { fromStacks } from './support.mjs';

const TSC = ['typescript/bin/tsc', '--pretty', 'false'];

const inJsx = (lines) => ['export const all = <>', ...lines, '</>;'];
const braces = (name, code) => `${name}={${code}}`;
const listensWith = (prefix) => (event, code) => braces(prefix + event, `(event) => ${code}`);
const JSX = { checker: TSC, file: 'cases.tsx', wrap: inJsx, prop: braces, on: listensWith('on') };

/** Each framework's checker, and how its markup gives a prop and a listener. */
const FRAMEWORKS = {
  // Only here are the package's declarations checked themselves, since that takes long.
  react: { ...JSX, options: { jsx: 'react-jsx', skipLibCheck: false }, hasExample: true },
  preact: { ...JSX, options: { jsx: 'react-jsx', jsxImportSource: 'preact' } },
  solid: {
    ...JSX,
    on: listensWith('on:'),
    options: { jsx: 'preserve', jsxImportSource: 'solid-js' },
  },
  vue: {
    checker: ['vue-tsc/bin/vue-tsc.js', '--pretty', 'false'],
    file: 'Cases.vue',
    wrap: (lines) => [
      `<script setup lang="ts">import { ref } from 'vue'; const [level, isOn] = [ref(1), ref(true)];</script>`,
      '<template>',
      '<hud-slider v-model="level" ref="slider" class="wide" /><hud-toggle v-model="isOn" type="checkbox" />',
      '<hud-button v-for="key in 3" :key @click.stop="level = $event.player" />',
      ...lines,
      '</template>',
    ],
    prop: (name, code) => `:${name}="${code}"`,
    on: (event, code) => `@${event}="(event) => ${code}"`,
    hasExample: true,
  },
  svelte: {
    checker: ['svelte-check/bin/svelte-check', '--output', 'machine', '--threshold', 'error'],
    file: 'Cases.svelte',
    wrap: (lines) => ['<script lang="ts"></script>', ...lines],
    prop: braces,
    on: listensWith('on'),
    hasExample: true,
  },
};

const element = ([tag, attributes]) => `<hud-${tag} ${attributes}></hud-${tag}>`;

const rightUses = ({ prop, on }) => [
  ['slider', `direction="up" max="1" ${prop('step', '0.1')} bind-value="Game:volume"`],
  ['stack', `wrap ${prop('padding', '8')} width="50%" aspect-ratio="16 / 9" focusable="false"`],
  ['list', `${prop('items', '[1, 2]')} ${prop('renderRow', '(item: number) => item')}`],
  ['store', prop('store', '{ get: () => 1, subscribe: () => () => {} }')],
  ['stage', on('hud-error', 'event.error.code.length')],
  ['list', on('hud-activate', 'event.index.toFixed()')],
  ['slider', on('input', 'event.currentTarget.value.toFixed(event.player)')],
  ['panel', on('command', 'event.command.length')],
  ['stage', 'id="ui" role="group" aria-hidden="true"'],
];

const wrongUses = ({ prop, on }) => [
  ['slider', 'direction="sideways"'],
  ['slider', 'max="lots"'],
  ['label', 'text-align="middle"'],
  ['panel', 'width="wide"'],
  ['list', prop('items', '7')],
  ['slider', prop('bind-value', '7')],
  ['list', on('hud-activate', 'event.phase')],
  ['stage', on('hud-error', 'event.error.status')],
  ['slider', on('input', 'event.currentTarget.checked')],
];

const BLOCKS = manualPages().flatMap(({ blocks }) => blocks);

/** Each tag in the manual's examples, with its attributes. */
function usesInTheManual() {
  // Braces and double quotes would be read as a framework's syntax, and each use gets one line.
  const plain = (value) => value.replace(/["{}\n]/g, "'");
  const write = ([name, value]) => (value ? `${name}="${plain(value)}"` : name);
  const isTagsOwn = ([name]) => !/^(style|class|slot|on.*)$/.test(name);
  return BLOCKS.filter(({ language }) => language === 'html')
    .flatMap(({ code }) => elementsIn(code))
    .filter(({ tag }) => TAGS.includes(tag))
    .map(({ tag, attributes }) => [
      tag.slice(4),
      Object.entries(attributes).filter(isTagsOwn).map(write).join(' '),
    ]);
}

/** What the manual's blocks use without declaring it. */
const NAMES = `const pilots = [{ id: 0, name: 'Ada' }], choose = (index: number) => index;
  let volume = 1, hasSound = true, isMounted = true;`;
const ENGINE_NAMES = [
  "declare const stage: import('hudlit').HudStage;",
  "declare const app: import('pixi.js').Application, game: import('phaser').Game;",
];

/** By language: a block as a whole file, with that file's extension. */
const WHOLE_FILES = {
  jsx: (code) => ['tsx', `${NAMES}\nexport default ${code}`],
  vue: (code) => ['vue', `<script setup lang="ts">${NAMES}</script>\n${code}`],
  svelte: (code) => ['svelte', `<script lang="ts">${NAMES}</script>\n${code}`],
  js: (code) => [
    'ts',
    code
      .replace('(tag)', '(tag: string)')
      .replace('(time, delta)', '(time: number, delta: number)'),
  ],
};

/** The manual's blocks for one stack: its `files`, and the compiler's `options` that it advises. */
function blocksFor(name) {
  const [files, options] = [{}, {}];
  for (const [index, block] of BLOCKS.entries()) {
    if (stackOf(block) !== name) continue;
    if (block.language === 'json') Object.assign(options, JSON.parse(block.code).compilerOptions);
    else {
      const [extension, text] = WHOLE_FILES[block.language](block.code);
      files[`Manual${index}.${extension}`] = text;
    }
  }
  return { files, options };
}

const customData = createRequire(import.meta.url)('hudlit/html-custom-data.json');
const TAGS = customData.tags.map(({ name }) => name);

function createProject(name, { options, hasExample }) {
  const manual = blocksFor(name);
  const root = scratchFolder({ 'package.json': '{ "type": "module" }', ...manual.files });
  symlinkSync(fromStacks('node_modules'), path.join(root, 'node_modules'), 'junction');
  for (const part of hasExample ? [name, 'pilots.ts'] : []) {
    const filter = (file) => !file.endsWith('tsconfig.json');
    cpSync(fromStacks(part), path.join(root, part), { recursive: true, filter });
  }
  const config = {
    extends: fromStacks('tsconfig.base.json'),
    compilerOptions: { types: [`hudlit/types/${name}`], ...options, ...manual.options },
    vueCompilerOptions: { strictTemplates: true },
  };
  writeFileSync(path.join(root, 'tsconfig.json'), JSON.stringify(config));
  return root;
}

/** The line of source that each error is on, or its whole message if it is not in `file`. */
function check(root, { checker: [program, ...args], file }, lines) {
  writeFileSync(path.join(root, file), lines.join('\n'));
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [fromStacks('node_modules', program), ...args],
    { cwd: root, encoding: 'utf8' },
  );
  const errors = stdout.split('\n').filter((line) => /error TS| ERROR /.test(line));
  const place = new RegExp(`${file}(?:\\(|" )(\\d+)`);
  const found = errors.map((error) => lines[place.exec(error)?.[1] - 1] ?? error);
  return { refused: [...new Set(found)].sort(), output: stdout + stderr };
}

describe("a framework's type checker", () => {
  const manual = usesInTheManual();

  for (const [name, framework] of Object.entries(FRAMEWORKS)) {
    it(`of ${name} takes its example and the manual's, and refuses each wrong use`, () => {
      assert.ok(manual.length > 100);
      const wrong = wrongUses(framework).map(element);
      const right = [...rightUses(framework), ...manual].map(element);
      const lines = framework.wrap([...right, ...wrong]);
      const { refused, output } = check(createProject(name, framework), framework, lines);
      assert.deepEqual(refused, wrong.toSorted(), output);
    });
  }
});

it("the manual's lines for engines agree with the engines' types", () => {
  const options = { types: [] };
  const root = createProject('engines', { options });
  const lines = [...ENGINE_NAMES, "stage.tick('soon');"];
  const { refused, output } = check(root, { checker: TSC, file: 'names.ts' }, lines);
  assert.deepEqual(refused, [lines.at(-1)], output);
});

describe("VS Code's HTML language service", () => {
  const service = html.getLanguageService({
    useDefaultDataProvider: false,
    customDataProviders: [html.newHTMLDataProvider('hudlit', customData)],
  });

  /** Asks at the bar in `text`. */
  function ask(method, text) {
    const file = html.TextDocument.create('page.html', 'html', 0, text.replace('|', ''));
    return service[method](
      file,
      file.positionAt(text.indexOf('|')),
      service.parseHTMLDocument(file),
    );
  }
  const completions = (text) =>
    ask('doComplete', text).items.map(({ textEdit }) => textEdit.newText);

  it('completes tags, attributes, bindings and keywords', () => {
    assert.ok(completions('<|').includes('hud-slider'));
    const attributes = completions('<hud-slider |');
    for (const wanted of ['step="$1"', 'dock-left="$1"', 'bind-value="$1"', 'initial-focus']) {
      assert.ok(attributes.includes(wanted), wanted);
    }
    assert.deepEqual(completions('<hud-stage fit="|">'), ['contain', 'cover', 'expand', 'integer']);
  });

  it('explains an attribute', () => {
    const { contents } = ask('doHover', '<hud-stage reso|lution="4x3">');
    assert.match(contents.value, /design size/);
  });
});
