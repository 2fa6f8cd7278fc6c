import { expect } from 'chai';
import { Animator } from '../../src/core/animation/animator.js';
import { Scroller } from '../../src/core/input/scroller.js';

/** Drags 60 units up in 60 ms, lets go `pause` ms later, and runs frames until the glide ends. */
function fling({ frameMs, pause = 0 }) {
  const view = {
    position: { x: 0, y: 0 },
    limit: { x: 0, y: 10_000 },
    animator: new Animator(() => undefined),
    canOuterMove: () => false,
    scrollTo: (position) => (view.position = position),
  };
  const scroller = new Scroller(view);
  const send = (phase, time, y) => scroller.onPointer({ phase, time, travel: { x: 0, y } });
  scroller.claimsDrag({ travel: { x: 0, y: -10 } });
  send('dragstart', 10, -10);
  for (let time = 10; time <= 60; time += 10) send('drag', time, -time);
  send('dragend', 60 + pause, -60);
  while (view.animator.isRunning) view.animator.advance(frameMs);
  return view.position.y;
}

describe('a fling', () => {
  it('glides on, and ends in one place at any frame rate', () => {
    expect(fling({ frameMs: 16 })).to.be.above(300);
    expect(fling({ frameMs: 4 })).to.be.closeTo(fling({ frameMs: 200 }), 1e-6);
  });

  it('does not happen after the pointer has rested', () => {
    expect(fling({ frameMs: 16, pause: 200 })).to.equal(60);
  });
});
