import { needs } from './capabilities.js';
import { sendCommand, wholeFrame } from './command.js';

export interface MediaFeatures {
  reducedMotion?: 'reduce' | 'no-preference';
  forcedColors?: 'active' | 'none';
}

let isEmulating = false;

/** Sets `devicePixelRatio`. Each test file starts at 1. */
export async function setPixelRatio(ratio: number): Promise<void> {
  if (ratio === devicePixelRatio) return;
  await needs('another pixel ratio');
  await sendCommand('set-pixel-ratio', { ratio });
  await wholeFrame();
}

/** Sets the viewport's size in CSS pixels. Each test file starts at 1280×720. */
export async function setViewportSize(width: number, height: number): Promise<void> {
  await sendCommand('set-viewport-size', { width, height });
  await wholeFrame();
}

/** Emulates the user's preferences. One that is left out goes back to the browser's own. */
export async function emulateMedia(features: MediaFeatures = {}): Promise<void> {
  const isAsked = Object.keys(features).length > 0;
  if (!isAsked && !isEmulating) return;
  await needs('emulated preferences');
  isEmulating = isAsked;
  await sendCommand('emulate-media', features);
  await wholeFrame();
}

/** Writes the viewport to `.cache/screenshots/NAME.png`, and gives that file's path. */
export async function saveScreenshot(name: string): Promise<string> {
  return (await sendCommand('save-screenshot', { name })) as string;
}
