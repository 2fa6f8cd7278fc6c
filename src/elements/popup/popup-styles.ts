import { css, type CSSResultGroup } from 'lit';
import { boxStyles } from '../base/box-styles.js';

/** The host rules of a widget that has a `Popup`. In the top layer, it must hide its own text. */
export const popupStyles: CSSResultGroup = [
  boxStyles,
  css`
    :host {
      --hud-parked: initial !important;
      position: fixed !important;
      inset: 0 auto auto 0 !important;
      overflow: hidden !important;
      overflow-anchor: none;
      direction: ltr !important;
      background: none !important;
      opacity: 0.0001 !important;
    }
    :host(:not([popover])) {
      display: none !important;
    }
    :host::backdrop {
      display: none !important;
    }
  `,
];
