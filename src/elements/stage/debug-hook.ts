import { documentLoading } from '../../browser/dom.js';
import { HudError } from '../../core/errors.js';
import { cornerRadius } from '../../core/paint/corners.js';
import { suggest } from '../../core/support/suggest.js';
import { isReachable } from '../../core/tree/ancestry.js';
import { booleanType, type PropertyType, stringType } from '../../core/values/types.js';
import { CORE } from '../base/declarations.js';
import type { HudElement } from '../base/hud-element.js';
import { trackLoad } from '../base/loads.js';
import type { StageRuntime } from '../runtime/stage-runtime.js';
import { connectedStages } from '../scope/stage-services.js';

/** A stage, as its debug overlay reads it. */
export interface DebuggedStage extends HudElement {
  readonly services: { runtime: StageRuntime; report: (error: HudError) => void };
}

/**
 * The overlay imports only types, and is handed the rest. For each module that it shared, a bundler
 * would split the runtime into more chunks, and every page would grow.
 */
const TOOLS = { cornerRadius, HudError, isReachable, suggest };
export type DebugTools = typeof TOOLS;

/** Brings a stage's overlay into line with its `debug`. */
type FollowDebug = (stage: DebuggedStage, tools: DebugTools) => void;

let follow: FollowDebug | undefined;

/** A flag, or the names of layers. */
export const debugType: PropertyType<string | boolean> = {
  takesBlank: true,
  parse(input) {
    const text = stringType.parse(input).trim().toLowerCase();
    return /^(true|false|)$/.test(text) ? booleanType.parse(text) : text;
  },
};

/** How the overlay's code offers itself. */
export function provideDebug(provided: FollowDebug): void {
  follow = provided;
  for (const { element } of connectedStages) provided(element as unknown as DebuggedStage, TOOLS);
}

async function load(stage: DebuggedStage): Promise<void> {
  // eslint-disable-next-line import-x/no-restricted-paths -- It must be no part of the runtime.
  const code = await import('../../addons/debug/overlay.js').catch(() => undefined);
  // In hudlit.min.js the import is empty, and the add-on's own script may be further down the page.
  follow ??= code?.followDebug;
  if (!follow) await documentLoading();
  if (follow) follow(stage, TOOLS);
  else if (stage.current('debug')) {
    const remedy = 'Load hudlit-debug.min.js after hudlit.min.js, or serve all of your bundle.';
    stage[CORE].report(new HudError('load-failed', `debug: its overlay is not loaded. ${remedy}`));
  }
}

export function followDebug(stage: DebuggedStage): void {
  if (follow) follow(stage, TOOLS);
  else if (stage.current('debug')) trackLoad(stage, load(stage));
}
