import { createRequire } from 'node:module';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** Throws if axe-core finds anything in the part of a page that `selector` names. */
export async function expectAccessible(page, selector) {
  await page.addScriptTag({ path: AXE });
  const { violations, passes } = await page.evaluate((part) => window.axe.run(part), selector);
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `axe ${id}: ${html.slice(0, 160)}`),
  );
  if (findings.length > 0) throw new Error(findings.join('\n  '));
  if (passes.length === 0) throw new Error('axe-core had nothing to check.');
}
