import { readFile } from 'node:fs/promises';
import { transformSync } from 'esbuild';
import ts from 'typescript';

/** An esbuild plugin that minifies Lit's `css` templates, which to a minifier are only strings. */
export function minifyCssPlugin() {
  return {
    name: 'minify-css-templates',
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const source = await readFile(path, 'utf8');
        if (!source.includes('css`')) return undefined;
        return { contents: minifyCssTemplates(source), loader: 'ts' };
      });
    },
  };
}

/** Templates with substitutions or escapes, and those that are not whole rules, stay as written. */
export function minifyCssTemplates(source) {
  const file = ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest);
  return cssTemplatesIn(file).reduceRight((text, template) => {
    const start = template.getStart(file) + 1;
    const end = template.end - 1;
    return text.slice(0, start) + minifyCss(text.slice(start, end)) + text.slice(end);
  }, source);
}

function cssTemplatesIn(node, found = []) {
  const isCss = ts.isTaggedTemplateExpression(node) && node.tag.text === 'css';
  if (isCss && ts.isNoSubstitutionTemplateLiteral(node.template)) found.push(node.template);
  ts.forEachChild(node, (child) => void cssTemplatesIn(child, found));
  return found;
}

function minifyCss(css) {
  const { code, warnings } = transformSync(css, { loader: 'css', minify: true, charset: 'utf8' });
  const isSafe = warnings.length === 0 && !`${css}${code}`.includes('\\');
  return isSafe ? code.trim() : css;
}
