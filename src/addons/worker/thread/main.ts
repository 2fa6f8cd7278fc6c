// The worker's entry. No import map reaches a worker, so nothing that this imports may name a package.
import { drawAlphaMasked } from '../../../browser/canvas/alpha-masks.js';
import { setAlphaMasker, setClipper } from '../../../browser/canvas/canvas-renderer.js';
import { webPlatform } from '../../../browser/text/web-platform.js';
import { installPlatform } from '../../../core/platform.js';
import type { Update } from '../protocol.js';
import { Mirror } from './mirror.js';
import { areClipsJagged, clipSmoothly } from './smooth-clips.js';

installPlatform(webPlatform);
setAlphaMasker(drawAlphaMasked);
if (areClipsJagged()) setClipper(clipSmoothly);

let mirror: Mirror | undefined;

async function answer(update: Update): Promise<void> {
  mirror ??= new Mirror(update.canvas!);
  const receipt = await mirror.apply(update);
  postMessage(receipt, { transfer: receipt.pixels ? [receipt.pixels.data.buffer] : [] });
}

// A rejection stays in the worker, but a reported error reaches the page.
addEventListener(
  'message',
  ({ data }: MessageEvent<Update>) => void answer(data).catch(reportError),
);
addEventListener('messageerror', () => reportError(new Error('A frame could not be read.')));
