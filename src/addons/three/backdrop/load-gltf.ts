import { Texture } from 'three';
import { type GLTF, GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { HudError, inContext, loadBytes, quote, resolveUrl } from '../../../elements/addon-kit.js';

interface Resource {
  readonly uri?: string;
  readonly bufferView?: number;
}

/** The parts of a glTF document that are read here. */
export interface GltfJson {
  readonly buffers?: readonly Resource[];
  readonly images?: readonly Resource[];
  readonly nodes?: readonly { readonly name?: string; readonly camera?: number }[];
  readonly cameras?: readonly { readonly name?: string }[];
  readonly extensionsUsed?: readonly string[];
}

export interface GltfRequest {
  readonly url: string;
  readonly signal: AbortSignal;
  /** Hears of a texture that failed. The scene is drawn without it. */
  readonly report: (error: HudError) => void;
}

/** Each needs a decoder of its own, served beside the page. */
const COMPRESSIONS = /draco|meshopt|basisu/;

function unreadable(problem: string, cause?: unknown): HudError {
  const message = `${problem}. Export it again as glTF 2.0 (.gltf or .glb), without compression.`;
  return new HudError('invalid-model', message, { cause });
}

/** Under `default-src 'self'`, a page may not fetch a `data:` URL. */
async function readBytes(url: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const header = /^data:[^,]*;base64,/.exec(url)?.[0];
  if (!header) return (await loadBytes(url, signal)).buffer;
  return Uint8Array.from(atob(url.slice(header.length)), (byte) => byte.charCodeAt(0)).buffer;
}

/** Has a parser get its buffers and pictures within Hudlit's limits, and with its errors. */
function takeOverLoading(parser: GLTFParser, { url, signal, report }: GltfRequest): void {
  const { buffers, images } = parser.json as GltfJson;
  const read = (uri: string): Promise<ArrayBuffer> =>
    readBytes(resolveUrl(uri, url), signal).catch((thrown: unknown) => {
      throw thrown instanceof HudError ? inContext(`its part ${quote(uri)}`, thrown) : thrown;
    });

  const loadOwnBuffer = parser.loadBuffer.bind(parser);
  parser.loadBuffer = (index) => {
    const uri = buffers?.[index]?.uri;
    return uri === undefined ? loadOwnBuffer(index) : read(uri);
  };

  const decode = async (index: number): Promise<Texture> => {
    const { uri, bufferView = -1 } = images?.[index] ?? {};
    try {
      const bytes: unknown = await (uri
        ? read(uri)
        : parser.getDependency('bufferView', bufferView));
      const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
      return new Texture(await createImageBitmap(new Blob([bytes as ArrayBuffer]), options));
    } catch (thrown) {
      const problem = `its image ${index} cannot be decoded`;
      report(thrown instanceof HudError ? thrown : unreadable(problem, thrown));
      throw thrown;
    }
  };
  const decoded = new Map<number, Promise<Texture>>();
  parser.loadImageSource = async (index) => {
    if (!decoded.has(index)) decoded.set(index, decode(index));
    // Each use has a sampler of its own. Cloning also marks it for upload.
    return (await decoded.get(index)!).clone();
  };
}

/** Loads a `.gltf` or a `.glb`. It rejects only with a `HudError`. */
export async function loadGltf(request: GltfRequest): Promise<GLTF> {
  const loader = new GLTFLoader().register((parser) => {
    const packing = (parser.json as GltfJson).extensionsUsed?.find((name) =>
      COMPRESSIONS.test(name),
    );
    if (packing) throw unreadable(`it is compressed with ${packing}`);
    takeOverLoading(parser, request);
    return { name: 'hudlit' };
  });
  try {
    const gltf = await loader.parseAsync(await readBytes(request.url, request.signal), '');
    if (gltf.scenes.length === 0) throw unreadable('it holds no scene');
    return gltf;
  } catch (thrown) {
    if (thrown instanceof HudError) throw thrown;
    const detail = thrown instanceof Error ? thrown.message : String(thrown);
    throw unreadable(
      `it cannot be read as glTF: ${quote(detail.replace(/^THREE\.\w+: /, ''))}`,
      thrown,
    );
  }
}
