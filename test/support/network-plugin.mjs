import { buffer } from 'node:stream/consumers';

/** Serves a network that a test can mend: a file under `/network/` fails until it has been `PUT`. */
export function networkPlugin() {
  const files = new Map();

  return {
    name: 'hudlit-network',

    serverStart({ app }) {
      app.middleware.unshift(async (context, next) => {
        const { method, path, req } = context;
        if (!path.startsWith('/network/')) return next();
        if (method === 'PUT')
          files.set(path, { type: context.get('Content-Type'), body: await buffer(req) });
        context.set('Cache-Control', 'no-store');
        return Object.assign(context, files.get(path) ?? { status: 503 });
      });
    },
  };
}
