import { expected } from '../../core/errors.js';
import { toNumber } from '../../core/values/number.js';
import { type PropertyType, stringType } from '../../core/values/types.js';
import { type FormProblem, valueMissing } from '../base/control-core.js';

/** Each type, and the keyboard that a phone shows for it. */
export const INPUT_MODES = {
  text: 'text',
  password: 'text',
  number: 'decimal',
  email: 'email',
  url: 'url',
  tel: 'tel',
  search: 'search',
};
export type FieldType = keyof typeof INPUT_MODES;

/** The properties of a text input that say what it may hold. */
export interface FieldRules {
  readonly type: FieldType;
  readonly required: boolean;
  readonly pattern: string | undefined;
  readonly filter: string | undefined;
  readonly errorMessage: string | undefined;
  readonly min: number | undefined;
  readonly max: number | undefined;
  readonly step: number | undefined;
}

const NATIVE_FLAGS = ['typeMismatch', 'rangeUnderflow', 'rangeOverflow', 'stepMismatch'] as const;

/** HTML reads a pattern with the flag `v`, which refuses such a common one as `[a-z-]`. */
function compile(source: string): RegExp {
  for (const flag of ['v', 'u']) {
    try {
      return new RegExp(`^(?:${new RegExp(source, flag).source})$`, flag);
    } catch {
      continue;
    }
  }
  throw expected('a regular expression, such as "[a-z]+"');
}

function compileFilter(filter: string): RegExp {
  return compile(filter.startsWith('[') ? filter : `[${filter}]`);
}

function expressionType(check: (source: string) => unknown): PropertyType<string> {
  return {
    parse(input) {
      const source = stringType.parse(input);
      check(source);
      return source;
    },
  };
}

export const patternType = expressionType(compile);
export const filterType = expressionType(compileFilter);

/** What a field takes of a text that is to go between two others. */
export function admit(
  { type, filter }: FieldRules,
  text: string,
  before: string,
  after: string,
): string {
  const allowed = filter ? compileFilter(filter) : undefined;
  const isAllowed = (character: string): boolean =>
    character === '\n' || (allowed?.test(character) ?? true);
  const taken = Array.from(text).filter(isAllowed).join('');
  return type === 'number' ? partOfNumber(taken, before, after) : taken;
}

/** The digits of a text, with a sign and a point where the number round it has room for them. */
function partOfNumber(text: string, before: string, after: string): string {
  if (after.startsWith('-')) return '';
  // Some keypads have only a comma, and an IME types wide digits.
  const typed = text
    .normalize('NFKC')
    .replaceAll(',', '.')
    .replace(/[^\d.-]/g, '');
  const sign = !before && typed.startsWith('-') ? '-' : '';
  const [whole, ...fraction] = typed.replaceAll('-', '').split('.');
  const point = fraction.length > 0 && !(before + after).includes('.') ? '.' : '';
  return sign + whole! + point + fraction.join('');
}

/** A native input that is never shown. It knows HTML's rules, and words them in the user's language. */
function judge(settings: Record<string, string>): HTMLInputElement {
  return Object.assign(document.createElement('input'), settings);
}

function numberJudge({ min, max, step }: FieldRules, value: string): HTMLInputElement {
  const limits = { min: String(min ?? ''), max: String(max ?? ''), step: String(step ?? 'any') };
  return judge({ type: 'number', ...limits, value });
}

/** A number that is one step up or down from a text, within the field's limits. */
export function stepped(rules: FieldRules, value: string, sign: number): string {
  const native = numberJudge(rules, String(toNumber(value) ?? ''));
  native.step = String(rules.step ?? 1);
  native.stepUp(sign);
  return native.value;
}

function wrongFormat(flag: keyof ValidityStateFlags): FormProblem {
  return {
    flags: { [flag]: true },
    message: judge({ pattern: 'a', value: 'b' }).validationMessage,
  };
}

function findProblem(rules: FieldRules, value: string): FormProblem | undefined {
  const { type, pattern } = rules;
  if (pattern && !compile(pattern).test(value)) return wrongFormat('patternMismatch');
  const number = toNumber(value);
  if (type === 'number' && number === undefined) return wrongFormat('badInput');
  if (!['number', 'email', 'url'].includes(type)) return undefined;
  const native = type === 'number' ? numberJudge(rules, String(number)) : judge({ type, value });
  const flag = NATIVE_FLAGS.find((name) => native.validity[name]);
  return flag && { flags: { [flag]: true }, message: native.validationMessage };
}

/** What is wrong with a field's text. As in HTML, an empty one breaks no rule but `required`. */
export function problemWith(rules: FieldRules, value: string): FormProblem | undefined {
  if (!value) return rules.required ? valueMissing('text') : undefined;
  const problem = findProblem(rules, value);
  return problem && { ...problem, message: rules.errorMessage || problem.message };
}
