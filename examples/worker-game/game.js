/* global importScripts */
// The whole game. It runs in a worker, and knows the UI only by topics and ids.
importScripts('../../dist/hudlit-bus.min.js');

const STEP_SECONDS = 0.05;
const ALARM_HEAT = 0.8;

const mine = { depth: 0, ore: 20, heat: 0, power: 0.3, heads: 1, price: 20, canBuy: true };
let hasGovernor = false;

const bus = new Hudlit.Bus();
const inbox = bus.inbox();
const store = new Hudlit.DataStore(mine);
Hudlit.shareStore(bus, 'Mine', store, { inbox });
bus.link(self);

const say = (text) => bus.publish('ui:set_text', { id: 'status', text });
const add = (name, amount) => store.set(name, store.get(name) + amount);

function vent() {
  store.set('heat', 0);
  say('Steam vented. The drill is cool again.');
}

function buy() {
  const price = store.get('price');
  if (store.get('ore') < price) return;
  add('ore', -price);
  add('heads', 1);
  add('price', price * 2);
  say(`Drill head ${store.get('heads')} is fitted.`);
}

inbox.subscribe('ui:action', ({ id }) => {
  if (id === 'vent') vent();
  if (id === 'buy') buy();
});

inbox.subscribe('ui:value_changed', ({ id, value }) => {
  if (id !== 'governor') return;
  hasGovernor = value;
  say(value ? 'The governor will ease off before the drill melts.' : 'The governor is off.');
});

function drill() {
  const { power, heads, heat } = store.get();
  add('depth', 6 * power * heads * STEP_SECONDS);
  add('ore', 3 * power * heads * STEP_SECONDS);
  store.set('heat', Math.max(0, Math.min(1, heat + (power - 0.4) * 0.5 * STEP_SECONDS)));
  store.set('canBuy', store.get('ore') >= store.get('price'));
  if (hasGovernor && heat > ALARM_HEAT) store.set('power', Math.min(power, 0.3));
  if (heat < 1 || power === 0) return;
  store.set('power', 0);
  say('The drill has seized. Vent it, and start again.');
}

// The game chooses when the UI is heard: once, at the start of each step.
setInterval(() => {
  inbox.dispatch();
  drill();
  const heat = store.get('heat');
  bus.publish('ui:set_value', { id: 'heat', value: heat });
  bus.publish('ui:set_visible', { id: 'alarm', visible: heat > ALARM_HEAT });
}, STEP_SECONDS * 1000);

say('Turn up the power, and watch the heat.');
