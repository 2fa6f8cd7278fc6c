// The store `Screen`: the UI's scale, and the few values by which scenes adapt to a phone.
import { assign, stage, store } from './stage.js';

const DESIGN = { width: 1280, height: 720 };
/** At this many CSS pixels to a unit, a button of 56 units is large enough for a finger. */
const SMALLEST_UNIT = 0.8;
/** Every scene fits this many units, either way up. */
const LEAST_ROOM = { short: 480, long: 830 };

function measure(playerScale) {
  const fitted = Math.min(innerWidth / DESIGN.width, innerHeight / DESIGN.height);
  const usual = Math.max(fitted, SMALLEST_UNIT);
  const largest = Math.min(
    Math.min(innerWidth, innerHeight) / LEAST_ROOM.short,
    Math.max(innerWidth, innerHeight) / LEAST_ROOM.long,
  );
  const unit = Math.min(usual * playerScale, largest);
  return {
    uiScale: unit / fitted,
    maxScale: Math.min(1.5, Math.max(1, Math.round((largest / usual) * 10) / 10)),
    width: innerWidth / unit,
    height: innerHeight / unit,
  };
}

function describe({ uiScale, maxScale, width, height }, hasStick) {
  const isNarrow = width < 820;
  const clearOfAbilities = hasStick ? -28 : -124;

  return {
    uiScale,
    maxScale,
    hasStick,
    isNarrow,
    isShort: height < 600,
    mapSize: height < 600 ? 140 : 176,
    flow: isNarrow ? 'column' : 'row',
    titleAnchor: isNarrow ? 'center' : '0.14 0.45',
    titleHeight: isNarrow ? '86%' : 'auto',
    keeperColumns: isNarrow ? 'repeat(2, 1fr)' : 'repeat(4, 1fr)',
    selectHeight: isNarrow ? 900 : 600,
    serversHeight: isNarrow ? 1000 : 660,
    rowHeight: hasStick ? 56 : 44,
    speakerWidth: isNarrow ? 72 : 132,
    healthWidth: width < 1100 ? 170 : 220,
    toastTop: isNarrow ? 270 : 20,
    talkBottom: isNarrow ? -300 : clearOfAbilities,
    tickerBottom: hasStick || width < 1100 ? -226 : -22,
    abilityAnchor: hasStick ? 'bottom-right' : 'bottom',
    abilityColumns: hasStick ? 'repeat(2, 72)' : 'repeat(4, 72)',
  };
}

export function fitScreen() {
  const settings = store('Settings');
  const screen = store('Screen');
  const input = store('Input');
  const isTouchScreen = matchMedia('(pointer: coarse)').matches;

  function update() {
    const device = input.get('device');
    const isTouching = device === 'touch' || (isTouchScreen && !device.startsWith('gamepad'));
    const hasStick = isTouching || settings.get('showsStick');
    assign(screen, describe(measure(settings.get('scale')), hasStick));
  }

  new ResizeObserver(update).observe(stage);
  settings.subscribe('', update);
  input.subscribe('device', update);
  update();
}
