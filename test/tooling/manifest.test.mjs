import assert from 'node:assert/strict';
import { appendFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { createManifest } from '../../scripts/manifest/create-manifest.mjs';
import {
  formatManifest,
  staleFiles,
  writeGenerated,
} from '../../scripts/manifest/generated-files.mjs';
import { referencePages } from '../../scripts/manifest/reference-pages.mjs';
import { scratchProject } from '../support/scratch-project.mjs';

const SOURCES = {
  'src/core/turn.ts':
    "export type Turn = 'left' | 'right'; export const LIMIT = 360, NO_STOPS = [];",
  'src/elements/base/base.ts': `
    export class Base extends HTMLElement {
      /** Whether it is off. */
      @hudProperty({ type: 'boolean', reflect: true }) disabled!: boolean;
      /** Its ink. */
      @hudProperty({ initial: 'black' }) ink!: string;
      /** Draws it again. */
      redraw(): void {}
      private secret = 1;
      #hidden = 1;
      /** @internal */
      plumbing(): void {}
    }
    export class Helper {}`,
  'src/elements/dial/hud-dial.ts': `
    import { LIMIT, NO_STOPS, type Turn } from '../../core/turn.js';
    import { Base } from '../base/base.js';
    /**
     * A dial.
     * @tag hud-dial
     * @slot knob - Its <knob>, or \`<a|b>\`.
     * @fires change - When it is turned.
     */
    export class HudDial extends Base {
      /** The furthest angle. */
      @hudProperty({ type: 'number', initial: LIMIT }) maxAngle!: number;
      @hudProperty() turn: Turn = 'left';
      @hudProperty({ type: 'array', initial: NO_STOPS }) stops!: number[];
      @hudProperty({ initial: 'red' }) override ink!: string;
      /** @internal */
      readonly motor: object;
      constructor() { super(); this.style.color = 'red'; this.motor = {}; }
      #tell(angle) { this.dispatchEvent(new TurnEvent(angle)); }
      spin(turns: number): void;
      spin(): void {}
    }`,
};

describe('the manifest', () => {
  const root = scratchProject(SOURCES);
  const manifest = createManifest(root);
  const { modules } = manifest;
  const declarations = modules.flatMap((module) => module.declarations);
  const dial = declarations.find(({ tagName }) => tagName === 'hud-dial');
  const attribute = (name) => dial.attributes.find((candidate) => candidate.name === name);

  it('gives a property an attribute with its type, default and description', () => {
    assert.deepEqual(attribute('max-angle'), {
      name: 'max-angle',
      fieldName: 'maxAngle',
      type: { text: 'number' },
      default: '360',
      description: 'The furthest angle.',
    });
  });

  it("spells out keywords, and takes a field's initialiser as its default", () => {
    assert.equal(attribute('turn').type.text, "'left' | 'right'");
    assert.equal(attribute('turn').default, "'left'");
  });

  it('gives a named default by its value', () => {
    assert.equal(attribute('stops').default, '[]');
  });

  it('names the module that registers a tag', () => {
    const { exports } = modules.find(({ path }) => path === 'dist/elements/dial/define.js');
    const declaration = { name: 'HudDial', module: 'dist/elements/dial/hud-dial.js' };
    assert.deepEqual(exports, [
      { kind: 'custom-element-definition', name: 'hud-dial', declaration },
    ]);
  });

  it('inherits attributes', () => {
    assert.equal(attribute('disabled').default, 'false');
    assert.equal(attribute('disabled').inheritedFrom.module, 'dist/elements/base/base.js');
  });

  it('leaves out what users cannot reach', () => {
    const namesOf = (items) => items.map(({ name }) => name);
    assert.deepEqual(namesOf(dial.members), ['maxAngle', 'turn', 'stops', 'ink', 'spin']);
    assert.deepEqual(namesOf(dial.events), ['change']);
    assert.deepEqual(namesOf(declarations), ['Base', 'HudDial']);
  });

  it("counts an override as the tag's own", () => {
    assert.equal(attribute('ink').default, "'red'");
    assert.equal(attribute('ink').inheritedFrom, undefined);
  });

  it('holds no path of the machine that made it', () => {
    assert.equal(dial.superclass.module, 'dist/elements/base/base.js');
    assert.deepEqual(JSON.parse(formatManifest(manifest)), manifest);
  });

  describe('as reference pages', () => {
    const pages = referencePages(manifest, { Base: { file: 'base.md', title: 'Every dial' } });
    const page = pages.get('hud-dial.md');

    it("gives a tag's attributes, methods, events and slots", () => {
      for (const line of [
        '| `max-angle` | `number` | `360` | The furthest angle. |',
        '| `turn` | `left`, `right` | `left` |  |',
        '| `spin(turns)` | `void` |  |',
        '| `change` | `Event` | When it is turned. |',
        '| `knob` | Its &lt;knob>, or `<a\\|b>`. |',
      ]) {
        assert.ok(page.includes(line), `${line} is not in\n${page}`);
      }
    });

    it('says once what tags share, and links to it', () => {
      assert.doesNotMatch(page, /disabled|redraw/);
      assert.match(page, /\[every dial\]\(base\.md\)/);
      assert.match(pages.get('base.md'), /`disabled`[^]*`redraw\(\)`/);
      assert.match(pages.get('README.md'), /\(hud-dial\.md\) \| A dial\./);
    });

    it('knows a page that is edited, missing or left over, and mends them', () => {
      const folder = path.join(root, 'docs/reference');
      writeGenerated(root, manifest);
      assert.deepEqual(staleFiles(root, manifest), []);
      appendFileSync(path.join(folder, 'hud-dial.md'), 'More.');
      rmSync(path.join(folder, 'README.md'));
      writeFileSync(path.join(folder, 'hud-gone.md'), '');
      assert.deepEqual(
        staleFiles(root, manifest).map((file) => path.basename(file)),
        ['README.md', 'hud-dial.md', 'hud-gone.md'],
      );
      writeGenerated(root, manifest);
      assert.deepEqual(staleFiles(root, manifest), []);
      assert.ok(!existsSync(path.join(folder, 'hud-gone.md')));
    });
  });
});
