/** What each key types, by its `KeyboardEvent.code`. */
export type KeyboardLayout = Pick<ReadonlyMap<string, string>, 'get'>;

interface LayoutNavigator {
  readonly keyboard?: { getLayoutMap(): Promise<KeyboardLayout> } | null;
}

/** The user's layout. Only Chromium tells it, on a secure page whose permissions policy allows. */
export async function readKeyboardLayout(): Promise<KeyboardLayout | undefined> {
  try {
    return await (navigator as LayoutNavigator).keyboard?.getLayoutMap();
  } catch {
    return undefined;
  }
}
