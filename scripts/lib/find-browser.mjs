import { createRequire } from 'node:module';
import path from 'node:path';
import { isFile } from './files.mjs';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google\\Chrome\\Application\\chrome.exe',
  'Chromium\\Application\\chrome.exe',
  'Microsoft\\Edge\\Application\\msedge.exe',
];

/**
 * The path of a Chromium-family browser, or `undefined`. Looks at `CHROME_PATH`, `PATH`, the
 * platform's usual places, then Playwright's downloads. The options are for tests.
 */
export function findBrowser({
  env = process.env,
  platform = process.platform,
  exists = isFile,
  downloaded = playwrightBrowserPath,
} = {}) {
  if (env.CHROME_PATH) {
    if (exists(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, which is not a file. Correct or unset it.`);
  }
  const installed = [...placesOnPath(env, platform), ...usualPlaces(env, platform)];
  return installed.find(exists) ?? [downloaded()].find(exists);
}

function placesOnPath(env, platform) {
  const { delimiter, join } = platform === 'win32' ? path.win32 : path.posix;
  const extension = platform === 'win32' ? '.exe' : '';
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command + extension)));
}

function usualPlaces(env, platform) {
  if (platform === 'darwin') {
    const folders = ['/Applications', `${env.HOME}/Applications`];
    return MAC_APPS.flatMap((app) =>
      folders.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`),
    );
  }
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
    return WINDOWS_PROGRAMS.flatMap((program) =>
      folders.map((folder) => path.win32.join(folder, program)),
    );
  }
  return [];
}

function playwrightBrowserPath() {
  // Loaded late: it is slow to load, and most machines have a browser of their own.
  return createRequire(import.meta.url)('playwright-core').chromium.executablePath();
}
