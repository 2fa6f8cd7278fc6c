const svg = (width, height, shapes) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
  )}`;

export const LANDSCAPE = svg(
  64,
  40,
  `<rect width="64" height="40" fill="#4c5cbd"/><circle cx="46" cy="12" r="7" fill="#ffc145"/>
   <path d="M0 40 18 12 32 32 42 24 64 40" fill="#24634a"/>`,
);

export const HEART = svg(
  64,
  64,
  '<path d="M32 59C8 41 3 30 3 21a15 15 0 0 1 29-5 15 15 0 0 1 29 5c0 9-5 20-29 38z" fill="#ff5470"/>',
);

export const RAINBOW = svg(
  64,
  16,
  `<linearGradient id="g"><stop stop-color="#ff5470"/><stop offset=".5" stop-color="#ffc145"/><stop offset="1" stop-color="#8cf06e"/></linearGradient>
   <rect width="64" height="16" fill="url(#g)"/>`,
);

/** Solid in the middle, and clear at the rim. */
export const GLOW = svg(
  64,
  64,
  `<radialGradient id="g"><stop offset=".55"/><stop offset="1" stop-opacity="0"/></radialGradient>
   <rect width="64" height="64" fill="url(#g)"/>`,
);

/** A frame with studs, to be sliced at 12. */
export const FRAME = svg(
  36,
  36,
  `<rect x="1" y="1" width="34" height="34" rx="8" fill="#1a2040" stroke="#ffc145" stroke-width="2"/>
   <path d="M18 4l3 3-3 3-3-3zM18 26l3 3-3 3-3-3zM7 15l3 3-3 3-3-3zM29 15l3 3-3 3-3-3z" fill="#7fe7ff"/>`,
);

const COIN_WIDTHS = [20, 13, 3];

/** A spinning coin, as Aseprite describes a sheet. */
export const COIN_ATLAS = {
  frames: COIN_WIDTHS.map((_, index) => ({
    filename: `coin${index}`,
    frame: { x: index * 48, y: 0, w: 48, h: 48 },
    duration: 120,
  })),
  meta: {
    image: svg(
      144,
      48,
      COIN_WIDTHS.map(
        (width, index) =>
          `<ellipse cx="${index * 48 + 24}" cy="24" rx="${width}" ry="20" fill="#ffc145" stroke="#b9761a" stroke-width="4"/>`,
      ).join(''),
    ),
    frameTags: [{ name: 'spin', from: 0, to: 2, direction: 'pingpong' }],
  },
};
