import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The source's layers, lowest first. Each may import only itself and those before it. */
const LAYERS = [['core'], ['browser'], ['elements'], ['index.ts'], ['addons', 'editor']];

const importZones = LAYERS.slice(0, -1).map((layer, index) => ({
  target: layer.map(inSource),
  from: LAYERS.slice(index + 1)
    .flat()
    .map(inSource),
  message: 'Imports point one way: core ← browser ← elements ← addons and editor.',
}));

importZones.push({
  target: inSource('editor'),
  from: ['core', 'browser', 'elements'].map(inSource),
  message: 'The editor stands on the public API: import from src/index.ts.',
});

function inSource(name) {
  return `./src/${name}`;
}

const PARSES_HTML = 'Data must never be parsed as HTML. Build nodes, or set textContent.';
const HTML_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe'];

const UNSAFE_DIRECTIVES = [
  {
    regex: '/directives/style-map',
    message: "styleMap breaks under `default-src 'self'`. Use style.setProperty.",
  },
  { regex: '/directives/unsafe-', message: PARSES_HTML },
];

const everywhere = {
  extends: [js.configs.recommended, lit['flat/recommended'], wc['flat/recommended']],
  settings: { wc: { elementBaseClasses: ['LitElement'] } },
  rules: {
    eqeqeq: 'error',
    // Angle brackets in an attribute are valid HTML, and are how `markup` is written.
    'lit/attribute-value-entities': 'off',
    'max-len': ['error', { code: 160 }],
    'no-eval': 'error',
    'no-new-func': 'error',
    'no-var': 'error',
    'prefer-const': 'error',
  },
};

const source = {
  files: ['src/**/*.ts'],
  extends: [typescript.configs.strictTypeChecked],
  plugins: { 'import-x': importX },
  languageOptions: {
    parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
  },
  settings: {
    'import-x/extensions': ['.ts'],
    'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
  },
  rules: {
    // Code that loads on first use may import what loaded it, which has finished by then.
    'import-x/no-cycle': [
      'error',
      { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true },
    ],
    'import-x/no-restricted-paths': [
      'error',
      { basePath: import.meta.dirname, zones: importZones },
    ],
    'max-lines': ['error', 350],
    'no-restricted-imports': ['error', { patterns: UNSAFE_DIRECTIVES }],
    'no-restricted-properties': [
      'error',
      ...HTML_SINKS.map((property) => ({ property, message: PARSES_HTML })),
    ],
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    // `import {type A}` survives compilation, and would hide a cycle.
    '@typescript-eslint/no-import-type-side-effects': 'error',
    '@typescript-eslint/no-non-null-assertion': 'off',
    '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
  },
};

const core = {
  files: ['src/core/**/*.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: '^(@lit/|lit($|[-/]))', message: 'The core knows no DOM.' }] },
    ],
  },
};

// Outside `src`, `.mjs` runs in Node and `.js` in the browser.
const environments = [
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.js'], languageOptions: { globals: globals.mocha } },
  {
    files: ['test/soak/page/*.js'],
    languageOptions: { globals: { Hudlit: 'readonly', showcase: 'readonly' } },
  },
  { files: ['examples/**/*.js'], languageOptions: { globals: { Hudlit: 'readonly' } } },
  {
    // These hand functions to a page.
    files: [
      'test/e2e/**/*.mjs',
      'test/soak/*.mjs',
      'examples/*/test/*.mjs',
      'scripts/checks/*.mjs',
      'bench/**/*.mjs',
    ],
    languageOptions: { globals: { ...globals.browser, Hudlit: 'readonly' } },
  },
];

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', '.cache']),
  everywhere,
  source,
  core,
  environments,
);
