import { autoFlowType, autoTracksType, trackListType } from '../../src/core/layout/grid-types.js';
import { alignSelfType, gridLineType, marginType } from '../../src/core/layout/property-types.js';
import * as stackTypes from '../../src/core/layout/stack-types.js';
import { nonNegativeType, ratioType, sizeType } from '../../src/core/values/types.js';

const GLYPH = 10;
const SIDES = ['top', 'right', 'bottom', 'left'];
/** It gives a child its `max-content` size, and stretches nothing. */
const ROW = { kind: 'stack', direction: 'row', alignItems: 'start' };

/** The property and the type that take each CSS property as it is. */
const DIRECT = {
  ...{ width: ['width', sizeType], height: ['height', sizeType] },
  ...{ 'min-width': ['minWidth', sizeType], 'min-height': ['minHeight', sizeType] },
  ...{ 'max-width': ['maxWidth', sizeType], 'max-height': ['maxHeight', sizeType] },
  'aspect-ratio': ['aspectRatio', ratioType],
  'flex-grow': ['grow', nonNegativeType],
  'flex-shrink': ['shrink', nonNegativeType],
  'flex-basis': ['basis', sizeType],
  'flex-direction': ['direction', stackTypes.directionType],
  'flex-wrap': ['wrap', stackTypes.wrapType],
  'align-self': ['alignSelf', alignSelfType],
  'align-items': ['alignItems', stackTypes.alignItemsType],
  'align-content': ['alignContent', stackTypes.alignContentType],
  'justify-items': ['justifyItems', stackTypes.alignItemsType],
  'justify-content': ['justifyContent', stackTypes.justifyContentType],
  'grid-template-columns': ['columns', trackListType],
  'grid-template-rows': ['rows', trackListType],
  'grid-auto-columns': ['autoColumns', autoTracksType],
  'grid-auto-rows': ['autoRows', autoTracksType],
  'grid-auto-flow': ['autoFlow', autoFlowType],
};

class NotOffered extends Error {}

function parse(type, name, value) {
  try {
    return type.parse(value);
  } catch {
    throw new NotOffered(`a value of ${name}`);
  }
}

function wordsOf(element) {
  const words = element.textContent.trim().split('\u200b');
  if (words.some((word) => /\s/.test(word))) throw new NotOffered('text with spaces');
  return words.map((word) => word.length * GLYPH);
}

/** Turns an element of a case into a spec. Throws if it uses anything that has no attribute. */
function toSpec(element) {
  const unread = new Map([...element.attributes].map(({ name, value }) => [name, value]));
  const take = (name, initial) => {
    const value = unread.get(name) ?? initial;
    unread.delete(name);
    return value;
  };
  const sides = (name) => SIDES.map((side) => take(`${name}-${side}`, '0'));
  const lines = (name) => ['start', 'end'].map((end) => take(`${name}-${end}`, 'auto')).join(' / ');
  const edges = (name) =>
    parse(stackTypes.paddingType, name, sides(name).join(' ')).split(' ').map(parseFloat);

  const display = take('display', 'flex');
  if (display === 'block') throw new NotOffered('display: block');
  // In a border box, a border takes room exactly as padding does.
  const border = edges('border');
  const spec = {
    kind: display === 'grid' ? 'grid' : 'stack',
    ...(display === 'none' && { hidden: true }),
    direction: 'row',
    shrink: 1,
    rtl: take('direction') === 'rtl',
    padding: edges('padding')
      .map((padding, side) => padding + border[side])
      .join(' '),
    margin: parse(marginType, 'margin', sides('margin').join(' ')),
    gap: parse(stackTypes.gapType, 'gap', `${take('row-gap', 0)} ${take('column-gap', 0)}`),
    column: parse(gridLineType, 'grid-column', lines('grid-column')),
    row: parse(gridLineType, 'grid-row', lines('grid-row')),
  };
  for (const [name, value] of unread) {
    if (!DIRECT[name]) throw new NotOffered(name);
    const [property, type] = DIRECT[name];
    spec[property] = parse(type, name, value);
  }
  // Text in a flex container is an item without a box of its own.
  const text = element.tagName === 'text' && { words: wordsOf(element), shrink: 1 };
  return { ...spec, children: text ? [text] : [...element.children].map(toSpec) };
}

/** The recorded `[left, top, right, bottom]` for each spec in document order, where there is one. */
function recordedSides(spec, node, [parentX, parentY]) {
  if (!node || spec.hidden) {
    return [
      undefined,
      ...(spec.children ?? []).flatMap((child) => recordedSides(child, undefined, [])),
    ];
  }
  const read = (name) => Number(node.getAttribute(name));
  const corner = [parentX + read('x'), parentY + read('y')];
  return [
    [...corner, corner[0] + read('width'), corner[1] + read('height')],
    ...spec.children.flatMap((child, index) => recordedSides(child, node.children[index], corner)),
  ];
}

/** Gives `{ name, spec, sides }`, or `{ name, lacks }` for a case that markup cannot express. */
export function readCase(test) {
  const name = test.getAttribute('name');
  try {
    const root = toSpec(test.querySelector('input > *'));
    const sides = recordedSides(root, test.querySelector('expectations > node'), [0, 0]);
    const width = parseFloat(test.querySelector('viewport').getAttribute('width')) || 'auto';
    const viewport = { ...ROW, width, children: [root] };
    const spec = { ...ROW, children: [viewport] };
    return { name, spec, sides: [undefined, undefined, ...sides] };
  } catch (error) {
    if (!(error instanceof NotOffered)) throw error;
    return { name, lacks: error.message };
  }
}
