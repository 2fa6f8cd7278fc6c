// Joins the game (game/), which knows nothing of Hudlit, to its interface (scenes/ and ui/).
import { WorldView } from './game/world-view.js';
import { World } from './game/world.js';
import { BagScreen } from './ui/bag-screen.js';
import { Chat } from './ui/chat.js';
import { Controls } from './ui/controls.js';
import { Dialogue } from './ui/dialogue.js';
import { Hud } from './ui/hud.js';
import { Lobby } from './ui/lobby.js';
import { fitScreen } from './ui/screen.js';
import { runServerBrowser } from './ui/server-browser.js';
import { onCommands, scene, stage, store } from './ui/stage.js';
import { WorldLabels } from './ui/world-labels.js';

/** A tab that comes back from the background does not catch up. */
const LONGEST_FRAME_MS = 100;

const address = new URLSearchParams(location.search);
const view = await WorldView.load(document.getElementById('game'));
const lobby = new Lobby();
const controls = new Controls(view);
const hud = new Hud();
const labels = new WorldLabels(view);
const chat = new Chat();
const dialogue = new Dialogue();
const bag = new BagScreen();

/** The game in play, if there is one. */
let world;
/** The server that was joined, which sets the seed and the difficulty. */
let server;
/** The rules of the last game, for trying again. */
let lastRules;

function play(joinedServer) {
  server = joinedServer;
  lobby.open();
}

function beginWithParty() {
  begin({
    party: lobby.party,
    seed: server?.id ?? Number(address.get('seed') ?? 1),
    difficulty: server?.mode ?? store('Settings').get('difficulty'),
  });
  if (server) hud.toast('joined', server.name, 'icons#lantern');
}

function begin(rules) {
  stage.closeScenes();
  world = new World(rules);
  lastRules = world.rules;
  for (const part of [view, controls, hud, labels, chat, dialogue, bag]) part.attach(world);
  world.on('defeat', () => scene('defeat').show());
  scene('world').show();
  scene('hud').show();
}

function quit() {
  stage.closeScenes();
  world = undefined;
  view.clear();
  scene('title').show();
}

function update(deltaMs) {
  if (world) {
    // Any menu that has the first player's attention pauses the game.
    if (!stage.input.captured(0)) world.step(deltaMs, controls.read());
    view.follow(deltaMs);
    for (const part of [hud, labels, chat]) part.update(deltaMs);
  }
  stage.tick(deltaMs);
}

/** Runs `frames` frames of `deltaMs` each, and draws the world after the last. */
function step(deltaMs, frames = 1) {
  for (let frame = 0; frame < frames; frame++) update(deltaMs);
  if (world) view.draw();
}

function loop(lastTime) {
  requestAnimationFrame((time) => {
    loop(time);
    step(Math.min(time - (lastTime ?? time), LONGEST_FRAME_MS));
  });
}

fitScreen();
runServerBrowser(play);
store('Settings').subscribe('difficulty', (difficulty) => {
  if (world && !server) world.rules.difficulty = difficulty;
});
onCommands({
  '--play': () => play(),
  '--begin': beginWithParty,
  '--retry': () => begin(lastRules),
  '--quit': quit,
});

// With `?clock=manual`, time passes only when a test, or you in the console, call `step`.
window.showcase = {
  step,
  get world() {
    return world;
  },
};
if (address.get('clock') !== 'manual') loop();
