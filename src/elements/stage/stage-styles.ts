import { css } from 'lit';
import { MARKER_SPAN } from '../../browser/surface.js';

export const stageStyles = css`
  :host {
    display: block;
    position: relative;
    width: 100%;
    width: -moz-available;
    width: -webkit-fill-available;
    width: stretch;
    min-height: 0;
    overflow: clip;
    pointer-events: none !important;
  }
  /* On the host itself, the ratio would overrule a height that comes from insets or stretching. */
  .strut {
    aspect-ratio: 16 / 9;
    max-height: 100%;
  }
  :host([hidden]) {
    display: none !important;
  }
  .frame,
  canvas,
  .boxes {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .frame {
    contain: strict;
    overflow: clip;
    direction: ltr;
  }
  /* Too faint to be painted, whatever the page does to it, yet visible to test tools. */
  .boxes {
    opacity: 0.0001;
    font: 1px/1 sans-serif;
    white-space: nowrap;
    forced-color-adjust: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    /* A touch on a box that has fallen behind must not pan the page, or swipe back from it. */
    touch-action: none;
  }
  .marker,
  .safe-area {
    position: absolute;
    left: 0;
    top: 0;
    visibility: hidden;
  }
  .x {
    left: ${MARKER_SPAN}px;
  }
  .y {
    top: ${MARKER_SPAN}px;
  }
  .safe-area {
    padding: var(
      --hud-safe-area,
      env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
        env(safe-area-inset-left)
    );
  }
`;
