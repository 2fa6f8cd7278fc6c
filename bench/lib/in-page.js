// The runner's side in the page.
import { catchUp, leadIn } from './frames.js';
import { squaresOf } from './picture.js';

let peer;
let measured;

/** Gives the peer's kind, or nothing if the case leaves it out. */
export async function prepare({ file, name, peerFile }) {
  const { cases } = await import(`../workloads/${file}`);
  peer = await import(`../peers/${peerFile}`);
  measured = await cases.find((benchCase) => benchCase.name === name).prepare(peer);
  await catchUp();
  return measured && peer.kind;
}

export const getGoing = () => leadIn(measured);
export const measure = () => measured();

/** Gives the share of the case's frames that were measured. */
export async function finish() {
  const share = await catchUp();
  await peer.verify?.();
  return share;
}

/** As JSON, which crosses to Node far faster than arrays do. */
export async function readScreenshot(base64) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
  await image.decode();
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  return JSON.stringify(squaresOf(context.getImageData(0, 0, width, height)));
}
