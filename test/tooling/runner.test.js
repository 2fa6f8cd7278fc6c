import { a11ySnapshot } from '@web/test-runner-commands';
import { expect } from 'chai';
import { LitElement } from 'lit';
import { needs, touch } from '../../src/addons/testing/index.js';

describe('the test runner', () => {
  it("serves Lit's production build", () => {
    expect(LitElement.enableWarning).to.equal(undefined);
  });

  it('gives a computed import the same module as a static one', async () => {
    const name = 'touch';
    const module = await import(`../../src/addons/testing/${name}.js`);
    expect(module.touch).to.equal(touch);
  });

  it('delivers touch in a file that is not the first', async () => {
    const pressed = new Promise((resolve) => addEventListener('pointerdown', resolve));
    await touch.tap({ x: 10, y: 10 });
    expect((await pressed).pointerType).to.equal('touch');
  });

  it('takes accessibility snapshots', async () => {
    await needs('the accessibility tree');
    expect(await a11ySnapshot()).to.have.property('role', 'RootWebArea');
  });
});
