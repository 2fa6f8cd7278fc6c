// A stage reads `renderer` once, so this runs before Hudlit does.
document
  .querySelector('hud-stage')
  .setAttribute('renderer', new URLSearchParams(location.search).get('renderer') ?? 'canvas');
