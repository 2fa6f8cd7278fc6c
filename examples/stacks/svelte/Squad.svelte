<script lang="ts">
  import 'hudlit';
  import { onMount } from 'svelte';
  import { FIRST_PILOTS, withRecruit } from '../pilots';

  let isMounted = $state(false);
  onMount(() => (isMounted = true));

  let pilots = $state.raw(FIRST_PILOTS);
  let leader = $state('nobody');
  let volume = $state(80);
</script>

<!-- Svelte cannot know that a hud-button is a button, which keys work. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<hud-stage resolution="800x450" defer-hydration={!isMounted}>
  <hud-scene>
    <hud-stack anchor="center" look="window" width="360" padding="20" gap="12">
      <hud-label look="heading">Leader: {leader}</hud-label>
      <hud-list
        aria-label="Pilots"
        height="150"
        item-key="id"
        items={pilots}
        onhud-activate={({ index }) => (leader = pilots[index].name)}
      >
        <template>
          <hud-label anchor="left" x="12" markup="Pilot <Item:name>"></hud-label>
        </template>
      </hud-list>
      <hud-label>Volume {volume}</hud-label>
      <hud-slider
        aria-label="Volume"
        step="5"
        value={volume}
        oninput={({ currentTarget }) => (volume = currentTarget.value)}
      ></hud-slider>
      <hud-stack direction="row" gap="12">
        <hud-button onclick={() => (pilots = withRecruit(pilots))}>Recruit</hud-button>
        <hud-button onclick={() => (volume = 0)}>Mute</hud-button>
      </hud-stack>
    </hud-stack>
  </hud-scene>
</hud-stage>
