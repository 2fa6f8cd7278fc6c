import type { Size } from '../../core/geometry/rect.js';

/**
 * Takes a stage out of sight and out of the pointers' way. It keeps a box, which focus and screen
 * readers need. Returns a way to put it back.
 */
export function parkStage({ style }: HTMLElement, { width, height }: Size): () => void {
  const parked = Object.entries({
    position: 'fixed',
    top: '0',
    left: '0',
    width: `${width}px`,
    height: `${height}px`,
    'max-width': 'none',
    'max-height': 'none',
    opacity: '0',
    '--hud-hit': 'none',
    '--hud-safe-area': '0px',
  });
  const before = parked.map(
    ([name]) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)] as const,
  );
  for (const [name, value] of parked) style.setProperty(name, value, 'important');
  return () => {
    for (const [name, value, priority] of before) style.setProperty(name, value, priority);
  };
}
