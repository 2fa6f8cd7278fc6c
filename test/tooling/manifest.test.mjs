import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createManifest } from '../../scripts/manifest/create-manifest.mjs';
import { scratchProject } from '../support/scratch-project.mjs';

const SOURCES = {
  'src/core/turn.ts':
    "export type Turn = 'left' | 'right'; export const LIMIT = 360, NO_STOPS = [];",
  'src/elements/base/base.ts': `
    export class Base extends HTMLElement {
      /** Whether it is off. */
      @hudProperty({ type: 'boolean', reflect: true }) disabled!: boolean;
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
     * @fires change - When it is turned.
     */
    export class HudDial extends Base {
      /** The furthest angle. */
      @hudProperty({ type: 'number', initial: LIMIT }) maxAngle!: number;
      @hudProperty() turn: Turn = 'left';
      @hudProperty({ type: 'array', initial: NO_STOPS }) stops!: number[];
      constructor() { super(); this.style.color = 'red'; }
      spin(turns: number): void;
      spin(): void {}
    }`,
};

describe('the manifest', () => {
  const { modules } = createManifest(scratchProject(SOURCES));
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
    assert.deepEqual(namesOf(dial.members), ['maxAngle', 'turn', 'stops', 'spin', 'disabled']);
    assert.deepEqual(namesOf(declarations), ['Base', 'HudDial']);
  });
});
