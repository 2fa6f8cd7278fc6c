import { expect } from 'chai';
import { countStalePixels, keyboard, mouse, touch } from '../../src/addons/testing/index.js';
import { BLANK_LOOK } from '../../src/core/skin/look.js';
import { CaretLayout } from '../../src/core/text/caret-layout.js';
import { CORE } from '../../src/elements/base/declarations.js';
import { addToPage, BLUE, cleanUpAfterEach, RED } from '../support/scenario.js';
import { mountField, sidesOf } from './support.js';

const WHITE = [255, 255, 255];

/** The middle of the drawn caret's top. */
async function caretOf(stage) {
  const sides = await sidesOf(stage, RED);
  return sides && [(sides[0] + sides[2]) / 2, sides[1]];
}

describe("a text input's caret", () => {
  cleanUpAfterEach();

  for (const [name, press] of [
    ['mouse', mouse.click],
    ['finger', touch.tap],
  ]) {
    it(`goes where a ${name} presses the glyphs of a bitmap font, on a scaled stage`, async () => {
      const { stage, field } = await mountField('x="10" width="180" value="aiiabc"', {
        attributes: { resolution: '200x150' },
      });
      await press({ x: 2 * 83, y: 40 });
      expect(await caretOf(stage)).to.eql([160, 20]);
      await keyboard.type('h');
      expect(field.value).to.equal('aiiahbc');
    });
  }

  it('goes where it is pressed in a long text, which focus does not scroll first', async () => {
    for (const press of [mouse.click, touch.tap]) {
      const { stage } = await mountField('width="100" value="abcdefgh"', {
        attributes: { clock: 'auto' },
      });
      await press({ x: 32, y: 20 });
      await keyboard.type('i');
      expect(stage.focusOf(0).value).to.equal('aibcdefgh');
      stage.remove();
    }
  });

  it('goes where it is pressed in a field that is turned', async () => {
    const { selection } = await mountField('width="200" height="40" rotation="180" value="abcd"');
    await mouse.click({ x: 200 - 52, y: 20 });
    expect(selection()).to.eql([2, 2]);
  });

  it('runs from the right under rtl, and follows a turn of direction', async () => {
    const { stage, selection } = await mountField('dir="rtl" width="200" value="אבגabc"');
    const found = [];
    for (const x of [195, 168, 93, 127, 133]) {
      await mouse.click({ x, y: 20 });
      found.push([selection()[0], (await caretOf(stage))[0]]);
    }
    expect(found).to.eql([
      [0, 190],
      [1, 170],
      [4, 90],
      [6, 130],
      [3, 130],
    ]);
  });

  for (const [dir, letter, end, start] of [
    ['ltr', 'a', 90, 10],
    ['rtl', 'א', 10, 90],
  ]) {
    it(`stays in view through 80 characters in a narrow field, which clips, under ${dir}`, async () => {
      const { stage } = await mountField(`initial-focus width="100" dir="${dir}"`);
      await keyboard.insert(letter.repeat(80));
      expect(await caretOf(stage)).to.eql([end, 10]);
      const [left, , right] = await sidesOf(stage, WHITE);
      expect([left >= 8, right <= 92]).to.eql([true, true]);
      await keyboard.press('Home');
      expect(await caretOf(stage)).to.eql([start, 10]);
      expect(await countStalePixels(stage)).to.equal(0);
    });
  }

  it('selects by drag, Shift, double click and triple click', async () => {
    const { stage, selection } = await mountField('width="300" value="ab cde fg"');
    await mouse.drag({ x: 91, y: 20 }, { x: 29, y: 90 });
    expect([selection(), await sidesOf(stage, BLUE)]).to.eql([
      [1, 4],
      [30, 10, 90, 30],
    ]);
    await keyboard.down('Shift');
    await mouse.click({ x: 171, y: 20 });
    await keyboard.up('Shift');
    expect(selection()).to.eql([4, 8]);
    await mouse.click({ x: 127, y: 20 }, { count: 2 });
    expect(selection()).to.eql([3, 6]);
    await mouse.click({ x: 127, y: 20 }, { count: 3 });
    expect(selection()).to.eql([0, 9]);
  });

  it('moves by the lines that are drawn, and keeps to its column', async () => {
    const { stage, field, selection } = await mountField('multiline width="125"');
    field.value = 'abcd efgh\na\nabcd\n';
    await mouse.click({ x: 71, y: 20 });
    const found = [];
    for (const key of [...Array(4).fill('ArrowDown'), 'PageUp', 'ArrowUp', 'End', 'Home']) {
      await keyboard.press(key);
      found.push([selection()[0], await caretOf(stage)].join(' at '));
    }
    expect(found).to.eql([
      '8 at 70,30',
      '11 at 30,50',
      '15 at 70,50',
      '17 at 10,50',
      '8 at 70,10',
      '3 at 70,10',
      '5 at 110,10',
      '0 at 10,10',
    ]);
  });

  it('scrolls its lines by wheel, and leaves a finger to the view round it', async () => {
    const { get, selection } = await mountField('multiline rows="1" value="a&#10;b&#10;c"', {
      more: `<hud-scroll-view id="v" y="100" width="300" height="150">
        <hud-text-input y="90"></hud-text-input><hud-panel y="900" height="9"></hud-panel></hud-scroll-view>`,
    });
    await mouse.wheel({ x: 50, y: 20 }, { deltaY: 500 });
    await mouse.click({ x: 5, y: 20 });
    expect(selection()).to.eql([4, 4]);
    await touch.start({ x: 50, y: 210 });
    for (const y of [190, 160, 130]) await touch.move({ x: 50, y });
    expect(get('v').scrollY).to.be.above(50);
  });

  it('blinks, then stays lit, and keeps no stage awake without focus', async () => {
    const { stage, field } = await mountField();
    const { pipeline } = field[CORE].scope.stage;
    const state = async (ms) => {
      stage.tick(ms);
      return [!!(await caretOf(stage)), pipeline.isAnimating];
    };
    expect(await state(0)).to.eql([false, false]);
    field.focus();
    expect([await state(0), await state(600)]).to.eql([
      [true, true],
      [false, true],
    ]);
    await keyboard.type('a');
    expect([await state(0), await state(11_300)]).to.eql([
      [true, true],
      [true, false],
    ]);
    for (const leave of [() => field.blur(), () => (field.disabled = true), () => field.remove()]) {
      field.disabled = false;
      field.focus();
      await keyboard.type('a');
      leave();
      stage.tick(0);
      expect(await state(0), String(leave)).to.eql([false, false]);
    }
  });

  it('selects the same stretch of each letter as the browser does, in mixed directions', () => {
    const text = 'Go שלום עולם 12 now';
    const style = { ...BLANK_LOOK, font: { css: '20px sans-serif', size: 20 } };
    for (const direction of ['ltr', 'rtl']) {
      const page = addToPage(
        `<div dir="${direction}" style="font: 20px sans-serif; width: 400px">${text}</div>`,
      );
      const layout = new CaretLayout(text, { style, direction, textAlign: 'start', width: 400 });
      for (let at = 0; at < text.length; at++) {
        const range = new Range();
        range.setStart(page.firstChild, at);
        range.setEnd(page.firstChild, at + 1);
        const wanted = [...range.getClientRects()].find(({ width }) => width > 0);
        const [box] = layout.boxesOf(at, at + 1, layout.extent);
        expect(box.x, `${direction} ${at}`).to.be.closeTo(
          wanted.x - page.getBoundingClientRect().x,
          1.5,
        );
        expect(box.width).to.be.closeTo(wanted.width, 1.5);
      }
    }
  });

  it('never lands inside a grapheme', () => {
    const text = 'a👨‍👩‍👧e\u0301🇯🇵';
    const layout = new CaretLayout(text, {
      style: BLANK_LOOK,
      direction: 'ltr',
      textAlign: 'start',
      width: 200,
    });
    const offsets = Array.from({ length: 200 }, (_, x) => layout.caretAt({ x, y: 0 }).offset);
    expect([...new Set(offsets)]).to.eql([0, 1, 9, 11, 15]);
  });
});
