/**
 * A list that fills with what goes wrong in a Playwright page: console errors, uncaught errors and
 * `hud-error` events, cancelled or not. Call it before the page navigates.
 */
export async function watchProblems(page) {
  const problems = [];
  page.on('pageerror', (error) => problems.push(`Uncaught: ${error.message}`));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(`Console: ${message.text()}`);
  });
  await page.exposeFunction('reportHudError', (message) => problems.push(`hud-error: ${message}`));
  await page.addInitScript(() => {
    const report = ({ error }) => globalThis.reportHudError(error.message);
    globalThis.addEventListener('hud-error', report, { capture: true });
  });
  return problems;
}
