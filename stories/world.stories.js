import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import * as THREE from 'three';
import { ObjectPins, WorldStage } from '../src/addons/three/index.js';
import { NO_CONTROLS } from './support/stage.js';

export default { title: '3D/World' };

const [WIDTH, HEIGHT] = [720, 400];

/** Runs a small world on a story's canvas until it leaves the page. `furnish` gives what follows it. */
function world(furnish, content) {
  function start(holder) {
    const canvas = holder.querySelector('canvas');
    const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    const camera = new THREE.PerspectiveCamera(40, WIDTH / HEIGHT);
    const scene = new THREE.Scene().add(new THREE.GridHelper(8, 8, '#5d4a96', '#2c2f63'));
    scene.background = new THREE.Color('#0f1436');
    const gem = new THREE.Mesh(new THREE.OctahedronGeometry(0.4), new THREE.MeshNormalMaterial());
    scene.add(gem);
    const follower = furnish({ holder, canvas, camera, scene, gem });
    let lastTime;
    renderer.setAnimationLoop((time) => {
      if (!holder.isConnected) {
        renderer.setAnimationLoop(null);
        renderer.dispose();
        renderer.forceContextLoss();
        return;
      }
      gem.position.set(2.2 * Math.cos(time / 1500), 1, 2.2 * Math.sin(time / 1500));
      camera.position.set(2 * Math.sin(time / 4000), 2.2, 6);
      camera.lookAt(0, 1.2, 0);
      follower.update();
      holder.querySelector('hud-stage').tick(time - (lastTime ?? time));
      lastTime = time;
      renderer.render(scene, camera);
    });
  }
  const onRender = (holder) => {
    if (!holder) return;
    Object.assign(holder.style, { display: 'grid', width: `${WIDTH}px` });
    requestAnimationFrame(() => {
      for (const child of holder.children) child.style.gridArea = '1 / 1';
      if (holder.isConnected) start(holder);
    });
  };
  return html`<div ${ref(onRender)}>
    <canvas width=${WIDTH} height=${HEIGHT}></canvas>${content}
  </div>`;
}

function consoleStory(billboard) {
  function furnish({ holder, canvas, camera, scene }) {
    const stage = holder.querySelector('hud-stage');
    const panel = new WorldStage(stage, { canvas, camera, width: 3, billboard });
    panel.mesh.position.y = 1.3;
    panel.mesh.rotation.y = 0.4;
    scene.add(panel.mesh);
    return panel;
  }
  const content = html`
    <hud-stage clock="manual" resolution="320x240">
      <hud-scene>
        <hud-panel width="100%" height="100%"></hud-panel>
        <hud-stack anchor="center" width="260" gap="16">
          <hud-label look="heading">Airlock</hud-label>
          <hud-slider aria-label="Pressure" value="40"></hud-slider>
          <hud-toggle checked>Lights</hud-toggle>
          <hud-button>Open</hud-button>
        </hud-stack>
      </hud-scene>
    </hud-stage>
  `;
  return { parameters: NO_CONTROLS, render: () => world(furnish, content) };
}

export const OnAMesh = consoleStory(false);
export const Billboard = consoleStory(true);

export const NamePlate = {
  parameters: NO_CONTROLS,
  render: () =>
    world(
      ({ holder, canvas, camera, gem }) =>
        new ObjectPins({ canvas, camera }).set(holder.querySelector('hud-stack'), gem),
      html`
        <hud-stage clock="manual" resolution="${WIDTH}x${HEIGHT}">
          <hud-scene>
            <hud-stack origin="bottom" y="-56" gap="4" align-items="center">
              <hud-label>Wisp</hud-label>
              <hud-progress-bar
                aria-label="Health"
                width="80"
                height="8"
                value="70"
              ></hud-progress-bar>
            </hud-stack>
          </hud-scene>
        </hud-stage>
      `,
    ),
};
