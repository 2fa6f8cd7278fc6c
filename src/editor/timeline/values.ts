import type { Declaration, PropertyType } from '../../index.js';

const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;

function round(number: number): string {
  return String(Number(number.toFixed(3)));
}

/** A property's value as its attribute would spell it. A flag that is off has no attribute. */
export function spell(value: unknown): string | undefined {
  if (typeof value === 'number') return round(value);
  if (typeof value === 'boolean') return value ? '' : undefined;
  return typeof value === 'string' || value === undefined ? value : JSON.stringify(value);
}

/** The value of a key that shows an attribute. A key cannot be blank, or leave a value unset. */
export function keyValueOf(
  { type, initial }: Declaration,
  attribute: string | undefined,
): string | undefined {
  if (type.kind !== 'boolean') return attribute ?? spell(initial);
  return String(attribute === undefined ? initial : type.parse(attribute));
}

/** Blending spells out what a name such as `red` or `center` stands for. */
function numbersOf(type: PropertyType, value: unknown): number[] {
  const isNamed = type.kind === 'color' || type.kind === 'anchor';
  const text = String(isNamed ? type.mix!(value, value, 0) : value);
  const numbers = text.match(NUMBER)?.map(Number);
  if (!numbers || text.includes('$')) throw new Error(`A relative track cannot reach "${text}".`);
  return numbers;
}

function termsOf(length: unknown, numbers: number[]): [percent: number, units: number] {
  return String(length).includes('%') ? [numbers[0]!, numbers[1] ?? 0] : [0, numbers[0]!];
}

function isFactor({ name }: Declaration): boolean {
  return name === 'opacity' || name === 'scale';
}

/** The value of a relative key that changes nothing. */
export function identityOf(declaration: Declaration): string {
  if (declaration.type.kind === 'color') return '#ffffff';
  if (declaration.type.kind === 'anchor') return '0 0';
  return isFactor(declaration) ? '1' : '0';
}

/** The value of a relative key that takes `beneath` to `wanted`. Throws if there is none. */
export function offsetBetween(declaration: Declaration, beneath: unknown, wanted: string): string {
  const { type, attribute } = declaration;
  const [from, to] = [numbersOf(type, beneath), numbersOf(type, type.parse(wanted))];
  const unreachable = new Error(
    `The relative track of "${attribute}" multiplies ${String(beneath)}, so it cannot reach ${wanted}.`,
  );
  const divide = (start: number, end: number): number => {
    if (start === 0 && end !== 0) throw unreachable;
    return start === 0 ? 1 : end / start;
  };
  const pairwise = (operate: (start: number, end: number) => number): number[] =>
    Array.from({ length: Math.max(from.length, to.length) }, (_, index) =>
      operate(from[index % from.length]!, to[index % to.length]!),
    );

  if (type.kind === 'color') {
    const factors = pairwise(divide);
    if (factors.some((factor) => factor > 1)) throw unreachable;
    const channels = factors.slice(0, 3).map((factor) => Math.round(factor * 255));
    return `rgba(${channels.join(', ')}, ${round(factors[3]!)})`;
  }
  if (isFactor(declaration)) return pairwise(divide).map(round).join(' ');
  if (type.kind !== 'length') {
    const steps = pairwise((start, end) => end - start);
    return steps.map(round).join(' ');
  }
  const [start, end] = [termsOf(beneath, from), termsOf(wanted, to)];
  const [percent, units] = [round(end[0] - start[0]), round(end[1] - start[1])];
  if (percent === '0') return units;
  return units === '0' ? `${percent}%` : `calc(${percent}% + ${units}px)`;
}

/** An offset may be below 0 where the property may not. */
export function offsetTypeOf({ type }: Declaration): PropertyType {
  if (type.kind !== 'number' && type.kind !== 'length') return type;
  const parse = (input: unknown): unknown => type.parse(String(input).replace(/^\s*-/, ''));
  return { kind: type.kind, parse };
}
