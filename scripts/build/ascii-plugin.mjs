import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

/**
 * An esbuild plugin that makes a classic script plain ASCII. A browser reads such a script in its
 * page's encoding, and esbuild leaves the characters of regular expressions unescaped.
 */
export function asciiPlugin() {
  return {
    name: 'ascii',
    setup(build) {
      const { absWorkingDir, outfile } = build.initialOptions;
      const file = path.join(absWorkingDir, outfile);
      build.onEnd(async ({ errors }) => {
        if (errors.length === 0) await writeFile(file, toAscii(await readFile(file, 'utf8')));
      });
    },
  };
}

/** Existing escapes are matched whole, so that their backslashes are not taken for new ones. */
function toAscii(code) {
  return code.replace(/\\[ -~]|\\?([\u0080-\uffff])/g, (match, unit) =>
    unit ? `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}` : match,
  );
}
