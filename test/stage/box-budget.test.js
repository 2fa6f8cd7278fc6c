import { expect } from 'chai';
import { BoxSync } from '../../src/browser/boxes/box-sync.js';

describe("the boxes' budget", () => {
  let now, sync;

  beforeEach(() => {
    now = 0;
    sync = new BoxSync();
    performance.now = () => now;
  });

  afterEach(() => {
    sync.flush();
    delete performance.now;
  });

  function makeBoxes(count) {
    return Array.from({ length: count }, () => ({
      isNew: false,
      writes: 0,
      isTrusted: true,
      write() {
        this.writes++;
      },
      setTrusted(isTrusted) {
        this.isTrusted = isTrusted;
      },
    }));
  }

  function move(boxes, frames, frameMs) {
    for (let frame = 0; frame < frames; frame++) {
      now += frameMs;
      for (const box of boxes) sync.moved(box);
      sync.frameEnded();
    }
  }

  it('writes a lone change at once', () => {
    const boxes = makeBoxes(1000);
    move(boxes, 1, 16);
    expect(boxes.at(-1)).to.include({ writes: 1, isTrusted: true });
  });

  it('writes a box that never rests about once a second, and keeps pointers off it', () => {
    const [box] = makeBoxes(1);
    move([box], 600, 1000 / 60);
    expect(box.writes).to.be.within(8, 12);
    expect(box.isTrusted).to.equal(false);
  });

  it('writes and trusts a box that has come to rest while another goes on', () => {
    const [resting, restless] = makeBoxes(2);
    move([resting, restless], 20, 16);
    move([restless], 30, 16);
    expect([resting.isTrusted, restless.isTrusted]).to.eql([true, false]);
  });

  it('does not take slow frames for rests when there are many boxes', () => {
    const boxes = makeBoxes(500);
    move(boxes, 40, 250);
    expect(boxes[0].writes).to.be.within(2, 3);
  });
});
