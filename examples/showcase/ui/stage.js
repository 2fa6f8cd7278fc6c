// The page's stage, and short ways to what is on it.

export const stage = document.querySelector('hud-stage');

export const scene = (id) => stage.querySelector(`:scope > hud-scene#${id}`);

export const store = (name) => stage.stores.get(name);

export const translate = (key, args) => store('Strings').get(key, args);

/** Writes several fields, and tells each listener once. */
export function assign(target, fields) {
  target.batch(() => {
    for (const [path, value] of Object.entries(fields)) target.set(path, value);
  });
}

/** Answers the scenes' `--commands`, which do not bubble, with `{'--name': (event) => …}`. */
export function onCommands(handlers) {
  stage.addEventListener('command', (event) => handlers[event.command]?.(event), { capture: true });
}

export function onPress(listener) {
  stage.addEventListener('hud-action', (event) => {
    if (event.phase === 'press') listener(event);
  });
}
