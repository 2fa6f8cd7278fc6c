import { expect } from 'chai';
import fc from 'fast-check';
import { FONT, makeText, widthOf } from './fake-host.js';

const JOINER = '\u200d';

function runsFromLeft(options) {
  const commands = makeText(options).paint();
  return commands
    .toSorted((a, b) => (a.x ?? a.ink.x) - (b.x ?? b.ink.x))
    .map((command) => command.text?.trim() ?? 'image');
}

/** The letters and digits of a line of markup, from left to right as they are drawn. */
function drawnOrder(options) {
  const runs = makeText(options)
    .paint()
    .toSorted((a, b) => a.x - b.x);
  const characters = runs.flatMap(({ text, rtl }) => (rtl ? [...text].reverse() : [...text]));
  return characters.join('').replaceAll(' ', '');
}

/** The same from the browser's layout, with each value in a `bdi`. */
function browserOrder(parts, dir) {
  const line = Object.assign(document.createElement('div'), { dir });
  Object.assign(line.style, { font: FONT, whiteSpace: 'pre' });
  for (const { text, isValue } of parts) {
    line.appendChild(document.createElement(isValue ? 'bdi' : 'span')).append(text);
  }
  document.body.append(line);
  const range = document.createRange();
  const characters = [...line.children].flatMap(({ firstChild: node }) =>
    [...node.data.matchAll(/\S/gu)].map(({ 0: character, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + character.length);
      // WebKit adds an empty rectangle at the end of the neighbouring run.
      const [{ left, right }] = [...range.getClientRects()].sort((a, b) => b.width - a.width);
      return { character, x: left + right };
    }),
  );
  line.remove();
  return characters
    .sort((a, b) => a.x - b.x)
    .map(({ character }) => character)
    .join('');
}

describe('right-to-left text', () => {
  it('is in the order that the browser gives it, with values isolated', () => {
    const word = fc.constantFrom('אב', 'גד', 'ab', 'cd', '12', ' ', ' ', '!', '(', ')', '-', '😀');
    const text = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(''));
    const anyParts = fc.array(fc.record({ text, isValue: fc.boolean() }), { maxLength: 5 });
    const property = fc.property(anyParts, fc.constantFrom('ltr', 'rtl'), (parts, direction) => {
      const markup = parts
        .map((part, index) => (part.isValue ? `<Game:${index}.text>` : part.text))
        .join('<Attributes:/B>');
      const expected = browserOrder(parts, direction);
      expect(drawnOrder({ markup, data: parts, direction })).to.equal(expected);
    });
    fc.assert(property, { seed: 5, numRuns: 400 });
  });

  it('places images in reading order', () => {
    const markup = 'אב <Images:a> גד ab';
    expect(runsFromLeft({ markup, direction: 'rtl' })).to.deep.equal(['ab', 'גד', 'image', 'אב']);
  });

  for (const name of ['x\u202e', 'x\u2069\u202e', 'x\u2067', 'x\u2067\u2067\u202e']) {
    it(`keeps the controls in ${escape(name)} from turning the text after the value`, () => {
      const order = drawnOrder({ markup: '<Game:name> won 1-2!', data: { name } });
      expect(order).to.match(/won1-2!$/);
    });
  }

  it('takes the direction of each paragraph from its first letter, with dir="auto"', () => {
    const label = makeText({ text: '1. אב\n1. ab', direction: 'auto' });
    const runs = label.paint({ width: 300, height: 100 });
    expect(runs.find(({ text }) => text.includes('אב')).x).to.be.above(200);
    expect(runs.find(({ text }) => text.includes('ab')).x).to.equal(0);
  });

  it('lets a value decide that direction only if there is no other letter', () => {
    const leftOf = (markup) =>
      makeText({ markup, data: { name: 'אב' }, direction: 'auto' }).paint({
        width: 300,
        height: 30,
      })[0].x;
    expect(leftOf('<Game:name> won')).to.equal(0);
    expect(leftOf('<Game:name>')).to.be.above(200);
  });

  it('puts the ellipsis on the left', () => {
    const label = makeText({ text: 'אבגד הוזח טיכל מנסע', direction: 'rtl', overflow: 'ellipsis' });
    const runs = label.paint({ width: 90, height: 30 }).toSorted((a, b) => a.x - b.x);
    expect(runs[0].text).to.equal('…');
  });

  it('is revealed from the right', () => {
    const [run] = makeText({ text: 'אבגד', reveal: 1 }).paint();
    expect(run.x + widthOf('א')).to.be.closeTo(widthOf('אבגד'), 0.01);
  });
});

describe('Arabic letters', () => {
  it('join across a change of style', () => {
    expect(runsFromLeft({ markup: 'كَ<Attributes:B>تب' })).to.deep.equal([
      `${JOINER}تب`,
      `كَ${JOINER}`,
    ]);
  });

  it('do not join after a letter that never does, nor across a space', () => {
    expect(runsFromLeft({ markup: 'در<Attributes:B>س <Attributes:/B>في' })).to.deep.equal([
      'في',
      'س',
      'در',
    ]);
  });

  it('have their final forms while they are revealed', () => {
    expect(runsFromLeft({ text: 'كتب', reveal: 2 })).to.deep.equal([`كت${JOINER}`]);
  });
});
