import { listen } from '../support/scenario.js';

/** As a URL, each of these is a path on the test's own server. */
const GARBAGE = '}{ <";, \\ 🙂';
const LONG = 'long'.repeat(5000);
export const TEXTS = ['', 'NaN', 'Infinity', '-7', '1e9', '1e308', GARBAGE, LONG];
export const VALUES = ['', NaN, Infinity, -7, 1e9, 1e308, GARBAGE, LONG, { not: 'this' }, [null]];

const LONGEST_MESSAGE = 800;
const LARGEST_CANVAS = 4096 * 4096;

const manifest = await (await fetch('/custom-elements.json')).json();

/** Each tag, with its attributes. */
export const TAGS = new Map(
  manifest.modules
    .flatMap(({ declarations }) => declarations ?? [])
    .filter(({ tagName }) => tagName)
    .map(({ tagName, attributes }) => [tagName, attributes ?? []]),
);

function restoring(element, name) {
  const text = element.getAttribute(name);
  return () => (text === null ? element.removeAttribute(name) : element.setAttribute(name, text));
}

function setAttribute(element, name, text) {
  const mend = restoring(element, name);
  element.setAttribute(name, text);
  return mend;
}

/** The ways in which a value reaches an element. Each `give` returns a function that mends it. */
export const ROUTES = {
  attribute: {
    values: TEXTS,
    give: (element, { name }, text) => setAttribute(element, name, text),
  },
  property: {
    values: VALUES,
    give(element, { name, fieldName }, value) {
      const mend = restoring(element, name);
      element[fieldName] = value;
      return () => {
        element.removeAttribute(name);
        mend();
      };
    },
  },
  binding: {
    values: TEXTS,
    binds: true,
    give: (element, { name }, text) => setAttribute(element, `bind-${name}`, text),
  },
  store: {
    values: VALUES,
    binds: true,
    give(element, { name }, value) {
      const mend = restoring(element, name);
      element.stores.get('Bad').set('value', value);
      const unbind = setAttribute(element, `bind-${name}`, 'Bad:value');
      return () => {
        unbind();
        mend();
      };
    },
  },
};

/** Tells `onFault` of what escapes to the page, and of canvases that are too large, for one test. */
export function watchPage(onFault) {
  listen(window, 'error', ({ message }) => onFault(`threw ${message}`));
  listen(window, 'unhandledrejection', ({ reason }) => onFault(`rejected with ${reason}`));
  const restores = [HTMLCanvasElement, OffscreenCanvas].map(({ prototype }) => {
    const { getContext } = prototype;
    const height = Object.getOwnPropertyDescriptor(prototype, 'height');
    const check = (canvas) => {
      if (canvas.width * canvas.height > LARGEST_CANVAS)
        onFault(`made a canvas of ${canvas.width} by ${canvas.height}`);
    };
    prototype.getContext = function (...all) {
      check(this);
      return getContext.apply(this, all);
    };
    Object.defineProperty(prototype, 'height', {
      set(value) {
        height.set.call(this, value);
        check(this);
      },
    });
    return () => Object.defineProperty(Object.assign(prototype, { getContext }), 'height', height);
  });
  return () => restores.forEach((restore) => restore());
}

export const abridge = (value) =>
  (typeof value === 'number' ? String(value) : JSON.stringify(value)).slice(0, 24);

/** What is wrong with the errors that one bad value gave. `tags` are those that may report it. */
export function judgeErrors(errors, tags, attribute, value) {
  const faults = errors.length > 1 ? [`gave ${errors.length} errors`] : [];
  const spelling = String(value).slice(0, 12);
  for (const { code, message } of errors) {
    const namesTag = tags.some((tag) => new RegExp(`^<${tag}[ >]`).test(message));
    const namesCause = message.includes(attribute) || (spelling && message.includes(spelling));
    const isBlamed = message.startsWith(`<${tags[0]}`);
    if (code === 'callback-failed') faults.push('crashed');
    if (!namesTag) faults.push('named another element');
    if (isBlamed && !namesCause) faults.push('named neither the attribute nor the value');
    if (message.length > LONGEST_MESSAGE) faults.push(`wrote ${message.length} characters`);
  }
  const messages = errors.slice(0, 3).map(({ message }) => message.slice(0, 170));
  return faults.length > 0 ? [`${[...new Set(faults)].join(', ')}: ${messages.join(' | ')}`] : [];
}
