import { parseReference } from '../../core/data/reference.js';
import { writeReference } from '../../core/data/watch.js';
import { expected, HudError, quote } from '../../core/errors.js';
import { isObject } from '../../core/support/basics.js';
import { suggest } from '../../core/support/suggest.js';
import { grammarType } from '../../core/values/types.js';
import type { ElementCore } from '../base/element-core.js';
import { describeElement } from '../base/error-reporter.js';
import { elementOf, widgetCoreOf } from '../base/widget-core.js';
import { byPlayer } from '../events.js';
import { motionOf } from '../motion/hooks.js';
import { commandChain } from './chain.js';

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

/** What a command has started, for a step to wait on. */
export interface Outcome {
  readonly target: Element;
  readonly ended: Promise<unknown>;
  /** Tells of the same end within the frame, which a promise can do only after `tick` has returned. */
  readonly endEvent: string | undefined;
}

type Target = Element & Record<string, unknown>;
type Edits = Record<string, () => void>;
/** Returns a promise if what it starts takes time. */
type Run = (target: Target, command: Command) => unknown;

function call(target: Target, method: string, argument?: unknown): unknown {
  const run = target[method];
  if (typeof run === 'function') return run.call(target, argument);
  const message = `${describeElement(target)} cannot "${method}". Name another target.`;
  throw new HudError('invalid-value', message);
}

function isLeaving(target: Target): boolean {
  const core = widgetCoreOf(target);
  if (!core) return false;
  const { scene } = core.scope;
  return scene?.root === core.node ? scene.isLeaving : !!motionOf(core)?.presence.isDismissing;
}

function open(target: Target, method: 'show' | 'push', data: unknown): unknown {
  if (method === 'show' && !target.show) return (target.hidden = false);
  if (data === undefined || isObject(data)) return call(target, method, data);
  throw expected('a JSON object as its value, which becomes the store "Scene"');
}

/** A menu opens under the widget that gave the command. */
function show(target: Target, { value, subject, player }: Command): unknown {
  if (typeof target.showFor !== 'function') return open(target, 'show', value);
  return target.showFor.call(target, subject, { player });
}

function close(target: Target, value: unknown): unknown {
  if (!target.close) return call(target, 'dismiss');
  call(target, 'close', value);
  return isLeaving(target) && call(target, 'dismiss');
}

function calling(method: string, promise?: string): [string, Run] {
  const run: Run = (target) => {
    call(target, method);
    return promise && target[promise];
  };
  return [method, run];
}

const COMMANDS = new Map<string, Run>([
  ['show', show],
  ['push', (target, { value }) => open(target, 'push', value)],
  ['close', (target, { value }) => close(target, value)],
  ['close-scenes', (target) => call(target, 'closeScenes')],
  ['hide', (target) => (target.hidden = true)],
  [
    'toggle',
    (target, command) =>
      target.hidden || isLeaving(target) ? show(target, command) : close(target, command.value),
  ],
  ['focus', (target, { player }) => call(target, 'focus', { player })],
  ['enable', (target) => (target.disabled = false)],
  ['disable', (target) => (target.disabled = true)],
  ...['play', 'reverse'].map((method) => calling(method, 'finished')),
  ...['pause', 'stop', 'commit', 'revert', 'reset'].map((method) => calling(method)),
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

/** `set` stands apart from the others, because its target is a path and not an element. */
export const COMMAND_NAMES = [...COMMANDS.keys(), 'set'];

/** A command's name. A wrong one is reported where it is written, not when a player comes to it. */
export const commandType = grammarType((text) => {
  const name = text.toLowerCase();
  if (!name || name.startsWith('--') || COMMAND_NAMES.includes(name)) return;
  const message = `there is no such command.${suggest(name, COMMAND_NAMES)} Start your own with "--".`;
  throw new HudError('unknown-command', message);
});

/** As with HTML's own `command`, the event is for the target alone. */
function sendToGame(source: Element, target: Element, { name, value, player }: Command): unknown {
  const pending: unknown[] = [];
  const waitUntil = (promise: unknown): void => void pending.push(promise);
  const details = { command: name, source, value, player, waitUntil };
  target.dispatchEvent(
    Object.assign(new Event('command', { cancelable: true, composed: true }), details),
  );
  return pending.length > 0 && Promise.all(pending);
}

/** An attribute's value is JSON if it can be, so `3` is a number and `easy` is text. A store's is as it is. */
function readValue(source: ElementCore, value: unknown): unknown {
  const found = source.bindings?.get('value')?.found;
  if (found !== undefined) return found;
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function findTarget(source: ElementCore, { name, target, subject }: Command): Element | undefined {
  if (target) return source.findElement(target, `the command "${name}"`);
  const { scene, stage } = source.scope;
  if (name === 'close-scenes') return stage?.element;
  return name === 'close' && scene ? elementOf(scene.root) : subject;
}

/** The buffer that `commit` or `revert` names, unless an element has that name as its id. */
function findBuffer({ scope }: ElementCore, name: string, target = ''): Partial<Edits> | undefined {
  if (name !== 'commit' && name !== 'revert') return undefined;
  const isId = scope.stage?.ids.find(target, scope.idOwners);
  return isId ? undefined : (scope.stores.get(target) as Partial<Edits> | undefined);
}

function perform(source: ElementCore, command: Command): Outcome | undefined {
  const name = command.name.toLowerCase();
  const value = readValue(source, command.value);
  if (name === 'set') {
    const { target = '' } = command;
    const reference = source.attempt(`its target ${quote(target)}`, () => parseReference(target));
    if (reference) writeReference(source.scope, reference, value);
    return undefined;
  }
  const buffer = findBuffer(source, name, command.target);
  if (buffer) {
    if (!buffer[name]) throw expected('the name of a <hud-store> that has "buffer" as its target');
    buffer[name]();
    return undefined;
  }
  const run = COMMANDS.get(name);
  const target = findTarget(source, { ...command, name });
  if (!target) return undefined;
  const ended = run
    ? run(target as Target, { ...command, value })
    : sendToGame(source.element, target, { ...command, value });
  const endEvent = run && ('finished' in target ? 'hud-finish' : 'hud-close');
  return ended instanceof Promise ? { target, ended, endEvent } : undefined;
}

/**
 * Runs a command. What goes wrong is reported on the element that gave it. `chainLength` counts the
 * commands that led to it before a wait in which no time passed.
 */
export function runCommand(
  source: ElementCore,
  command: Command,
  chainLength = 0,
): Outcome | undefined {
  return source.attempt(`command=${quote(command.name)}`, () =>
    commandChain.extend(chainLength, () => perform(source, command)),
  );
}
