export { ensureBrowser } from './ensure-browser.mjs';
export { findBrowser } from './find-browser.mjs';
export { launchPlaywright } from './launch-playwright.mjs';
export { watchProblems } from './page-problems.mjs';
export { fromRoot, ROOT } from './paths.mjs';
export { scratchFolder } from './scratch.mjs';
export { serve } from './serve.mjs';
