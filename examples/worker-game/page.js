// All that the page knows of the game: where its file is, and the name of its store.
const stage = document.querySelector('hud-stage');
const bus = new Hudlit.Bus();

const beforeTheStart = { depth: 0, ore: 0, heat: 0, power: 0, heads: 0, price: 0 };
stage.stores.set('Mine', Hudlit.mirrorStore(bus, 'Mine', beforeTheStart));
Hudlit.connectStage(bus, stage);
bus.link(new Worker('game.js'));
