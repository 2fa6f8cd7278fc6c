/**
 * Runs in the page. Lists the scene's controls that are too small for a finger, outside the safe
 * area or over one another, and its labels that run off the screen.
 */
export function findMisfits(scene, { top = 0, right = 0, bottom = 0, left = 0 }) {
  const SMALLEST_TARGET = 44;
  const CONTROLS = 'hud-button, hud-select, hud-slider, hud-toggle, hud-text-input, hud-stick';
  const showing = (selector) =>
    [...scene.querySelectorAll(selector)].filter((widget) => widget.checkVisibility());
  const nameOf = (widget) => widget.ariaLabel ?? widget.lines?.join(' ') ?? widget.localName;
  const misfits = [];

  const controls = showing(CONTROLS).map((widget) => [widget, widget.getBoundingClientRect()]);
  if (controls.length === 0) misfits.push('There are no controls.');
  controls.forEach(([widget, box], index) => {
    const isSafe =
      box.left >= left &&
      box.top >= top &&
      box.right <= innerWidth - right &&
      box.bottom <= innerHeight - bottom;
    if (!isSafe) misfits.push(`${nameOf(widget)} is outside the safe area`);
    if (Math.min(box.width, box.height) < SMALLEST_TARGET) {
      misfits.push(`${nameOf(widget)} is only ${box.width} by ${box.height}`);
    }
    for (const [other, its] of controls.slice(index + 1)) {
      const isApart =
        its.left >= box.right ||
        its.right <= box.left ||
        its.top >= box.bottom ||
        its.bottom <= box.top;
      if (!isApart) misfits.push(`${nameOf(widget)} overlaps ${nameOf(other)}`);
    }
  });

  for (const label of showing('hud-label')) {
    const box = label.getBoundingClientRect();
    if (box.left < 0 || box.right > innerWidth) misfits.push(`${nameOf(label)} is off the screen`);
  }
  return misfits;
}
