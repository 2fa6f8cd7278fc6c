import { nothing, type TemplateResult } from 'lit';
import { attributeOf, type SceneNode } from '../document/scene-tree.js';
import { field } from '../fields/field.js';
import { declarationsOf } from './groups.js';
import { captionFor, type Inspection, row, shared } from './rows.js';

const STAGGER = /\s+stagger\(\s*([^)]*?)\s*\)/i;

function staggerOf(effect: string): string | undefined {
  const time = STAGGER.exec(effect)?.[1]?.toLowerCase();
  if (time === undefined || time.endsWith('ms')) return time?.slice(0, -2);
  return time.endsWith('s') ? String(Math.round(parseFloat(time) * 1000)) : time;
}

/** Only children play a staggered effect, so on a widget with none it would stop the effect. */
function mayHaveChildren({ tag, children }: SceneNode): boolean {
  return tag === 'hud-instance' || children.some((child) => !/^hud-(on|clip)$/.test(child.tag));
}

export function takesStagger(attribute: string): boolean {
  return attribute === 'enter' || attribute === 'exit';
}

/** The word `stagger(…)` of an `enter` or an `exit` that is written, as a number of milliseconds. */
export function staggerRow(
  { session }: Inspection,
  nodes: readonly SceneNode[],
  attribute: string,
): TemplateResult | typeof nothing {
  const effects = nodes.map((node) => attributeOf(node, attribute)?.trim() ?? '');
  if (!takesStagger(attribute) || effects.includes('')) return nothing;
  const label = `${captionFor(attribute)} stagger`;
  const { value, isMixed } = shared(effects.map(staggerOf));
  const isSet = isMixed || value !== undefined;
  if (!isSet && !nodes.every(mayHaveChildren)) return nothing;
  const onChange = (time: string | undefined, gesture?: object): void => {
    const word = time === undefined ? '' : ` stagger(${time.trim()})`;
    const writes = nodes.map(({ key }, index) => {
      const effect = effects[index]!;
      const next = STAGGER.test(effect) ? effect.replace(STAGGER, word) : effect + word;
      return [key, { [attribute]: next }] as const;
    });
    if (!session.write(`Set ${label.toLowerCase()}`, new Map(writes), { gesture }))
      throw new Error(session.notice);
  };
  const type = declarationsOf('hud-track').find(({ name }) => name === 'stagger')!.type;
  const isDisabled = session.isLocked;
  const control = field({
    label,
    type,
    value,
    isMixed,
    isDisabled,
    step: 10,
    placeholder: 'none',
    onChange,
  });
  return row(label, control, nothing, isSet);
}
