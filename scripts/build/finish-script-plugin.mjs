import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { minifySync } from 'vite';

/** An esbuild plugin that rewrites a classic script once it is built: smaller, and in ASCII. */
export function finishScriptPlugin() {
  return {
    name: 'finish-script',
    setup(build) {
      const { absWorkingDir, outfile, target } = build.initialOptions;
      const file = path.join(absWorkingDir, outfile);
      build.onEnd(async ({ errors }) => {
        if (errors.length > 0) return;
        const code = await readFile(file, 'utf8');
        await writeFile(file, toAscii(minifyAgain(outfile, code, target)));
      });
    },
  };
}

/** What Vite's minifier makes of esbuild's output is about 3% smaller once gzipped. */
function minifyAgain(name, source, target) {
  const options = { compress: { target }, codegen: { legalComments: 'inline' } };
  const { code, errors } = minifySync(name, source, options);
  if (errors.length > 0) throw new Error(`${name}: ${errors[0].message}`);
  return code;
}

/**
 * A browser reads a classic script in its page's encoding, and minifiers leave the characters of
 * regular expressions unescaped. Existing escapes are matched whole, so that their backslashes are
 * not taken for new ones.
 */
function toAscii(code) {
  return code.replace(/\\[ -~]|\\?([\u0080-\uffff])/g, (match, unit) =>
    unit ? `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}` : match,
  );
}
