/** For each menu that is on loan to another scene, the mark that it left where it was written. */
export const homeOfMenu = new WeakMap<Node, Comment>();

/** The other way round. */
export const menuOfHome = new WeakMap<Node, Element>();
