import { forgetMeasurements, hearMeasurements, wasMeasured } from './web-platform.js';

const watchers = new Set<() => void>();
/** For each face seen loading: resolves once it has loaded or failed, and the watchers know. */
const arrivals = new WeakMap<FontFace, Promise<void>>();
let stopListening: (() => void) | undefined;

/**
 * Calls `onArrived` whenever text may measure differently because of a web font. The measurement
 * caches are already empty by then. Returns the function that stops it.
 */
export function watchFonts(onArrived: () => void): () => void {
  const watcher = (): void => onArrived();
  watchers.add(watcher);
  stopListening ??= listen();
  return () => {
    watchers.delete(watcher);
    if (watchers.size > 0) return;
    stopListening?.();
    stopListening = undefined;
  };
}

/** Pending while a font that text was measured in is loading. It never rejects. */
export function fontsLoading(): Promise<unknown> | undefined {
  const { fonts } = document;
  if (fonts.status !== 'loading') return undefined;
  const loading = [...fonts].filter(
    (face) => face.status === 'loading' && wasMeasured(face.family),
  );
  return loading.length > 0 ? Promise.all(loading.map(arrivalOf)) : undefined;
}

function arrivalOf(face: FontFace): Promise<void> {
  // After a failure the next family in the list takes over, which may start another load.
  const arrival = arrivals.get(face) ?? face.loaded.then(announce, announce);
  arrivals.set(face, arrival);
  return arrival;
}

function announce(): void {
  forgetMeasurements();
  for (const watcher of [...watchers]) watcher();
}

function listen(): () => void {
  const { fonts } = document;
  const listening = new AbortController();
  const { signal } = listening;
  // Fonts may have come and gone while nobody listened.
  forgetMeasurements();

  // `loadingdone` waits for every font of the page, so the faces in use are followed one by one.
  fonts.addEventListener('loading', () => void fontsLoading(), { signal });
  const onLoadingDone = ({ fontfaces }: FontFaceSetLoadEvent): void => {
    if (fontfaces.some((face) => wasMeasured(face.family) && !arrivals.has(face))) announce();
  };
  fonts.addEventListener('loadingdone', onLoadingDone, { signal });

  // WebKit fires neither event, so the faces are also looked at after text has been measured.
  let isLookDue = false;
  hearMeasurements(() => {
    if (isLookDue) return;
    isLookDue = true;
    queueMicrotask(() => {
      isLookDue = false;
      void fontsLoading();
    });
  });

  // The faces of a late style sheet load only when text is measured in them again.
  let faceCount = fonts.size;
  const onLoad = ({ target }: Event): void => {
    const isSheet = target instanceof HTMLLinkElement || target instanceof HTMLStyleElement;
    if (!isSheet || fonts.size === faceCount) return;
    faceCount = fonts.size;
    announce();
  };
  document.addEventListener('load', onLoad, { signal, capture: true });

  const stopObserving = observeAdditions(fonts, signal);
  return () => {
    listening.abort();
    hearMeasurements(undefined);
    stopObserving();
  };
}

/** No event tells of a face that is added when it has already loaded, so `add` is wrapped. */
function observeAdditions(fonts: FontFaceSet, signal: AbortSignal): () => void {
  const original = Object.getOwnPropertyDescriptor(fonts, 'add');
  const add = fonts.add.bind(fonts);
  const addAndAnnounce = (face: FontFace): FontFaceSet => {
    const result = add(face);
    if (!signal.aborted && wasMeasured(face.family)) announce();
    return result;
  };
  fonts.add = addAndAnnounce;
  return () => {
    // Another script may have wrapped it since.
    if (fonts.add !== addAndAnnounce) return;
    if (original) Object.defineProperty(fonts, 'add', original);
    else Reflect.deleteProperty(fonts, 'add');
  };
}
