import { noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';

class AttributesDirective extends Directive {
  #names = [];

  update({ element }, [values]) {
    for (const name of new Set([...this.#names, ...Object.keys(values)])) {
      const value = values[name] ?? false;
      if (value === false) element.removeAttribute(name);
      else element.setAttribute(name, value === true ? '' : value);
    }
    this.#names = Object.keys(values);
    return noChange;
  }
}

/** Writes a story's args as an element's attributes: `<hud-label ${attributes(args)}>`. */
export const attributes = directive(AttributesDirective);
