const RECRUITS = ['Cole', 'Dara', 'Emil', 'Faye'];
const squad = document.querySelector('hud-store').store;

document.getElementById('recruit').addEventListener('click', () => {
  const id = squad.get('pilots.length');
  squad.splice('pilots', id, 0, { id, name: RECRUITS.shift() ?? `Pilot ${id + 1}` });
});

document.querySelector('hud-list').addEventListener('hud-activate', ({ item }) => {
  squad.set('leader', item.name);
});
