/* global document */

/** What tests do to an editor in a Playwright page, by role and with real input. */
export function editorIn(page) {
  const editor = page.locator('hud-editor');
  const role = (kind, name) => page.getByRole(kind, { name, exact: true });
  const user = {
    role,
    source: () => editor.evaluate(({ source }) => source),
    /** Waits for the status line. Letter case counts, or "not saved" would pass for "Saved". */
    told(words) {
      const hasText = new RegExp(words.replaceAll('.', '\\.'));
      return page.locator('hud-editor-status').getByRole('status').filter({ hasText }).waitFor();
    },
    dialog: (name) => page.getByRole('dialog', { name }),

    async ready() {
      await page.waitForFunction(() => document.querySelector('hud-editor')?.hasUpdated);
      await editor.evaluate(({ updateComplete }) => updateComplete);
    },

    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },

    /** Types over some words in the Source tab. */
    async retype(from, to, kind = 'scene') {
      await role('tab', 'Source').click();
      if (kind === 'skin') await role('button', 'Skin').click();
      await role('textbox', `Source of the ${kind}`).evaluate((field, words) => {
        const start = field.value.indexOf(words);
        if (start < 0) throw new Error(`The source has no "${words}".`);
        field.focus();
        field.setSelectionRange(start, start + words.length);
      }, from);
      await page.keyboard.insertText(to);
    },

    /** Opens the first file in the Open list whose name has these words. */
    async open(words) {
      await user.press('Control+o');
      await role('textbox', 'Find a file').waitFor();
      await page.keyboard.type(words);
      await user.press('Enter');
    },

    /** Answers the question of where in the project to save. */
    async saveAt(path, kind = 'scene') {
      await user.dialog(`Save the ${kind} as`).waitFor();
      await user.press('Control+a');
      await page.keyboard.type(path);
      await user.press('Enter');
    },
  };
  return user;
}
