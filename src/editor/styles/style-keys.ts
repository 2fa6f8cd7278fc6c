/** Every key that gives a value, in the groups that the browser shows, each with an example. */
export const STYLE_KEYS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Box: {
    background: '#223',
    border: '2 white',
    radius: '8',
    shadow: '0 4 12 black',
    padding: '10 24',
  },
  Text: {
    color: 'white',
    font: '700 18px serif',
    outline: '2 black',
    'text-shadow': '0 2 0 black',
    'letter-spacing': '1',
    'line-height': '1.4',
  },
  Image: {
    image: 'ui#panel',
    slice: '8',
    mode: 'stretch',
    palette: '#ff0000 #0000ff',
    sampling: 'smooth',
  },
  Behaviour: { 'press-offset': '0 2', cursor: 'pointer', transition: '120 ease-out' },
};

export const COLOR_KEYS = ['background', 'color'];

/** The keys that can be scrubbed, and by how much. */
export const STEPS: Readonly<Record<string, number>> = {
  radius: 1,
  'letter-spacing': 0.1,
  'line-height': 0.05,
};

/** Those that the runtime switches itself. */
export const COMMON_STATES = [
  'hover',
  'focused',
  'pressed',
  'disabled',
  'checked',
  'selected',
  'invalid',
];
