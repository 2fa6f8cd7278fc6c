// Serves the examples, and rebuilds the classic scripts when their sources change.
import { context } from 'esbuild';
import { classicScriptOptions } from './build/options.mjs';
import { freePort } from './lib/free-port.mjs';
import { ROOT } from './lib/paths.mjs';
import { main } from './lib/run.mjs';
import { serve } from './lib/serve.mjs';

const SHOWCASE = 'examples/showcase/';

// The same port each time keeps the showcase's saved settings, which belong to its origin.
const USUAL_PORT = 8000;

await main(async () => {
  for (const options of classicScriptOptions(ROOT)) {
    const builder = await context(options);
    await builder.rebuild();
    await builder.watch();
  }

  const port = process.env.PORT ? Number(process.env.PORT) : await freePort(USUAL_PORT);
  const { url } = await serve(ROOT, { port, folders: ['dist', 'examples'], home: `/${SHOWCASE}` });
  console.log(`The showcase is at ${url}${SHOWCASE}`);
  console.log('Reload it to see a change. Press Ctrl+C to stop.');
});
