// What add-ons use of the runtime. It is not public: an add-on's classic script finds these on the
// global of the same release, so that there is one copy of each class and each registry.
export { resolveUrl } from '../browser/assets/asset-cache.js';
export { readPixels } from '../browser/canvas/canvas-renderer.js';
export { commandClip, shapedClips } from '../browser/canvas/clips.js';
export { mergeRects } from '../browser/canvas/damage.js';
export { drawCommand } from '../browser/canvas/draw-command.js';
export { Pen } from '../browser/canvas/pen.js';
export { LARGEST_BLUR } from '../browser/canvas/shadows.js';
export { decodeText, loadBytes } from '../browser/load-text.js';
export { skinFontBytes } from '../browser/text/skin-fonts.js';
export { watchFonts } from '../browser/text/web-fonts.js';
export { toText } from '../core/data/formats.js';
export { HudError, inContext, quote } from '../core/errors.js';
export { measureText } from '../core/fonts/measure.js';
export { bandsOf } from '../core/paint/image-layout.js';
export { BLUR_REACH, runInk } from '../core/paint/painter.js';
export { isObject, isPlainObject } from '../core/support/basics.js';
export { suggest } from '../core/support/suggest.js';
export { parseColor } from '../core/values/color.js';
export { parseLenientJson } from '../core/values/json.js';
export { grammarType } from '../core/values/types.js';
export { CORE, hudProperty } from './base/declarations.js';
export { ServingElement } from './base/serving-element.js';
export { register } from './register.js';
export { addRenderer } from './runtime/stage-drawing.js';
export { withStore } from './scope/scope.js';
export { checkStoreName } from './scope/store-names.js';
export { provideDebug } from './stage/debug-hook.js';
