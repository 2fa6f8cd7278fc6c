import type { Arranger } from './arranger.js';
import { freeArranger } from './free-arranger.js';
import { heightForChildren, widthForChildren } from './free-content.js';
import { edgeSum, limit, X, Y } from './sizing.js';

/** What `side` becomes when the other side goes from `from` to `to`. */
function scaled(side: number, from: number, to: number): number {
  return from > 0 ? (side * Math.max(0, to)) / from : side;
}

/** For content that keeps its shape, as that of `<img>` does: an `auto` side follows the other. */
export const pictureArranger: Arranger = {
  ...freeArranger,
  keepsShape: true,

  contentWidth(node, kind, { height, wholeHeight }) {
    const { host, children } = node;
    const picture = host.measure(Infinity);
    const paddingY = edgeSum(host.padding, Y);
    const room = (height ?? limit(node, Y, picture.height + paddingY, wholeHeight)) - paddingY;
    const own = scaled(picture.width, picture.height, room) + edgeSum(host.padding, X);
    return children.length > 0 ? Math.max(own, widthForChildren(node, kind, height)) : own;
  },

  contentHeight(node, width) {
    const { host, children } = node;
    const picture = host.measure(Infinity);
    const room = width - edgeSum(host.padding, X);
    const own = scaled(picture.height, picture.width, room) + edgeSum(host.padding, Y);
    return children.length > 0 ? Math.max(own, heightForChildren(node, width)) : own;
  },
};
