// Uses the catalogue's own interface, as a visitor would.
import assert from 'node:assert/strict';

/** Throws unless a control, each skin and each locale change the picture, and axe has its panel. */
export async function expectWorkingTools(page, url) {
  const open = async (id) => {
    await page.goto(`${url}index.html?path=/story/${id}`);
    await previewOf(page).locator('#storybook-root hud-stage').waitFor();
  };

  await open('widgets-button--button');
  await page.getByRole('tab', { name: /Controls/ }).click();
  await expectNewPictures(page, 'The control', {
    text: () => page.locator('#control-text').fill('Another caption'),
    disabled: () => page.locator('label[for=control-disabled]').click(),
  });

  await page.getByRole('tab', { name: /Accessibility/ }).click();
  await page.getByRole('tab', { name: /Passes\D*[1-9]/ }).waitFor();
  await page.getByRole('tab', { name: /Violations\D*0/ }).waitFor();

  await open('overview--skins-and-locales');
  const choices = (menu, titles) =>
    Object.fromEntries(titles.map((title) => [title, () => choose(page, menu, title)]));
  await expectNewPictures(page, 'The locale', choices(/^Locale/, ['Deutsch', 'العربية', '日本語']));
  await expectNewPictures(page, 'The skin', choices(/^Skin/, ['Light', 'High contrast', 'Pixel']));

  // This one knows nothing of either switch.
  await open('widgets-toggle--toggle');
  await expectNewPictures(page, 'The skin', choices(/^Skin/, ['Light']));
  await expectNewPictures(page, 'The locale', choices(/^Locale/, ['العربية']));
}

function previewOf(page) {
  return page.frameLocator('#storybook-preview-iframe');
}

async function choose(page, menu, title) {
  await page.getByRole('toolbar').getByRole('button', { name: menu }).click();
  await page.getByRole('option', { name: title }).click();
}

/** Takes each action in turn. Each must lead to a picture that has not been seen, and is not blank. */
async function expectNewPictures(page, subject, actions) {
  const seen = [await newPicture(page, [])];
  for (const [name, act] of Object.entries(actions)) {
    await act();
    const picture = await newPicture(page, seen);
    assert.ok(picture, `${subject} "${name}" did not change the picture.`);
    seen.push(picture);
  }
}

function newPicture(page, seen) {
  return previewOf(page)
    .locator('#storybook-root hud-stage')
    .evaluate(async (stage, known) => {
      for (const end = Date.now() + 30_000; Date.now() < end;) {
        await new Promise(requestAnimationFrame);
        await stage.settled;
        const { data } = await stage.snapshot();
        const picture = stage.canvas.toDataURL();
        if (data.some(Boolean) && !known.includes(picture)) return picture;
      }
      return undefined;
    }, seen);
}

/** Throws if the loaded story offers a tag's controls, but gives its args to no such element. */
export async function expectLiveControls(page) {
  const deafTag = await page.evaluate(async () => {
    const { channel, storyRenders } = window.__STORYBOOK_PREVIEW__;
    const { id, component, parameters } = storyRenders[0].story;
    if (!component || parameters.controls?.disable) return undefined;
    const isUpdated = new Promise((resolve) => channel.once('storyArgsUpdated', resolve));
    channel.emit('updateStoryArgs', { storyId: id, updatedArgs: { 'data-probe': 'on' } });
    await isUpdated;
    return document.querySelector(`${component}[data-probe]`) ? undefined : component;
  });
  if (deafTag)
    throw new Error(`Its controls reach no <${deafTag}>. Pass it the args, or set NO_CONTROLS.`);
}
