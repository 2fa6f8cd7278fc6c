import { expect } from 'chai';
import { webPlatform } from '../../src/browser/text/web-platform.js';
import { BOLD } from './fake-host.js';

describe("the browser's colours", () => {
  const colors = {
    red: [255, 0, 0, 1],
    blue: [0, 0, 255, 1],
    transparent: [0, 0, 0, 0],
    '#1234': [17, 34, 51, 0.267],
    'hsl(120 100% 50% / 50%)': [0, 255, 0, 0.5],
    'oklch(62.8% 0.2577 29.23)': [255, 0, 0, 1],
    'color(display-p3 0 1 0 / 0.25)': [0, 255, 0, 0.25],
    'color-mix(in srgb, black, white 20%)': [51, 51, 51, 1],
    'color(srgb none 1 0)': [0, 255, 0, 1],
  };
  for (const [css, rgba] of Object.entries(colors)) {
    it(`reads ${css} as sRGB`, () => {
      expect(webPlatform.parseColor(css)).to.deep.equal(rgba);
    });
  }

  it('refuses what is no colour by itself', () => {
    const mixed = 'color-mix(in srgb, currentColor, red)';
    for (const css of ['', 'redd', 'currentcolor', mixed, 'var(--a, red)', 'inherit']) {
      expect(webPlatform.parseColor(css), css).to.equal(undefined);
    }
  });
});

describe("the browser's fonts", () => {
  it('gives a font its size in pixels', () => {
    expect(webPlatform.normalizeFont('700 italic 12pt/2 "A B", serif')).to.equal(
      `italic ${BOLD} 16px "A B", serif`,
    );
    expect(webPlatform.normalizeFont('1px serif')).to.equal('1px serif');
  });

  it('refuses what is no font by itself', () => {
    for (const css of ['', 'serif', '16px', 'inherit', '16px var(--a)', 'var(--a)']) {
      expect(webPlatform.normalizeFont(css), css).to.equal(undefined);
    }
  });

  it('measures as wide as a page does, whatever was parsed in between', () => {
    const span = Object.assign(document.createElement('span'), { textContent: 'A V A Tower' });
    Object.assign(span.style, { font: '40px sans-serif', letterSpacing: '2px' });
    document.body.append(span);
    webPlatform.measureText('first', '40px sans-serif', 2);
    webPlatform.normalizeFont('9px serif');
    const { width } = webPlatform.measureText(span.textContent, '40px sans-serif', 2);
    expect(width).to.be.closeTo(span.getBoundingClientRect().width, 0.05);
    span.remove();
  });

  it('finds the ink of a right-to-left run on the right of its trailing spaces', () => {
    const inkRight = (text) => webPlatform.measureText(text, '20px serif', 0, true).inkRight;
    expect(inkRight('אב    ') - inkRight('אב')).to.be.above(15);
  });
});
