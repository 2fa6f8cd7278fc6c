/** Waits for the page's stages to settle. Throws if there is none, or if one has drawn nothing. */
export async function expectDrawnStages(page) {
  await page.locator('hud-stage:defined').first().waitFor();
  for (const stage of await page.locator('hud-stage').all()) {
    const hasDrawn = await stage.evaluate(async (element) => {
      // The editor has a stage on a tab that is behind another.
      if (element.getRootNode() !== document && !element.checkVisibility()) return true;
      await element.settled;
      const { data } = await element.snapshot();
      return data.some((channel) => channel > 0);
    });
    if (!hasDrawn) throw new Error('A stage drew nothing.');
  }
}
