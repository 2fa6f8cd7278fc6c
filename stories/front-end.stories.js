import { html } from 'lit';
import { NO_CONTROLS } from './support/stage.js';

export default { title: 'Structure/Front end', parameters: NO_CONTROLS };

/**
 * A title, options, a confirm dialog and a pause menu, in markup alone. Use the mouse, the arrows
 * with Enter and Escape, or a pad.
 */
export const FrontEnd = {
  render: () => html`
    <hud-stage resolution="960x540" keyboard="window">
      <hud-store name="Settings" data='{"music": 0.8, "effects": 0.6, "hints": true}'></hud-store>
      <hud-store name="Answer" data='{"yes": false}'></hud-store>

      <hud-scene id="world" passive persistent background="#141b3d">
        <hud-panel x="680" y="70" width="120" height="120" radius="50%" background="#ffe9b0">
        </hud-panel>
        <hud-panel x="-560" y="410" width="1500" height="1500" radius="50%" background="#1d2858">
        </hud-panel>
        <hud-panel x="200" y="390" width="1200" height="1200" radius="50%" background="#27346e">
        </hud-panel>
        <hud-panel x="700" y="260" width="100" height="100" radius="50%" background="#ffc14524">
          <hud-panel anchor="center" width="32" height="44" radius="12" background="$accent">
            <hud-panel
              anchor="top"
              y="-4"
              width="18"
              height="8"
              radius="3"
              background="$accent-edge"
            ></hud-panel>
            <hud-panel
              anchor="center"
              y="4"
              width="12"
              height="20"
              radius="50%"
              background="#fff6dd"
            ></hud-panel>
          </hud-panel>
          <hud-clip id="drift" autoplay loop="ping-pong">
            <hud-track property="translate-y">
              <hud-key at="0" value="0" easing="ease-in-out"></hud-key>
              <hud-key at="1600" value="-36"></hud-key>
            </hud-track>
          </hud-clip>
        </hud-panel>
      </hud-scene>

      <hud-scene id="title" enter="fade 300" exit="fade slide-left(60)">
        <hud-stack anchor="left" x="96" gap="12" enter="fade slide-right(40) 350 stagger(70)">
          <hud-label look="title" margin="0 0 20">Lanternfall</hud-label>
          <hud-button width="240" look="primary" text="Play" initial-focus>
            <hud-on event="click">
              <hud-do command="close" wait></hud-do>
              <hud-do command="show" target="game"></hud-do>
            </hud-on>
          </hud-button>
          <hud-button width="240" text="Options" command="push" commandfor="options"></hud-button>
        </hud-stack>
      </hud-scene>

      <hud-scene id="game" passive hidden enter="fade slide-down(24)" exit="fade">
        <hud-label x="32" y="24" look="heading">Night 1</hud-label>
        <hud-label
          x="32"
          y="64"
          bind-hidden="!Settings:hints"
          markup="Press <Prompt:pause> to pause"
        ></hud-label>
        <hud-button
          anchor="bottom-right"
          x="-32"
          y="-32"
          text="Pause"
          command="show"
          commandfor="pause"
        ></hud-button>
        <hud-on action="pause cancel" global>
          <hud-do command="show" target="pause"></hud-do>
        </hud-on>
      </hud-scene>

      <hud-scene id="pause" aria-label="Paused" modal hidden enter="fade" exit="fade">
        <hud-stack anchor="center" width="260" gap="12" enter="fade slide-up(24) stagger(50)">
          <hud-label look="heading" text-align="center" margin="0 0 8">Paused</hud-label>
          <hud-button look="primary" text="Resume" command="close" initial-focus></hud-button>
          <hud-button text="Options" command="push" commandfor="options"></hud-button>
          <hud-button text="Quit to title">
            <hud-on event="click">
              <hud-do
                command="show"
                target="confirm"
                value='{"question": "Leave this night?", "yes": "Leave"}'
                wait
              ></hud-do>
              <hud-do if="Answer:yes" command="close-scenes"></hud-do>
              <hud-do if="Answer:yes" command="show" target="title" delay="200"></hud-do>
            </hud-on>
          </hud-button>
        </hud-stack>
        <hud-on action="pause cancel"><hud-do command="close"></hud-do></hud-on>
        <hud-on event="hud-show"><hud-do command="pause" target="drift"></hud-do></hud-on>
        <hud-on event="hud-close"><hud-do command="play" target="drift"></hud-do></hud-on>
      </hud-scene>

      <hud-scene
        id="options"
        aria-label="Options"
        modal
        hidden
        enter="fade slide-left(80) 250"
        exit="fade slide-right(80)"
      >
        <hud-store name="Draft" buffer="Settings"></hud-store>
        <hud-stack anchor="center" look="window" width="460" padding="32" gap="12">
          <hud-label look="heading" margin="0 0 8">Options</hud-label>
          <hud-label markup="Music <Draft:music|percent>"></hud-label>
          <hud-slider aria-label="Music" max="1" step="0.1" bind-value="Draft:music" initial-focus>
          </hud-slider>
          <hud-label markup="Effects <Draft:effects|percent>"></hud-label>
          <hud-slider aria-label="Effects" max="1" step="0.1" bind-value="Draft:effects">
          </hud-slider>
          <hud-toggle text="Show hints" bind-checked="Draft:hints" margin="8 0"></hud-toggle>
          <hud-stack direction="row" gap="12" justify-content="end">
            <hud-button text="Back" command="emit" value="leave"></hud-button>
            <hud-button look="primary" text="Apply" bind-disabled="!Draft:$dirty">
              <hud-on event="click">
                <hud-do command="commit" target="Draft"></hud-do>
                <hud-do command="close"></hud-do>
              </hud-on>
            </hud-button>
          </hud-stack>
        </hud-stack>
        <hud-on event="leave" action="cancel">
          <hud-do
            if="Draft:$dirty"
            command="show"
            target="confirm"
            value='{"question": "Discard your changes?", "yes": "Discard"}'
            wait
          ></hud-do>
          <hud-do if="Answer:yes" command="revert" target="Draft"></hud-do>
          <hud-do if="!Draft:$dirty" command="close"></hud-do>
        </hud-on>
      </hud-scene>

      <hud-scene
        id="confirm"
        bind-aria-label="Scene:question"
        modal
        hidden
        enter="scale 250"
        exit="scale 150"
      >
        <hud-stack anchor="center" look="window" padding="28 36" gap="24" align-items="center">
          <hud-label look="heading" bind-text="Scene:question"></hud-label>
          <hud-stack direction="row" gap="12">
            <hud-button bind-text="Scene:yes">
              <hud-on event="click">
                <hud-do command="set" target="Answer:yes" value="true"></hud-do>
                <hud-do command="close"></hud-do>
              </hud-on>
            </hud-button>
            <hud-button look="primary" text="Stay" command="close" initial-focus></hud-button>
          </hud-stack>
        </hud-stack>
        <hud-on event="hud-show">
          <hud-do command="set" target="Answer:yes" value="false"></hud-do>
        </hud-on>
        <hud-on action="cancel"><hud-do command="close"></hud-do></hud-on>
      </hud-scene>
    </hud-stage>
  `,
};
