import { expect } from 'chai';
import * as THREE from 'three';
import {
  connectPad,
  keyboard,
  mountScene,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { ObjectPins, WorldStage } from '../../src/addons/three/index.js';
import {
  addToPage,
  BLUE,
  CLEAR,
  cleanUpAfterEach,
  GREEN,
  RED,
  record,
  until,
} from '../support/scenario.js';
import { addBox, makeWorld, mountWorld } from './three-world.js';
import { CONSOLE, mountConsole } from './world-support.js';

const HALF = Math.PI / 2;

describe('a stage in a three.js world', function () {
  this.timeout(30_000);
  cleanUpAfterEach();

  it('shows the right way up, and is uploaded only when it has changed', async () => {
    const { stage, get, canvas, camera, scene, panel } = await mountWorld();
    const renderer = new THREE.WebGLRenderer({ canvas, alpha: true });
    renderer.setSize(600, 400, false);
    const gl = renderer.getContext();
    let uploads = 0;
    for (const name of ['texImage2D', 'texSubImage2D']) {
      gl[name] = (...all) => {
        if (all.at(-1) instanceof HTMLCanvasElement) uploads++;
        WebGL2RenderingContext.prototype[name].apply(gl, all);
      };
    }
    const frame = () => {
      panel.update();
      stage.tick(16);
      renderer.render(scene, camera);
    };
    const pixel = (x, y) => {
      const rgba = new Uint8Array(4);
      gl.readPixels(x, 400 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
      return [...rgba];
    };
    frame();
    expect([pixel(120, 120), pixel(480, 120), pixel(300, 280), uploads]).to.eql([
      RED,
      BLUE,
      CLEAR,
      1,
    ]);
    for (let count = 0; count < 5; count++) {
      camera.position.x += 0.01;
      frame();
    }
    expect(uploads).to.equal(1);
    get('left').background = 'lime';
    frame();
    frame();
    expect([pixel(120, 120), uploads]).to.eql([GREEN, 2]);
    stage.style.setProperty('width', '400px', 'important');
    stage.style.setProperty('height', '200px', 'important');
    frame();
    expect([pixel(120, 120), pixel(480, 120), uploads], 'at a new size').to.eql([GREEN, BLUE, 3]);
    const { textures } = renderer.info.memory;
    panel.dispose();
    expect([renderer.info.memory.textures, scene.children]).to.eql([textures - 1, []]);
    renderer.dispose();
  });

  it('is clicked and tapped at a slant, and leaves the rest to the game', async () => {
    const { panel, at, clicks, game } = await mountWorld();
    panel.mesh.rotation.set(0.3, 0.6, 0.2);
    panel.mesh.position.z = -1;
    await mouse.click(at(94, 25));
    await touch.tap(at(106, 25));
    expect([clicks, game.length]).to.eql([['left', 'right'], 0]);
    await mouse.click(at(100, 90));
    await mouse.click({ x: 590, y: 390 });
    await touch.tap({ x: 10, y: 10 });
    panel.mesh.rotation.set(0, Math.PI, 0);
    await mouse.click(at(50, 25));
    expect([clicks.length, game.length]).to.eql([2, 4]);
  });

  it('hovers, also when the camera moves under a mouse at rest', async () => {
    const { stage, canvas, camera, panel, at } = await mountWorld();
    const heard = record(stage, 'hud-pointer', ({ phase, target }) => `${phase} ${target.id}`);
    await mouse.move(at(50, 25));
    camera.position.x = 2;
    panel.update();
    expect(canvas.style.cursor).to.equal('pointer');
    camera.position.x = 9;
    panel.update();
    expect(heard).to.eql(['enter left', 'exit left', 'enter right', 'exit right']);
    expect(canvas.style.cursor).to.equal('');
  });

  it('keeps a drag, and follows it, when the ray has left the mesh', async () => {
    const { get, canvas, at } = await mountWorld();
    await mouse.move(at(20, 60));
    const moves = record(canvas, 'pointermove pointerup');
    await mouse.down();
    await mouse.move(at(100, 140));
    expect(get('slider').value).to.equal(50);
    await mouse.move({ x: 700, y: 450 });
    await mouse.up();
    expect([get('slider').value, moves]).to.eql([100, []]);
  });

  it('scrolls by wheel and by finger, and leaves other wheels to the game', async () => {
    const { get, canvas, at } = await mountWorld(
      '<hud-scroll-view id="view" width="100" height="100"><hud-panel width="80" height="900"></hud-panel></hud-scroll-view>',
    );
    const wheels = record(canvas, 'wheel');
    await mouse.wheel(at(40, 50), { deltaY: 60 });
    await until(() => (get('view').closest('hud-stage').tick(100), get('view').scrollY === 60));
    await mouse.wheel(at(150, 50), { deltaY: 60 });
    await until(() => wheels.length > 0);
    expect([wheels.length, get('view').scrollY]).to.eql([1, 60]);
    await touch.start(at(40, 90));
    for (const y of [70, 50, 30]) await touch.move(at(40, y));
    expect(get('view').scrollY).to.be.within(95, 120);
  });

  it('is blocked by a visible mesh in front of it, and by no other', async () => {
    const { scene, panel, at, clicks, game } = await mountWorld();
    addBox(scene, -1, 0.5, -0.05);
    const box = addBox(scene, -0.5, 0.25, 1);
    await mouse.click(at(50, 25));
    expect([clicks.length, game.length]).to.eql([0, 1]);
    box.visible = false;
    await mouse.click(at(50, 25));
    box.visible = true;
    panel.occluders = [];
    await mouse.click(at(50, 25));
    expect([clicks.length, game.length]).to.eql([2, 1]);
  });

  it('gives way to a nearer stage, to a stage on the screen and to the page', async () => {
    const { canvas, camera, scene, at, clicks, game } = await mountWorld();
    const near = await mountConsole('<hud-button id="near" width="200" height="100"></hud-button>');
    const { mesh } = new WorldStage(near.stage, { canvas, camera, width: 0.4 });
    scene.add(mesh.translateX(0.5).translateY(0.25).translateZ(1));
    const hud = await mountScene(
      '<hud-button id="hud" x="180" y="130" width="40" height="40"></hud-button>',
    );
    addToPage(
      '<div style="position: absolute; left: 110px; top: 110px; width: 30px; height: 30px"></div>',
    );
    await near.stage.settled;
    const all = record(document, 'click', (event) => event.target.id || event.target.localName);
    // Its box stays behind, so only the stage itself knows where the button is.
    hud.get('hud').y = 140;
    hud.stage.tick(0);
    for (const point of [at(150, 25), { x: 200, y: 176 }, { x: 120, y: 120 }])
      await mouse.click(point);
    expect([all, clicks, game]).to.eql([['near', 'hud', 'div'], [], []]);
  });

  it('opens a dropdown, and lets a press beside the mesh reach the game', async () => {
    const { stage, get, at, game } =
      await mountWorld(`<hud-select id="select" aria-label="Mode" width="120" height="20">
      <hud-option value="a">A</hud-option><hud-option id="b" value="b">B</hud-option></hud-select>`);
    await mouse.click(at(50, 10));
    await stage.settled;
    await mouse.click({ x: 30, y: 40 });
    await stage.settled;
    expect([game.length, get('select').ariaExpanded]).to.eql([1, 'false']);
    await mouse.click(at(50, 10));
    await stage.settled;
    const y = [...Array(100).keys()].find((each) => stage.hitTest(50, each) === get('b'));
    await mouse.click(at(50, y + 4));
    expect(get('select').value).to.equal('b');
  });

  it('takes keys, text and a gamepad, but none while its mesh is out of the scene', async () => {
    const field =
      '<hud-text-input id="name" aria-label="Name" y="72" width="200" height="26"></hud-text-input>';
    const { stage, get, panel, scene, at, clicks } = await mountWorld(CONSOLE + field);
    await mouse.click(at(100, 85));
    await keyboard.type('Ada');
    expect(get('name').value).to.equal('Ada');
    await mouse.click(at(50, 25));
    clicks.length = 0;
    await keyboard.press('ArrowRight');
    await keyboard.press('Enter');
    const pad = connectPad();
    stage.tick(16);
    pad.tap(14, stage);
    pad.tap(0, stage);
    expect(clicks).to.eql(['right', 'left']);
    scene.remove(panel.mesh);
    panel.update();
    await keyboard.press('Enter');
    pad.tap(0, stage);
    await mouse.click(at(50, 25));
    expect(clicks).to.have.length(2);
    scene.add(panel.mesh);
    panel.update();
    await mouse.click(at(150, 25));
    expect(clicks.at(-1)).to.equal('right');
  });

  it('faces the camera as a billboard, under a turned parent too', async () => {
    const { camera, scene, panel, clicks } = await mountWorld(undefined, { billboard: true });
    scene.add(new THREE.Group().rotateZ(1).add(panel.mesh));
    camera.position.set(Math.SQRT2, Math.SQRT2, 0);
    camera.lookAt(0, 0, 0);
    panel.update();
    await mouse.click({ x: 110, y: 110 });
    await mouse.click({ x: 490, y: 110 });
    expect(clicks).to.eql(['left', 'right']);
    panel.billboard = 'upright';
    panel.update();
    const facingX = new THREE.Quaternion().setFromEuler(new THREE.Euler(0, HALF, 0));
    expect(panel.mesh.getWorldQuaternion(new THREE.Quaternion()).angleTo(facingX)).to.be.below(
      1e-6,
    );
  });

  it('lies on a curved mesh of the game’s own, and gives it back', async () => {
    const mesh = new THREE.Mesh(new THREE.CylinderGeometry(1, 1, 2, 16, 1, true, -HALF, Math.PI));
    const { material } = mesh;
    const { panel, clicks } = await mountWorld(undefined, { mesh });
    await mouse.click({ x: 270, y: 120 });
    panel.texture.flipY = false;
    await mouse.click({ x: 330, y: 280 });
    expect(clicks).to.eql(['left', 'right']);
    panel.dispose();
    expect(mesh.material === material && !!mesh.parent).to.equal(true);
  });

  it('is worked by a ray that the game aims', async () => {
    const { get, scene, panel, clicks } = await mountWorld();
    const from = (x, y) =>
      new THREE.Raycaster(new THREE.Vector3(x, y, 3), new THREE.Vector3(0, 0, -1));
    addBox(scene, 1, 0.5, 1);
    for (const x of [-1, 1])
      for (const isPressed of [true, false]) panel.aim(from(x, 0.5), isPressed);
    expect(clicks).to.eql(['left']);
    panel.aim(from(-1.5, -0.2), true);
    expect(panel.aim(from(0, -5), true)).to.equal(true);
    expect(get('slider').value).to.equal(50);
  });
});

describe('a widget that follows an object', () => {
  cleanUpAfterEach();

  it('stays over it, and hides behind the camera and with the object', async () => {
    const { canvas, camera, scene } = makeWorld();
    const { stage, get } = await mountScene(
      '<hud-panel id="plate" origin="bottom" width="20" height="10" radius="0" background="red"></hud-panel>',
      { width: 600, height: 400, attributes: { resolution: '300x200' } },
    );
    const box = addBox(scene, 1, 1, 0);
    const pins = new ObjectPins({ canvas, camera }).set(get('plate'), box);
    const isShownAt = async (x, y) => {
      pins.update();
      return (
        String(await pixelAt(stage, x, y - 2)) === String(RED) &&
        String(await pixelAt(stage, x, y + 2)) === String(CLEAR)
      );
    };
    const isBlank = async () => {
      pins.update();
      await stage.settled;
      return !(await stage.snapshot()).data.some(Boolean);
    };
    expect(await isShownAt(400, 100)).to.equal(true);
    camera.position.set(2, 0, 4);
    expect(await isShownAt(250, 150)).to.equal(true);
    camera.rotation.y = Math.PI;
    expect(await isBlank(), 'behind the camera').to.equal(true);
    camera.rotation.y = 0;
    box.visible = false;
    expect(await isBlank(), 'invisible').to.equal(true);
    pins.set(get('plate'), new THREE.Vector3(2, 0, 0));
    expect(await isShownAt(300, 200)).to.equal(true);
  });
});
