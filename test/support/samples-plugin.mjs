import { listFiles } from '../../scripts/lib/files.mjs';
import { resolveInside, sendFile } from '../../scripts/lib/static-files.mjs';

const MOUNT = '/samples/';

/**
 * Serves `folder` at `/samples/`, read-only and byte for byte. The command `list-samples` takes a
 * folder inside it and gives the paths of the files below that folder, relative to it.
 */
export function samplesPlugin(folder) {
  return {
    name: 'hudlit-samples',

    serverStart({ app }) {
      // Ahead of the runner's own middleware, which would rewrite scripts and pages.
      app.middleware.unshift(async (context, next) => {
        if (!context.path.startsWith(MOUNT)) return next();
        context.respond = false;
        const file = await resolveInside(folder, context.path.slice(MOUNT.length));
        return sendFile(context.req, context.res, file);
      });
    },

    async executeCommand({ command, payload = '' }) {
      if (command !== 'list-samples') return undefined;
      const listed = await resolveInside(folder, payload);
      if (!listed) throw new Error(`There is no folder "${payload}" among the samples.`);
      return listFiles(listed);
    },
  };
}
