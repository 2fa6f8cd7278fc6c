// The DOM, tuned for text that changes. Clipping makes each button a boundary of layout, but it
// makes moving one dearer, so neither way is the better on every workload.
export * from './dom.js';

const styles = new CSSStyleSheet();
styles.replaceSync('[role=button] { overflow: hidden; }');
document.adoptedStyleSheets.push(styles);
