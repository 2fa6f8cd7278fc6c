import { mountScene } from '../../../src/addons/testing/index.js';
import { HudWidget } from '../../../src/index.js';
import { measureWords } from './fake-scene.js';

/** Content that wraps like text, but needs no font: `words` lists the widths of its words. */
class TestWords extends HudWidget {
  measure(maxWidth) {
    const words = this.getAttribute('words')?.split(',').map(Number) ?? [];
    return measureWords(words, maxWidth);
  }
}
customElements.define('test-words', TestWords);

const SCREEN = { width: 800, height: 600 };

function toAttribute([name, value]) {
  if (name === 'rtl') return `dir="${value ? 'rtl' : 'ltr'}"`;
  const attribute = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return value === true ? attribute : `${attribute}="${value}"`;
}

/** Writes a spec, as `FakeScene` takes them, as tags. */
function toMarkup({ kind, children = [], ...properties }) {
  const tag = kind ? `hud-${kind}` : 'test-words';
  const attributes = Object.entries(properties).map(toAttribute).join(' ');
  return `<${tag} ${attributes}>${children.map(toMarkup).join('')}</${tag}>`;
}

export function boxOf({ bounds }) {
  return [bounds.x, bounds.y, bounds.width, bounds.height];
}

/** Mounts a scene, and gives a function from a spec to its widgets' boxes in document order. */
export async function mountLayouter(size = SCREEN) {
  const { get, errors } = await mountScene('', size);
  const scene = get('scene');
  return (spec) => {
    scene.innerHTML = toMarkup(spec);
    const boxes = [...scene.querySelectorAll('*')].map(boxOf);
    if (errors.length > 0) throw errors.pop();
    return boxes;
  };
}
