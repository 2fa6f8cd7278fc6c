// Importing this registers every tag. Providers come first, so that consumers find them at once.
export { HudStage } from './elements/stage/define.js';
export { HudStore } from './elements/store/define.js';
export { HudSkin } from './elements/skin/define.js';
export { HudInputMap } from './elements/input-map/define.js';
export { HudScene } from './elements/scene/define.js';
export { HudPanel } from './elements/panel/define.js';
export { HudStack } from './elements/stack/define.js';
export { HudGrid } from './elements/grid/define.js';
export { HudLabel } from './elements/label/define.js';
export { HudImage } from './elements/image/define.js';
export { HudPixels } from './elements/pixels/define.js';
export { HudButton } from './elements/button/define.js';
export { HudToggle } from './elements/toggle/define.js';
export { HudToggleGroup } from './elements/toggle-group/define.js';
export { HudTextInput } from './elements/text-input/define.js';
export { HudProgressBar } from './elements/progress-bar/define.js';
export { HudSlider } from './elements/slider/define.js';
export { HudTab, HudTabs } from './elements/tabs/define.js';
export { HudScrollView } from './elements/scroll-view/define.js';
export { HudMaskArea } from './elements/mask-area/define.js';
export { HudColumn, HudList } from './elements/list/define.js';
export { HudRepeat } from './elements/repeat/define.js';
export { HudOption, HudSelect } from './elements/select/define.js';
export { HudMenu, HudMenuItem } from './elements/menu/define.js';
export { HudKeyBinder } from './elements/key-binder/define.js';
export { HudStick } from './elements/stick/define.js';
export { HudTouchArea } from './elements/touch-area/define.js';
export { HudClip, HudKey, HudTrack } from './elements/clip/define.js';
export { HudDo, HudOn } from './elements/on/define.js';
export { HudInstance } from './elements/instance/define.js';
import './elements/state/define.js';
import { startCheckingTags } from './elements/base/unknown-tags.js';
import { preload } from './elements/preload.js';
import { registeredTags } from './elements/register.js';

preload();
startCheckingTags(registeredTags);

export { readSkinChain } from './browser/assets/skin-chain.js';
export { parseEasing } from './core/animation/easing.js';
export { DataProvider } from './core/data/provider.js';
export { DataStore } from './core/data/store.js';
export { HudError } from './core/errors.js';
export { Part } from './core/parts/part.js';
export { escapeMarkup } from './core/text/markup.js';
export { hudProperty, propertiesOf } from './elements/base/declarations.js';
export { geometryOf } from './elements/base/geometry.js';
export { HudWidget } from './elements/base/hud-widget.js';
export { addPartToAll } from './elements/base/part-provider.js';
export { addPart, getPart, getParts, hasPart, removePart } from './elements/base/parts.js';
export {
  HudActionEvent,
  HudActivateEvent,
  HudErrorEvent,
  HudFinishEvent,
  HudFocusEvent,
  HudPointerEvent,
  HudSceneEvent,
} from './elements/events.js';
export { SpriteSource } from './elements/image/sprite-source.js';
export { HudConflictEvent } from './elements/key-binder/conflict-event.js';
export { HudDragEvent } from './elements/drag/drag-event.js';
export { HudSortEvent } from './elements/list/sort-event.js';
export { parseScene } from './elements/markup-file/parse-scene.js';
export { scopeContext } from './elements/scope/scope.js';

/** @internal */
export * as _addonKit from './elements/addon-kit.js';

export type { Format } from './core/data/formats.js';
export type { Store } from './core/data/store.js';
export type { HudErrorCode } from './core/errors.js';
export type { Point, Rect, Size } from './core/geometry/rect.js';
export type { SavedBindings } from './core/input/binding-data.js';
export type { ActionInput, InputProcessor, PointerInput } from './core/input/processor.js';
export type { Painter } from './core/paint/painter.js';
export type { Sprite } from './core/paint/sprite.js';
export type { EndReason } from './core/parts/part.js';
export type { Look } from './core/skin/look.js';
export type { SkinData } from './core/skin/skin-data.js';
export type { Declaration, HudPropertyOptions } from './core/values/declaration.js';
export type { PropertyType } from './core/values/types.js';
export type { WidgetDock, WidgetGeometry } from './elements/base/geometry.js';
export type { Semantics } from './elements/base/semantics.js';
export type { Tween, TweenOptions } from './elements/motion/tween.js';
export type { DrawPixels } from './elements/pixels/pixel-buffer.js';
export type { GameInput } from './elements/runtime/game-input.js';
export type { Scope } from './elements/scope/scope.js';
export type { SavedState } from './elements/state/format.js';
