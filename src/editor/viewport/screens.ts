import type { Size } from '../../index.js';

/** The screens that a scene can be tried on, by their size in pixels. */
export const SCREENS: Readonly<Record<string, string>> = {
  '': 'Design size',
  '1920x1080': 'Full HD 1920 × 1080',
  '3840x2160': '4K 3840 × 2160',
  '2560x1080': 'Ultrawide 2560 × 1080',
  '1280x800': 'Handheld 1280 × 800',
  '1024x768': 'Tablet 1024 × 768',
  '844x390': 'Phone 844 × 390',
  '390x844': 'Upright phone 390 × 844',
};

/** Reads a size such as `1280x720`. */
export function sizeOf(text: string | undefined): Size | undefined {
  const [width = 0, height = 0] = (text ?? '').split(/[x×]/i).map(Number);
  return width >= 1 && height >= 1 ? { width, height } : undefined;
}
