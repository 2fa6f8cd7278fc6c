import type { Atlases } from '../assets/atlas.js';
import { inContext, quote } from '../errors.js';
import { isPlainObject } from '../support/basics.js';
import { toNumber } from '../values/number.js';
import { DEFAULT_SKIN } from './default-skin.js';
import {
  type Complain,
  entriesOf,
  scalarText,
  type SkinData,
  skinError,
  type SkinFile,
  type Style,
  unknownKey,
} from './skin-data.js';
import { readParts } from './skin-parts.js';
import { Skin } from './skin.js';

const VERSION = 1;
export const SKIN_KEYS = [
  ...['$schema', 'version', 'extends', 'atlases', 'fonts'],
  ...['tokens', 'styles', 'widgets', 'prompts'],
];

/** Checks the top level of a file, and puts its keys in lower case. Throws if it is of no use. */
export function toSkinData(json: unknown, complain: Complain): SkinData {
  if (!isPlainObject(json)) throw skinError('the skin', 'expected an object, in { }.');
  const data: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(json)) {
    if (SKIN_KEYS.includes(key.toLowerCase())) data[key.toLowerCase()] = value;
    else complain(unknownKey(key, key, SKIN_KEYS));
  }
  if (toNumber(data.version ?? VERSION) !== VERSION) {
    const problem = `this release reads version ${VERSION}, not ${quote(data.version)}.`;
    throw skinError('version', `${problem} Update Hudlit or the file.`);
  }
  if (typeof (data.extends ?? '') !== 'string') {
    throw skinError('extends', 'expected the name or the URL of one skin, in quotes.');
  }
  return data;
}

function checkBases(skin: Skin, style: Style): void {
  const { extends: base, place, file, states, pieces } = style;
  if (base !== undefined && !skin.hasStyle(base)) {
    file.complain(inContext(`${place}.extends`, skin.unknownStyle(base)));
  }
  for (const part of [...states.values(), ...pieces.values()]) checkBases(skin, part);
}

/** Follows each chain of `extends` only as far as one that has been followed before. */
function checkCycles({ parts: { styles } }: Skin): void {
  const visited = new Set<Style>();
  for (const name of styles.names()) {
    const path: Style[] = [];
    let link = styles.linkOf(name);
    for (; link && !visited.has(link); link = styles.linkOf(link.extends!)) {
      visited.add(link);
      path.push(link);
    }
    if (!link || !path.includes(link)) continue;
    const bases = path.slice(path.indexOf(link)).map((style) => style.extends);
    const cycle = [bases.at(-1), ...bases].join(' → ');
    link.file.complain(skinError(`${link.place}.extends`, `${cycle} is a cycle. Remove one link.`));
  }
}

/** A guid that one file gives twice would silently merge two styles. */
function checkGuids(styles: readonly Style[]): void {
  const guids = new Map<string, Style>();
  for (const style of styles) {
    const guid = style.guid?.toLowerCase();
    if (!guid) continue;
    const twin = guids.get(guid);
    guids.set(guid, style);
    if (twin?.file !== style.file) continue;
    style.file.complain(skinError(`${style.place}.guid`, `${twin.place} has it too. Change one.`));
  }
}

/** Reads a chain of files, weakest first, over the default skin. Mistakes go to their files. */
export function readSkin(files: readonly SkinFile[], atlases?: Atlases): Skin {
  // A wrong token spoils every default style that uses it, and one error says enough.
  let hasComplained = false;
  const complain: Complain = (error) => {
    if (!hasComplained) files.at(-1)?.complain(inContext('tokens, in the default skin', error));
    hasComplained = true;
  };
  const isSound = files.every(({ data }) => data.tokens === undefined);
  const skin = new Skin(readParts([{ data: DEFAULT_SKIN, complain, isSound }, ...files], atlases));
  const { styles: table } = skin.parts;
  const styles = [...new Set([...table.names()].flatMap((name) => table.find(name)!))];
  for (const style of styles) checkBases(skin, style);
  checkCycles(skin);
  checkGuids(styles);
  for (const file of files) {
    for (const [widget, value] of entriesOf(file.data.widgets, 'widgets', () => undefined)) {
      const name = scalarText(value);
      if (!skin.hasStyle(name))
        file.complain(inContext(`widgets.${widget}`, skin.unknownStyle(name)));
    }
  }
  return skin;
}
