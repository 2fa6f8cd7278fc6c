// Vite's types are spelled out here, so that those of the package are whole without Vite installed.

export interface Request {
  url?: string | undefined;
  originalUrl?: string | undefined;
  method?: string | undefined;
  headers: Record<string, string | string[] | undefined>;
}

export interface Response {
  setHeader(name: string, value: string): unknown;
  writeHead(status: number, headers: Record<string, string>): unknown;
  end(body?: string | Uint8Array): unknown;
}

export interface Config {
  readonly root: string;
  readonly publicDir: string;
  readonly base: string;
  readonly build: { readonly outDir: string };
  readonly logger: { info(message: string): void };
}

export interface Server {
  readonly config: Config;
  readonly middlewares: {
    use(handle: (request: Request, response: Response, next: () => void) => void): unknown;
    handle(request: never, response: never, next: () => void): void;
  };
  readonly ws: { send(message: { type: 'custom'; event: string; data: unknown }): void };
  readonly resolvedUrls: { readonly local: readonly string[] } | null;
  printUrls: () => void;
}

export interface Update {
  readonly file: string;
  readonly type: string;
  readonly server: Server;
  readonly read: () => string | Promise<string>;
}

export interface Resolver {
  resolve(id: string): Promise<{ id: string } | null>;
}

/** A path on disk as Vite serves it, within the limits of `server.fs`. */
export function fsPath(file: string): string {
  return `@fs/${file.replace(/^\//, '')}`;
}
