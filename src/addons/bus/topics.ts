import { HudError, quote } from '../../core/errors.js';

/** A topic, and what was published on it. */
export interface Message<Data = unknown> {
  readonly topic: string;
  readonly data: Data;
}

const TOPIC = /^[^\s:*]+(?::[^\s:*]+)*$/;
const PATTERN = /^(?:\*|[^\s:*]+)(?::(?:\*|[^\s:*]+))*$/;

export function isTopic(value: unknown): value is string {
  return typeof value === 'string' && TOPIC.test(value);
}

export function notATopic(value: unknown): HudError {
  const rule = 'Use words joined by colons, such as "game:score", with no space and no "*".';
  return new HudError('invalid-message', `${quote(value)} is not a topic. ${rule}`);
}

/** A test for topics. `*` stands for one word, or at the end for one or more. */
export function matcherOf(pattern: string): (topic: string) => boolean {
  if (typeof pattern !== 'string' || !PATTERN.test(pattern)) {
    const rule = 'Use words joined by colons, of which any may be "*", such as "ui:*".';
    throw new HudError('invalid-message', `${quote(pattern)} is not a pattern. ${rule}`);
  }
  const wanted = pattern.split(':');
  const isOpenEnded = wanted.at(-1) === '*';
  return (topic) => {
    const words = topic.split(':');
    const fits = isOpenEnded ? words.length >= wanted.length : words.length === wanted.length;
    return fits && wanted.every((word, at) => word === '*' || word === words[at]);
  };
}
