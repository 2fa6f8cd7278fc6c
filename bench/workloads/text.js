import { mounted } from '../lib/mount.js';

const LETTERS = 'eeettaaooinnsshrdlcumwfgypb';
const IDEOGRAPHS = '人的一是在不了有和国中大为上个我以要他时来用们生到作地于出就分对成会可主发年动';

/** The same text on every run, but with no line repeated, so that no cache can stand in for work. */
function randomText(alphabet, length) {
  let state = 1;
  return Array.from({ length }, () => {
    state = (state * 48271) % 0x7fffffff;
    return alphabet[state % alphabet.length];
  }).join('');
}

function casesOf(name, alphabet) {
  const [short, long] = [10_000, 100_000].map((length) => ({
    name: `${name} ${length.toLocaleString('en')}`,
    prepare(peer) {
      if (!peer.paragraph) return undefined;
      const text = randomText(alphabet, length);
      return async () => void (await mounted(peer.paragraph(text)));
    },
  }));
  return [short, { ...long, targets: [{ figure: 'main', limit: 15, case: short.name }] }];
}

export const cases = [
  ...casesOf('text of words', `${LETTERS}     `),
  ...casesOf('text of one word', LETTERS),
  ...casesOf('text of ideographs', IDEOGRAPHS),
];
