import 'hudlit';
import { useState, useSyncExternalStore } from 'react';
import { FIRST_PILOTS, withRecruit } from '../pilots';

const never = () => () => {};

/** False on the server and while hydrating, and else true from the first render. */
function useIsHydrated() {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

export function Squad() {
  const isHydrated = useIsHydrated();
  const [pilots, setPilots] = useState(FIRST_PILOTS);
  const [leader, setLeader] = useState('nobody');
  const [volume, setVolume] = useState(80);

  return (
    <hud-stage resolution="800x450" defer-hydration={!isHydrated}>
      <hud-scene>
        <hud-stack anchor="center" look="window" width={360} padding={20} gap={12}>
          <hud-label look="heading">Leader: {leader}</hud-label>
          {/* React gives an element that it hydrates neither objects nor custom listeners. */}
          {isHydrated && (
            <hud-list
              aria-label="Pilots"
              height={150}
              item-key="id"
              items={pilots}
              onhud-activate={({ index }) => setLeader(pilots[index].name)}
            >
              <template>
                <hud-label anchor="left" x={12} markup="Pilot <Item:name>" />
              </template>
            </hud-list>
          )}
          <hud-label>Volume {volume}</hud-label>
          <hud-slider
            aria-label="Volume"
            step={5}
            value={volume}
            onInput={({ currentTarget }) => setVolume(currentTarget.value)}
          />
          <hud-stack direction="row" gap={12}>
            <hud-button onClick={() => setPilots(withRecruit)}>Recruit</hud-button>
            <hud-button onClick={() => setVolume(0)}>Mute</hud-button>
          </hud-stack>
        </hud-stack>
      </hud-scene>
    </hud-stage>
  );
}
