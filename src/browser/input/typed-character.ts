/** The character that a key types, unless it is part of a shortcut. */
export function typedCharacter(event: KeyboardEvent): string | undefined {
  const { key, ctrlKey, altKey, metaKey } = event;
  // Windows reports AltGr, which makes letters, as Control with Alt.
  const isChord = metaKey || (ctrlKey !== altKey && !event.getModifierState('AltGraph'));
  return /^.$/u.test(key) && !isChord ? key : undefined;
}
