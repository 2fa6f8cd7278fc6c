import { parseReference } from '../../core/data/reference.js';
import { writeReference } from '../../core/data/watch.js';
import { expected, HudError, quote } from '../../core/errors.js';
import { suggest } from '../../core/support/suggest.js';
import type { ElementCore } from '../base/element-core.js';
import { describeElement } from '../base/error-reporter.js';
import { elementOf } from '../base/widget-core.js';
import { byPlayer } from '../events.js';

/** A command as a button or a `<hud-do>` gives it. */
export interface Command {
  readonly name: string;
  /** An id; for `set`, a store and a path; for `commit` and `revert`, an id or a store's name. */
  readonly target: string | undefined;
  readonly value: unknown;
  /** What it acts on when no target is named. */
  readonly subject: Element;
  readonly player: number;
}

type Target = Element & Record<string, unknown>;
type Edits = Record<string, () => void>;
type Run = (target: Target, command: Command) => void;

function cannot(target: Element, name: string): HudError {
  return new HudError(
    'invalid-value',
    `${describeElement(target)} cannot "${name}". Name another target.`,
  );
}

function call(target: Target, method: string, argument?: unknown): void {
  const run = target[method];
  if (typeof run !== 'function') throw cannot(target, method);
  run.call(target, argument);
}

/** A scene shows and closes with its transitions. Anything else is hidden and unhidden. */
function setShowing(target: Target, isShowing: boolean, value: unknown): void {
  const method = isShowing ? 'show' : 'close';
  if (typeof target[method] === 'function') call(target, method, value);
  else target.hidden = !isShowing;
}

const calling = (method: string): [string, Run] => [method, (target) => call(target, method)];

const COMMANDS = new Map<string, Run>([
  ['show', (target, { value }) => setShowing(target, true, value)],
  ['close', (target, { value }) => setShowing(target, false, value)],
  ['hide', (target) => (target.hidden = true)],
  ['toggle', (target, { value }) => setShowing(target, !!target.hidden, value)],
  ['focus', (target, { player }) => call(target, 'focus', { player })],
  ['enable', (target) => (target.disabled = false)],
  ['disable', (target) => (target.disabled = true)],
  ...['play', 'pause', 'stop', 'reverse', 'commit', 'revert', 'reset'].map(calling),
  [
    'emit',
    (target, { value, player }) => {
      if (typeof value !== 'string' || !value) throw expected("the event's name as its value");
      target.dispatchEvent(
        byPlayer(new CustomEvent(value, { bubbles: true, composed: true }), player),
      );
    },
  ],
]);

/** An attribute's value is JSON if it can be, so `3` is a number and `easy` is text. */
function readValue(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function findTarget(source: ElementCore, { name, target, subject }: Command): Element | undefined {
  if (target) return source.findElement(target, `the command "${name}"`);
  const { scene } = source.scope;
  return name === 'close' && scene ? elementOf(scene.root) : subject;
}

/** The buffer that `commit` or `revert` names, unless an element has that name as its id. */
function findBuffer({ scope }: ElementCore, name: string, target = ''): Partial<Edits> | undefined {
  if (name !== 'commit' && name !== 'revert') return undefined;
  const isId = scope.stage?.ids.find(target, scope.idOwners);
  return isId ? undefined : (scope.stores.get(target) as Partial<Edits> | undefined);
}

function perform(source: ElementCore, command: Command): void {
  const name = command.name.toLowerCase();
  const value = readValue(command.value);
  if (name === 'set') {
    writeReference(source.scope, parseReference(command.target ?? ''), value);
    return;
  }
  const buffer = findBuffer(source, name, command.target);
  if (buffer) {
    if (!buffer[name]) throw expected('the name of a <hud-store> that has "buffer" as its target');
    buffer[name]();
    return;
  }
  const run = COMMANDS.get(name);
  if (!run && !name.startsWith('--')) {
    const hint = suggest(name, [...COMMANDS.keys(), 'set']);
    throw new HudError(
      'unknown-command',
      `there is no such command.${hint} Start your own with "--".`,
    );
  }
  const target = findTarget(source, { ...command, name });
  if (target && run) {
    run(target as Target, { ...command, value });
  } else if (target) {
    // As with HTML's own `command`, the event is for the target alone.
    const details = {
      command: command.name,
      source: source.element,
      value,
      player: command.player,
    };
    target.dispatchEvent(
      Object.assign(new Event('command', { cancelable: true, composed: true }), details),
    );
  }
}

/** Runs a command. What goes wrong is reported on the element that gave it. */
export function runCommand(source: ElementCore, command: Command): void {
  source.attempt(`command=${quote(command.name)}`, () => perform(source, command));
}
