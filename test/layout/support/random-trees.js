import fc from 'fast-check';

const { constantFrom: oneOf } = fc;
const between = (min, max) => fc.integer({ min, max });
const listOf = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const wordsOf = (item, min, max) => listOf(item, min, max).map((words) => words.join(' '));

/** A record that has each of `optional` about one time in `rarity`. */
export function sparse(rarity, optional, required = {}) {
  const rarely = (arbitrary) =>
    fc.oneof(
      { withCrossShrink: true },
      { arbitrary: fc.constant(undefined), weight: rarity - 1 },
      { arbitrary, weight: 1 },
    );
  const fields = Object.entries(optional).map(([name, arbitrary]) => [name, rarely(arbitrary)]);
  return fc
    .record({ ...required, ...Object.fromEntries(fields) })
    .map((record) => Object.entries(record).filter(([, value]) => value !== undefined))
    .map(Object.fromEntries);
}

const merge = (...parts) => fc.tuple(...parts).map((records) => Object.assign({}, ...records));

export const percent = oneOf('10%', '25%', '50%', '100%');
export const size = fc.oneof(between(0, 120), between(20, 300), percent);
export const words = listOf(between(5, 60), 1, 5);

const POSITIONS = ['start', 'center', 'end', 'stretch', 'flex-start', 'flex-end'];
const SAFE = ['safe center', 'safe end'];
const position = oneOf(...POSITIONS, ...SAFE);
const distribution = oneOf(...POSITIONS, ...SAFE, 'space-between', 'space-around', 'space-evenly');

const line = fc.oneof(between(1, 4), between(-3, -1));
const span = between(1, 3).map((count) => `span ${count}`);
const gridLines = listOf(fc.oneof(line, span), 1, 2).map((sides) => sides.join(' / '));

const length = fc.oneof(between(10, 90), percent);
const breadth = fc.oneof(length, oneOf('auto', 'auto', 'min-content', 'max-content'));
const flex = oneOf('1fr', '2fr', '0.5fr');
const minmax = (min, max) => fc.tuple(min, max).map((range) => `minmax(${range.join(', ')})`);
const track = fc.oneof(
  breadth,
  flex,
  minmax(breadth, fc.oneof(breadth, flex)),
  between(10, 90).map((cap) => `fit-content(${cap})`),
);
const fixedTrack = fc.oneof(
  between(20, 90),
  minmax(between(20, 90), fc.oneof(flex, oneOf('auto'))),
);
const repeat = (times, tracks) =>
  fc.tuple(times, tracks).map((both) => `repeat(${both.join(', ')})`);
const trackList = fc.oneof(
  wordsOf(track, 1, 4),
  repeat(between(1, 3), wordsOf(track, 1, 2)),
  fc
    .tuple(
      wordsOf(fixedTrack, 0, 1),
      repeat(oneOf('auto-fill', 'auto-fit'), wordsOf(fixedTrack, 1, 2)),
    )
    .map((parts) => parts.join(' ').trim()),
);

const anyWidget = merge(
  sparse(3, { width: size, height: size, grow: oneOf(1, 2, 0.25), shrink: oneOf(1, 3, 0.5) }),
  sparse(5, {
    basis: size,
    margin: wordsOf(fc.oneof(between(-5, 20), between(0, 10), oneOf('auto', '10%')), 1, 4),
    alignSelf: position,
    column: gridLines,
    row: gridLines,
  }),
  sparse(8, { minWidth: size, maxWidth: size, minHeight: size, maxHeight: size }),
  sparse(20, { hidden: oneOf(true) }),
);

const anyContainer = sparse(3, {
  gap: wordsOf(fc.oneof(between(0, 20), between(0, 8), oneOf('10%')), 1, 2),
  padding: wordsOf(between(0, 20), 1, 4),
  justifyContent: distribution,
  alignContent: distribution,
  alignItems: position,
  rtl: fc.boolean(),
});

const CONTAINERS = {
  stack: sparse(
    3,
    { wrap: oneOf(true, true, 'reverse') },
    { direction: oneOf('row', 'column', 'row', 'column', 'row-reverse', 'column-reverse') },
  ),
  grid: merge(
    sparse(2, { rows: trackList }, { columns: trackList }),
    sparse(5, {
      autoColumns: wordsOf(track, 1, 2),
      autoRows: wordsOf(track, 1, 2),
      autoFlow: oneOf('column', 'row dense', 'column dense'),
      justifyItems: position,
    }),
  ),
};

/** A random stack or grid, of the given kinds, with up to `depth` levels of containers. */
function randomTree(kinds, depth, extra = fc.constant({})) {
  const leaf = merge(anyWidget, sparse(2, { words }), extra);
  const child =
    depth > 1
      ? fc.oneof({ withCrossShrink: true }, leaf, leaf, randomTree(kinds, depth - 1, extra))
      : leaf;
  const own = fc.oneof(...kinds.map((kind) => merge(fc.constant({ kind }), CONTAINERS[kind])));
  return merge(own, anyWidget, anyContainer, extra, fc.record({ children: listOf(child, 1, 5) }));
}

/** As `randomTree`, without the properties that only a child of a stack or a grid uses. */
export function randomRoot(kinds, depth, extra) {
  return randomTree(kinds, depth, extra).map((tree) => {
    const root = { ...tree };
    for (const name of ['margin', 'alignSelf', 'hidden']) delete root[name];
    return root;
  });
}
