// Libraries smooth text differently and set it a pixel apart, so pictures are compared by the mean
// colours of small overlapping squares.

const STEP = 6;
const SIDE = 2 * STEP;
/** Two levels of a channel, out of 255, that are further apart than this are different. */
const TOLERANCE = 20;
/** The share of a picture's detail that may differ. */
const MOST_DIFFERENCE = 0.01;

/** For each square: its mean red, green and blue, then 1 if it has detail and 0 if it is flat. */
export function squaresOf({ data, width, height }) {
  const squares = [];
  for (let top = 0; top + SIDE <= height; top += STEP) {
    for (let left = 0; left + SIDE <= width; left += STEP) {
      const first = 4 * (top * width + left);
      const sums = [0, 0, 0];
      let hasDetail = false;
      for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
        const at = first + 4 * (Math.floor(pixel / SIDE) * width + (pixel % SIDE));
        for (let channel = 0; channel < 3; channel++) {
          sums[channel] += data[at + channel];
          hasDetail ||= Math.abs(data[at + channel] - data[first + channel]) > TOLERANCE;
        }
      }
      squares.push([...sums.map((sum) => Math.round(sum / (SIDE * SIDE))), Number(hasDetail)]);
    }
  }
  return squares;
}

const detailIn = (squares) => squares.filter((square) => square[3]).length;

/** How many squares differ, as a share of those with detail, so that empty space hides nothing. */
export function difference(squares, reference) {
  const differing = squares.filter((square, index) =>
    [0, 1, 2].some((channel) => Math.abs(square[channel] - reference[index][channel]) > TOLERANCE),
  );
  return differing.length / detailIn(reference);
}

/**
 * What is wrong with a run's picture, if anything. Each picture has its `squares`, and `hasChanged`
 * if the measured work changed any pixel: a few stale labels are too small to count otherwise.
 */
export function pictureFault({ squares, hasChanged }, reference) {
  if (detailIn(squares) === 0) return 'the screen is blank';
  if (!reference) return undefined;
  if (reference.hasChanged && !hasChanged) return 'the picture did not change';
  const share = difference(squares, reference.squares);
  if (share <= MOST_DIFFERENCE) return undefined;
  return `${Math.round(share * 100)}% of the picture differs from Hudlit's`;
}
