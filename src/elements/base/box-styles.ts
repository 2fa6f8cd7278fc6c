import { css } from 'lit';

/**
 * A widget's element is an unseen box over its pixels. What must hold is `!important`, which in a
 * shadow root outranks anything that the page says. What the box sync writes inline cannot be.
 */
export const boxStyles = css`
  :host {
    left: 0;
    top: 0;
    width: 0;
    height: 0;
    z-index: 0;
    /* The browser keeps the painting of a box that clips. One that holds widgets does not clip. */
    overflow: clip;
    display: block !important;
    position: absolute !important;
    contain: size layout !important;
    box-sizing: border-box !important;
    margin: 0 !important;
    border: 0 !important;
    padding: 0 !important;
    outline: 0 !important;
    transform-origin: 0 0 !important;
    transition: none !important;
    color: transparent !important;
    pointer-events: none !important;
  }
  /* Firefox leaves a box of contained size where it was, if pointer-events changes as it moves. */
  @supports (-moz-orient: block) {
    :host {
      contain: layout !important;
    }
  }
  :host([data-solid='']),
  :host([data-solid='shape'])::before {
    pointer-events: var(--hud-parked, var(--hud-hit, auto)) !important;
  }
  /* A clip path on the host itself would cut its children's boxes too. */
  :host([data-solid='shape'])::before {
    content: '' !important;
    position: absolute !important;
    inset: 0 !important;
    clip-path: var(--hud-shape) !important;
  }
  :host([data-moving]) {
    --hud-hit: none;
  }
  :host([hidden]:not([data-hidden='false'])),
  :host([data-hidden='true']) {
    display: none !important;
  }
  .hud-text {
    display: block;
    height: 100%;
  }
`;

export const maskStyles = css`
  :host {
    overflow: clip !important;
  }
`;
