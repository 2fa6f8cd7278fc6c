import { html } from 'lit';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Data and behaviour/On', component: 'hud-on' };

/** The steps run in order, and one with `if` is skipped unless that holds. */
export const AnEvent = {
  args: { event: 'click' },
  render: (args) =>
    onStage(html`
      <hud-store name="Chest" data='{"open": false, "note": "The chest is shut."}'></hud-store>
      <hud-stack anchor="center" gap="16" align-items="center">
        <hud-label bind-text="Chest:note"></hud-label>
        <hud-button text="Search it">
          <hud-on ${attributes(args)}>
            <hud-do
              if="Chest:open"
              command="set"
              target="Chest:note"
              value="It is empty now."
            ></hud-do>
            <hud-do
              if="!Chest:open"
              command="set"
              target="Chest:note"
              value="You found a key!"
            ></hud-do>
            <hud-do command="set" target="Chest:open" value="true"></hud-do>
          </hud-on>
        </hud-button>
      </hud-stack>
    `),
};

const togglesTheMap = (hint) => (args) =>
  onStage(html`
    <hud-button anchor="left" x="40" markup=${hint}></hud-button>
    <hud-panel id="map" anchor="right" x="-40" width="220" height="140" look="window">
      <hud-label anchor="center" look="heading">Map</hud-label>
    </hud-panel>
    <hud-on ${attributes(args)}><hud-do command="toggle" target="map"></hud-do></hud-on>
  `);

/** An action comes from whichever device the player uses. */
export const AnAction = {
  args: { action: 'cancel' },
  render: togglesTheMap('Click here, then press <Prompt:cancel>'),
};

export const AKey = { args: { keys: 'KeyM' }, render: togglesTheMap('Click here, then press M') };

/** Press it again in mid-count: the count starts again, unless `retrigger` is `ignore`. */
export const Delays = {
  args: { event: 'click', retrigger: 'restart' },
  render: (args) =>
    onStage(html`
      <hud-store name="Race" data='{"call": "Ready?"}'></hud-store>
      <hud-stack anchor="center" gap="16" align-items="center">
        <hud-label look="title" bind-text="Race:call"></hud-label>
        <hud-button text="Start">
          <hud-on ${attributes(args)}>
            <hud-do command="set" target="Race:call" value="3"></hud-do>
            <hud-do command="set" target="Race:call" value="2" delay="700"></hud-do>
            <hud-do command="set" target="Race:call" value="1" delay="700"></hud-do>
            <hud-do command="set" target="Race:call" value="Go!" delay="700"></hud-do>
          </hud-on>
        </hud-button>
      </hud-stack>
    `),
};
