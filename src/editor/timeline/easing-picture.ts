import { html, type TemplateResult } from 'lit';
import { parseEasing } from '../../index.js';

const SAMPLES = 64;

/** Time runs from 0 to 100 rightward, and progress from 100 to 0 upward. */
function curveOf(easing: string): string {
  try {
    const ease = parseEasing(easing);
    const points = Array.from({ length: SAMPLES + 1 }, (_, index) => index / SAMPLES).map(
      (time) => `${(time * 100).toFixed(1)} ${(100 - ease(time) * 100).toFixed(1)}`,
    );
    return `M${points.join('L')}`;
  } catch {
    // Its field says what is wrong.
    return '';
  }
}

/** The curve that the runtime follows, with room for one that overshoots. */
export function easingPicture(easing: string): TemplateResult {
  return html`<svg
    class="curve"
    viewBox="-12 -32 124 156"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path class="limits" d="M0 0H100M0 100H100"></path>
    <path d=${curveOf(easing)}></path>
  </svg>`;
}
