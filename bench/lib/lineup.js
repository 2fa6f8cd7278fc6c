/** The peer that targets are about, and whose picture the others must match. */
export const SUBJECT = 'hudlit';

const RENDERERS = [SUBJECT, 'hudlit-webgl', 'hudlit-worker'];
export const LIBRARIES = [...RENDERERS, 'dom', 'pixi', 'babylon', 'konva'];

/** Every peer, in the order of the table's columns. The last two differ only for changing buttons. */
export const EVERY_PEER = [...LIBRARIES, 'dom-clipped', 'floor'];
