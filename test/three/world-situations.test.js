import { expect } from 'chai';
import * as THREE from 'three';
import { mountScene, mouse, pixelAt } from '../../src/addons/testing/index.js';
import { ObjectPins, WorldStage } from '../../src/addons/three/index.js';
import { picturesOf, recordDrags } from '../drag/support.js';
import { pass, tooltipsOf } from '../popups/support.js';
import { CLEAR, cleanUpAfterEach, RED } from '../support/scenario.js';
import { addBox, makeWorld, mountWorld } from './three-world.js';

const SLOTS = `
  <hud-panel id="sword" aria-label="Sword" x="10" y="10" width="40" height="40" drag-type="weapon"></hud-panel>
  <hud-panel id="hand" aria-label="Hand" x="160" y="10" width="40" height="40" drop-accepts="weapon"></hud-panel>`;

/** It sees what the usual camera sees at z = 0, and as far behind itself as in front. */
function flatCamera() {
  const camera = new THREE.OrthographicCamera(-3, 3, 2, -2, -10, 10);
  camera.position.z = -1;
  return camera;
}

describe('a stage in a world', function () {
  this.timeout(30_000);
  cleanUpAfterEach();

  it('shows a tooltip on its picture, until the world moves from under the mouse', async () => {
    const { stage, camera, panel, at } = await mountWorld(
      '<hud-button x="60" y="10" width="80" height="24" tooltip="Fires">Fire</hud-button>',
    );
    await mouse.move(at(100, 20));
    await pass(stage, 500);
    const [tooltip] = tooltipsOf(stage);
    expect(tooltip.text).to.equal('Fires');
    const { x, y, width, height } = tooltip.bounds;
    expect(x + width / 2).to.be.closeTo(100, 1);
    expect(await pixelAt(stage, 100, Math.round(y + height / 2))).not.to.eql(CLEAR);
    await mouse.move(at(100, y + height / 2));
    await pass(stage, 1000);
    expect(tooltipsOf(stage), 'with the mouse on it').to.have.length(1);
    camera.position.x = 9;
    panel.update();
    await pass(stage, 1000);
    expect(tooltipsOf(stage)).to.have.length(0);
  });

  it('keeps a tooltip for as long as an aimed ray is on it', async () => {
    const { stage, panel } = await mountWorld(
      '<hud-button x="60" y="10" width="80" height="24" tooltip="Fires">Fire</hud-button>',
    );
    const countAfterAiming = async (x, y) => {
      const from = new THREE.Vector3(x / 50 - 2, 1 - y / 50, 1);
      panel.aim(new THREE.Raycaster(from, new THREE.Vector3(0, 0, -1)));
      await stage.settled;
      await pass(stage, 500);
      return tooltipsOf(stage).length;
    };
    expect(await countAfterAiming(100, 20)).to.equal(1);
    const { y, height } = tooltipsOf(stage)[0].bounds;
    expect(await countAfterAiming(100, y + height / 2)).to.equal(1);
    expect(await countAfterAiming(5, 95)).to.equal(0);
  });

  it('has a drag dropped on a target at a slant, and on nothing beside the mesh', async () => {
    const { stage, panel, at, game } = await mountWorld(SLOTS);
    panel.mesh.rotation.y = 0.4;
    const heard = recordDrags(stage);
    await mouse.move(at(30, 30));
    await mouse.down();
    await mouse.move(at(180, 30), { steps: 3 });
    await stage.settled;
    expect(picturesOf(stage)[0].x).to.be.closeTo(160, 2);
    await mouse.up();
    expect(heard()).to.eql(['dragstart sword', 'dragover hand', 'drop hand', 'dragend hand']);
    await pass(stage, 1000);
    await mouse.move(at(30, 30));
    await mouse.down();
    await mouse.move(at(180, 30), { steps: 3 });
    await mouse.move(at(260, 30));
    await mouse.up();
    expect(heard().slice(4)).to.eql(['dragstart sword', 'dragover hand', 'dragend sword']);
    expect(game).to.eql([]);
  });

  it('takes no press while the game has made it inert, and stays so when its mesh returns', async () => {
    const { stage, panel, at, clicks, game } = await mountWorld();
    stage.inert = true;
    await mouse.click(at(50, 25));
    expect([clicks, game.length]).to.eql([[], 1]);
    for (const isVisible of [false, true]) {
      panel.mesh.visible = isVisible;
      panel.update();
    }
    expect(stage.inert).to.equal(true);
  });

  it('leaves a mesh of the game’s alone once it is disposed of', async () => {
    const mesh = new THREE.Mesh(new THREE.PlaneGeometry());
    const { stage, canvas, camera, panel } = await mountWorld(undefined, { mesh, billboard: true });
    panel.dispose();
    const next = new WorldStage(stage, { canvas, camera, mesh });
    camera.rotation.y = 1;
    panel.update();
    panel.dispose();
    expect([mesh.material.map === next.texture, mesh.quaternion.w]).to.eql([true, 1]);
  });
});

describe('an orthographic camera that sees behind itself', () => {
  cleanUpAfterEach();

  it('lets a stage there be clicked', async () => {
    const { at, clicks } = await mountWorld(undefined, { camera: flatCamera() });
    await mouse.click(at(50, 25));
    expect(clicks).to.eql(['left']);
  });

  it('shows a pinned widget there, as far as its near plane', async () => {
    const { canvas, scene } = makeWorld();
    const { stage, get } = await mountScene(
      '<hud-panel id="plate" origin="center" width="20" height="20" background="red"></hud-panel>',
    );
    const box = addBox(scene, -1, 1, 0);
    const pins = new ObjectPins({ canvas, camera: flatCamera() }).set(get('plate'), box);
    pins.update();
    expect(await pixelAt(stage, 200, 100)).to.eql(RED);
    box.position.z = 10;
    pins.update();
    expect(await pixelAt(stage, 200, 100)).to.eql(CLEAR);
  });
});
