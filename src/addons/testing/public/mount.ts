import type { Host } from './host.js';
import { findStage, insertStage } from './page/stages.js';
import { playwrightHost, type PlaywrightPage } from './playwright-host.js';
import { runnerHost } from './runner-host.js';
import { StageTester } from './stage-tester.js';

export interface AttachOptions {
  /** Playwright's page. Leave it out in a test that runs in the page, under web-test-runner. */
  page?: PlaywrightPage;
}

export interface MountOptions extends AttachOptions {
  /** The stage's size in CSS pixels: 800 by 600 by default. */
  width?: number;
  height?: number;
}

function hostOf(page: PlaywrightPage | undefined): Host {
  if (page) return playwrightHost(page);
  if (typeof document !== 'undefined') return runnerHost;
  throw new TypeError("Outside a browser, hudlit/testing needs Playwright's page: pass { page }.");
}

/**
 * Puts markup that holds a `<hud-stage>` at the top left of the page, with its clock stopped. The
 * page must have loaded Hudlit.
 */
export async function mount(markup: string, options: MountOptions = {}): Promise<StageTester> {
  const { page, width = 800, height = 600 } = options;
  const host = hostOf(page);
  return StageTester.open(host, await host.hold(insertStage, { markup, width, height }));
}

/** Takes a stage that is in the page already, by a CSS selector, and stops its clock. */
export async function attach(selector: string, { page }: AttachOptions = {}): Promise<StageTester> {
  const host = hostOf(page);
  return StageTester.open(host, await host.hold(findStage, selector));
}
