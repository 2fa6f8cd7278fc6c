// Filters 50,000 servers. The list sorts them, and makes rows only for those in view.
import { listServers } from '../game/servers.js';
import { assign, onCommands, scene, store } from './stage.js';

const SERVER_COUNT = 50_000;

export function runServerBrowser(onJoin) {
  const browser = store('Servers');
  let servers = [];

  function filter() {
    const search = browser.get('search').trim().toLowerCase();
    const hidesFull = browser.get('hidesFull');
    const shown = servers.filter(
      ({ name, players, seats }) =>
        name.toLowerCase().includes(search) && !(hidesFull && players === seats),
    );
    assign(browser, { shown, selected: [] });
  }

  function join() {
    const [id] = browser.get('selected');
    onJoin(servers.find((server) => server.id === Number(id)));
  }

  assign(browser, { search: '', hidesFull: false, shown: [], selected: [] });
  browser.subscribe('search', filter);
  browser.subscribe('hidesFull', filter);
  onCommands({ '--join': join });
  scene('servers').addEventListener('hud-activate', join);
  scene('servers').addEventListener('hud-show', () => {
    if (servers.length > 0) return;
    servers = listServers(SERVER_COUNT);
    filter();
  });
}
