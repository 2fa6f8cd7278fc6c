import { expect } from 'chai';
import { LitElement } from 'lit';
import { HudWidget } from '../../src/index.js';

const report = await (await fetch('/api-report.txt')).text();

describe('a widget of your own', () => {
  it('can give its members any name that the public API does not have', () => {
    const hidden = [];
    for (let type = HudWidget; type !== LitElement; type = Object.getPrototypeOf(type)) {
      const isPublic = (name) =>
        new RegExp(`^(HudWidget|WidgetProperties|HudElement): (\\w+ )*${name}\\b`, 'm').test(
          report,
        );
      const names = Object.getOwnPropertyNames(type.prototype);
      // The properties of `bind-` attributes are public, though the report does not list them.
      const isOurs = (name) => !(name in LitElement.prototype) && !/^bind[A-Z]/.test(name);
      hidden.push(...names.filter((name) => isOurs(name) && !isPublic(name)));
    }
    expect(hidden).to.eql([]);
  });
});
