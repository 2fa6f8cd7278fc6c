import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fromRoot } from '../../scripts/lib/paths.mjs';

/** Writes the viewport to `.cache/screenshots/NAME.png` and returns the file's path. */
export async function saveScreenshot(driver, name) {
  if (!/^\w[\w .@-]*$/.test(name)) {
    throw new Error(`"${name}" cannot name a screenshot. Use letters, digits and dashes.`);
  }
  const file = fromRoot('.cache/screenshots', `${name.replace(/\.png$/, '')}.png`);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, await driver.screenshot());
  return file;
}
