/** Letters of 3×5 pixels. Each octal digit is a row, from the top. */
const LETTERS = {
  ...{ A: '25755', B: '65656', C: '34443', D: '65556', E: '74647', F: '74644', G: '34553' },
  ...{ H: '55755', I: '72227', J: '11152', K: '55655', L: '44447', M: '57755', N: '65555' },
  ...{ O: '25552', P: '65644', Q: '25563', R: '65655', S: '34216', T: '72222', U: '55557' },
  ...{ V: '55552', W: '55775', X: '55255', Y: '55222', Z: '71247', '!': '22202', '.': '00002' },
  ' ': '00000',
};

const RANGE = 4;

/** A BMFont in JSON whose characters lie in one row of cells. `inkAt` gives a pixel's channels. */
function fontUrl(characters, cell, inkAt, more) {
  const [width, height] = [cell.width * characters.length, cell.height];
  const pixels = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return inkAt(characters[Math.floor(x / cell.width)], x % cell.width, y);
  });
  const page = Object.assign(document.createElement('canvas'), { width, height });
  page
    .getContext('2d')
    .putImageData(new ImageData(Uint8ClampedArray.from(pixels.flat()), width), 0, 0);
  const chars = characters.map((character, index) => ({
    ...{ id: character.codePointAt(0), x: index * cell.width, y: 0, ...cell },
    ...{ xoffset: 0, yoffset: 0, xadvance: cell.width },
  }));
  const font = { pages: [page.toDataURL()], chars, ...more };
  return `data:application/json,${encodeURIComponent(JSON.stringify(font))}`;
}

function pixelFont(colorOfRow) {
  const inkAt = (letter, x, y) => [...colorOfRow(y), (LETTERS[letter][y] << x) & 4 ? 255 : 0];
  const metrics = { info: { size: 5 }, common: { lineHeight: 7, base: 5 } };
  return fontUrl(Object.keys(LETTERS), { width: 4, height: 5 }, inkAt, metrics);
}

/** How far a point lies inside each shape, from the middle of its cell. */
const SHAPES = {
  O: (x, y) => 2 - Math.abs(Math.hypot(x, y) - 7),
  X: (x, y) =>
    Math.min(2 - Math.abs(Math.abs(x) - Math.abs(y)) / Math.SQRT2, 10 - Math.hypot(x, y)),
};

function fieldFont() {
  const inkAt = (letter, x, y) => {
    const level = (SHAPES[letter](x - 11.5, y - 11.5) / RANGE + 0.5) * 255;
    return [level, level, level, 255];
  };
  return fontUrl(Object.keys(SHAPES), { width: 24, height: 24 }, inkAt, {
    info: { size: 24 },
    common: { lineHeight: 24, base: 21 },
    distanceField: { fieldType: 'sdf', distanceRange: RANGE },
  });
}

/** A skin's `fonts`: white pixel capitals, the same in colours, and a distance field of O and X. */
export const FONTS = {
  Pixel: pixelFont(() => [255, 255, 255]),
  Flame: pixelFont((row) => [255, 235 - row * 42, 110 - row * 16]),
  Field: fieldFont(),
};
