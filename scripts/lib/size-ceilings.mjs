/**
 * What each size may grow to, in kB. A target that is missed cannot hold a size, so this does.
 * Lower a ceiling when its size falls.
 */
export const CEILINGS = { menu: 105.5, 'hudlit.min.js': 209 };

/** How a size stands against its target and its ceiling, and a line that says so. */
export function judgeSize(name, size, target) {
  const ceiling = CEILINGS[name];
  if (ceiling === undefined) throw new Error(`The size "${name}" has no ceiling.`);
  const isPastCeiling = size > ceiling;
  const verdicts = [
    `target ${target} kB: ${size <= target ? 'met' : 'missed'}`,
    `ceiling ${ceiling} kB: ${isPastCeiling ? 'exceeded' : 'held'}`,
  ];
  return { line: `${name} is ${size.toFixed(1)} kB; ${verdicts.join('; ')}`, isPastCeiling };
}
