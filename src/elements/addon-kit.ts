// What add-ons use of the runtime. It is not public: an add-on's classic script finds these on the
// global of the same release, so that there is one copy of each class and each registry.
export { resolveUrl } from '../browser/assets/asset-cache.js';
export { decodeText, loadBytes } from '../browser/load-text.js';
export { toText } from '../core/data/formats.js';
export { HudError, inContext, quote } from '../core/errors.js';
export { isObject, isPlainObject } from '../core/support/basics.js';
export { suggest } from '../core/support/suggest.js';
export { parseLenientJson } from '../core/values/json.js';
export { grammarType } from '../core/values/types.js';
export { CORE, hudProperty } from './base/declarations.js';
export { ServingElement } from './base/serving-element.js';
export { register } from './register.js';
export { addRenderer } from './runtime/stage-drawing.js';
export { withStore } from './scope/scope.js';
export { checkStoreName } from './scope/store-names.js';
