/** What a skin says of one file of a font, each as in CSS. */
export interface FaceName {
  readonly family: string;
  readonly weight: string;
  readonly style: string;
}

const SLANTED = /italic|oblique/i;
/** More than any two weights differ, so that the slant decides first. */
const WRONG_SLANT = 1000;

function weightIn(text: string): number {
  return /bold/i.test(text) ? 700 : Number(/\b\d+(?!\S)/.exec(text)?.[0] ?? 400);
}

/** Of the faces of a font's first family, the nearest in slant and weight. `css` is normalized. */
export function matchFace<Named extends FaceName>(
  faces: readonly Named[],
  css: string,
): Named | undefined {
  const [, prefix = '', quoted, bare] = /^(.*?)\S+px (?:"([^"]*)"|([^,]*))/.exec(css) ?? [];
  const family = (quoted ?? bare)?.toLowerCase();
  const distance = ({ weight, style }: FaceName): number =>
    Math.abs(weightIn(weight) - weightIn(prefix)) +
    (SLANTED.test(style) === SLANTED.test(prefix) ? 0 : WRONG_SLANT);
  return faces
    .filter((face) => face.family.toLowerCase() === family)
    .sort((a, b) => distance(a) - distance(b))[0];
}
