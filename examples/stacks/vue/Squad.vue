<script setup lang="ts">
import 'hudlit';
import { onMounted, ref } from 'vue';
import { FIRST_PILOTS, withRecruit } from '../pilots';

const isMounted = ref(false);
onMounted(() => (isMounted.value = true));

const pilots = ref(FIRST_PILOTS);
const leader = ref('nobody');
const volume = ref(80);
</script>

<template>
  <hud-stage resolution="800x450" :defer-hydration="!isMounted">
    <hud-scene>
      <hud-stack anchor="center" look="window" width="360" padding="20" gap="12">
        <hud-label look="heading">Leader: {{ leader }}</hud-label>
        <hud-list
          aria-label="Pilots"
          height="150"
          item-key="id"
          :items="pilots"
          @hud-activate="leader = pilots[$event.index].name"
        >
          <div slot="template">
            <hud-label anchor="left" x="12" markup="Pilot <Item:name>" />
          </div>
        </hud-list>
        <hud-label>Volume {{ volume }}</hud-label>
        <hud-slider
          aria-label="Volume"
          step="5"
          :value="volume"
          @input="volume = $event.currentTarget.value"
        />
        <hud-stack direction="row" gap="12">
          <hud-button @click="pilots = withRecruit(pilots)">Recruit</hud-button>
          <hud-button @click="volume = 0">Mute</hud-button>
        </hud-stack>
      </hud-stack>
    </hud-scene>
  </hud-stage>
</template>
