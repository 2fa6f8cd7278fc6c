import { LINE_HEIGHT } from './fake-scene.js';

/** The CSS property for each property of a spec whose numbers are lengths. */
const LENGTHS = {
  ...{ width: 'width', minWidth: 'minWidth', maxWidth: 'maxWidth', basis: 'flexBasis' },
  ...{ height: 'height', minHeight: 'minHeight', maxHeight: 'maxHeight' },
  ...{ margin: 'margin', padding: 'padding', gap: 'gap' },
  ...{ columns: 'gridTemplateColumns', rows: 'gridTemplateRows' },
  ...{ autoColumns: 'gridAutoColumns', autoRows: 'gridAutoRows' },
};

const VERBATIM = {
  ...{ grow: 'flexGrow', shrink: 'flexShrink', direction: 'flexDirection' },
  ...{ column: 'gridColumn', row: 'gridRow', autoFlow: 'gridAutoFlow' },
  ...{ alignSelf: 'alignSelf', alignItems: 'alignItems', alignContent: 'alignContent' },
  ...{ justifyItems: 'justifyItems', justifyContent: 'justifyContent', aspectRatio: 'aspectRatio' },
};

const BASE_STYLE = 'box-sizing: border-box; flex-shrink: 0; flex-direction: column';

function withPixels(value) {
  return String(value).replace(/(?<!repeat\(|[\d.])[\d.]+(?![\d.%fp])/g, '$&px');
}

function createWord(width) {
  const word = document.createElement('span');
  word.style.cssText = `display: inline-block; vertical-align: top`;
  Object.assign(word.style, { width: `${width}px`, height: `${LINE_HEIGHT}px` });
  return word;
}

/** Builds a spec as real CSS, and adds its elements to `elements` in document order. */
function build(spec, minimum, elements) {
  const element = document.createElement('div');
  const { style } = element;
  elements.push(element);
  style.cssText = `${BASE_STYLE}; min-width: ${minimum}; min-height: ${minimum}`;
  style.display = spec.hidden ? 'none' : ({ stack: 'flex', grid: 'grid' }[spec.kind] ?? 'block');
  if (spec.wrap) style.flexWrap = spec.wrap === 'reverse' ? 'wrap-reverse' : 'wrap';
  if (spec.rtl !== undefined) style.direction = spec.rtl ? 'rtl' : 'ltr';
  for (const [name, value] of Object.entries(spec)) {
    if (name in LENGTHS) style[LENGTHS[name]] = withPixels(value);
    if (name in VERBATIM) style[VERBATIM[name]] = value;
  }
  element.append(...(spec.words ?? []).map(createWord));
  element.append(...(spec.children ?? []).map((child) => build(child, minimum, elements)));
  return element;
}

/**
 * The boxes that the browser gives a spec in the corner of an 800×600 scene, as
 * `[x, y, width, height]` in document order. One that is not displayed is `undefined`. `minimum`
 * is the default of `min-width` and `min-height`.
 */
export function cssBoxes(spec, { minimum = 0 } = {}) {
  const scene = document.createElement('div');
  scene.style.cssText =
    'position: fixed; left: 0; top: 0; width: 800px; height: 600px; font: 0/0 a';
  const elements = [];
  const root = build(spec, minimum, elements);
  Object.assign(root.style, { position: 'absolute', left: 0, top: 0 });
  scene.append(root);
  document.body.append(scene);
  const boxes = elements.map((element) => {
    const [rect] = element.getClientRects();
    return rect && [rect.x, rect.y, rect.width, rect.height];
  });
  scene.remove();
  return boxes;
}

/** Describes the first of `boxes`, in document order, that is over half a unit from the browser's. */
export function findUnlikeBox(spec, boxes) {
  const expected = cssBoxes(spec);
  const index = expected.findIndex(
    (box, at) => box && !box.every((value, part) => Math.abs(value - boxes[at][part]) <= 0.5),
  );
  return index < 0
    ? undefined
    : `Box ${index} is ${boxes[index]}, and CSS gives ${expected[index]}`;
}

export function expectBoxesLikeCss(spec, boxes) {
  const difference = findUnlikeBox(spec, boxes);
  if (difference) throw new Error(`${difference}: ${JSON.stringify(spec)}`);
}
