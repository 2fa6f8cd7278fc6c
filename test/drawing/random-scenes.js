// Arbitrary widgets, and arbitrary changes to them, for property tests of drawing.
import * as fc from 'fast-check';
import { HudWidget } from '../../src/index.js';

customElements.define(
  'test-dial',
  class extends HudWidget {
    paint(painter) {
      const { width, height } = painter.bounds;
      const center = { x: width / 2, y: height / 2 };
      painter.path((path) => path.arc(center, width / 2, 20, 290), {
        stroke: 'orange',
        lineWidth: 5,
      });
    }
  },
);

export const SKIN = JSON.stringify({
  styles: {
    glow: { background: '#335', shadow: '3 5 14 #000c', border: '2 #fff8', radius: 12 },
    loud: { outline: '2 black', 'text-shadow': '2 2 5 red', font: 'italic 700 26px serif' },
  },
});

const BLOB = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="16" stroke="#0008" stroke-width="8"/></svg>',
)}`;

const number = (min, max) =>
  fc.integer({ min: min * 4, max: max * 4 }).map((quarters) => quarters / 4);
const color = fc.constantFrom('red', '#0f08', '#247', 'none');
const PROPERTIES = {
  x: number(-30, 300),
  y: number(-30, 220),
  width: number(0, 320),
  height: number(0, 240),
  rotation: fc.constantFrom(0, 0, 0, 17, 45, 90),
  scale: fc.constantFrom(1, 1, 0.6, 1.37, '1.5 -1'),
  translateX: number(-40, 40),
  opacity: fc.constantFrom(1, 1, 0.5, 0),
  tint: fc.constantFrom(undefined, undefined, '#f80'),
  z: fc.integer({ min: -1, max: 1 }),
  radius: fc.constantFrom(undefined, 0, 7, '50%'),
  background: color,
  look: fc.constantFrom(undefined, 'glow', 'loud', 'window'),
  hidden: fc.constantFrom(false, false, false, true),
  disabled: fc.boolean(),
  text: fc.constantFrom('Wafer jig', 'Å', 'ƒjord 1,000', ''),
  value: number(0, 100),
  direction: fc.constantFrom('right', 'up', 'clockwise', 'counterclockwise'),
  src: fc.constantFrom(undefined, BLOB),
  scrollY: number(0, 200),
};

const TAGS = [
  'hud-panel',
  'hud-label',
  'hud-button',
  'hud-slider',
  'hud-progress-bar',
  'hud-mask-area',
  'hud-scroll-view',
  'hud-stack',
  'test-dial',
];
const PIECES = ['track', 'fill', 'handle'];
const pick = fc.nat(1000);
export const addition = fc.record({
  kind: fc.constant('add'),
  tag: fc.constantFrom(...TAGS),
  parent: pick,
  properties: fc.record(PROPERTIES, { requiredKeys: ['x', 'y', 'text'] }),
});
const assignment = fc.oneof(
  ...Object.entries(PROPERTIES).map(([name, value]) =>
    fc.record({ kind: fc.constant('set'), target: pick, name: fc.constant(name), value }),
  ),
);
export const change = fc.oneof(
  { arbitrary: assignment, weight: 8 },
  { arbitrary: addition, weight: 1 },
  {
    arbitrary: fc.record({
      kind: fc.constantFrom('remove', 'move', 'focus'),
      target: pick,
      parent: pick,
    }),
    weight: 2,
  },
);

function assign(widget, { direction, ...rest }) {
  // A stack's `direction` means something else.
  if (direction && 'max' in widget) widget.direction = direction;
  return Object.assign(widget, rest);
}

export function apply(scene, step) {
  const widgets = [...scene.querySelectorAll(TAGS.join())];
  const target = widgets[step.target % widgets.length];
  const parent = step.parent % 2 ? scene : (widgets[(step.parent / 2) % widgets.length] ?? scene);
  const slot = 'max' in parent ? PIECES[step.parent % 3] : '';
  if (step.kind === 'add')
    parent.append(assign(document.createElement(step.tag), { ...step.properties, slot }));
  else if (!target) return;
  else if (step.kind === 'set') assign(target, { [step.name]: step.value });
  else if (step.kind === 'remove') target.remove();
  else if (step.kind === 'focus') target.focus();
  else if (!target.contains(parent)) parent.prepend(assign(target, { slot }));
}
