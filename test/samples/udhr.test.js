import { expect } from 'chai';
import { browserLines } from '../text/browser-lines.js';
import { makeText } from '../text/fake-host.js';

const LANGUAGES = ['arb', 'eng', 'hin', 'jpn', 'kor', 'tha'];
const FONT = '16px sans-serif';

/** Each paragraph that wraps differently from the browser's layout, and how many there are in all. */
async function compare(language, width) {
  const response = await fetch(`/samples/text/udhr/${language}.html`);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const { lang, dir } = page.documentElement;
  const options = { overflow: 'wrap', direction: dir, locale: lang, style: { font: FONT } };
  const paragraphs = [...page.querySelectorAll('p')].map(({ textContent: text }) => ({
    ours: makeText({ text, ...options }).lines(width),
    theirs: browserLines(text, { width, font: FONT, lang, dir }),
  }));
  expect(paragraphs).to.have.length.above(50);
  const differing = paragraphs.filter(({ ours, theirs }) => ours.join('\n') !== theirs.join('\n'));
  return { differing, total: paragraphs.length };
}

describe('the Universal Declaration of Human Rights', () => {
  for (const language of LANGUAGES) {
    for (const width of [180, 300, 560]) {
      it(`wraps as the browser does in 98% of its paragraphs: ${language} at ${width}`, async () => {
        const { differing, total } = await compare(language, width);
        expect(differing.length / total, JSON.stringify(differing[0], null, 1)).to.be.at.most(0.02);
      });
    }
  }

  it('differs only by a last character that fits exactly, in a box of twenty ideographs', async () => {
    const { differing, total } = await compare('jpn', 320);
    expect(differing.length / total).to.be.below(0.05);
    for (const { ours, theirs } of differing) {
      const row = ours.findIndex((line, index) => line !== theirs[index]);
      expect([ours[row].length, theirs[row].length]).to.deep.equal([20, 19]);
    }
  });
});
