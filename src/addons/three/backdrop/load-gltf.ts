import { Texture } from 'three';
import { type GLTF, GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { loadFile } from '../../../browser/load-text.js';
import { HudError, inContext, quote, resolveUrl } from '../../../elements/addon-kit.js';

interface Resource {
  readonly uri?: string;
  readonly bufferView?: number;
  readonly byteLength?: number;
}

/** The parts of a glTF document that are read here. */
export interface GltfJson {
  readonly buffers?: readonly Resource[];
  readonly images?: readonly Resource[];
  readonly nodes?: readonly { readonly name?: string; readonly camera?: number }[];
  readonly cameras?: readonly { readonly name?: string }[];
  readonly extensionsUsed?: readonly string[];
  readonly extensionsRequired?: readonly string[];
  scene?: number;
  scenes?: readonly unknown[];
}

export interface GltfRequest {
  readonly url: string;
  readonly signal: AbortSignal;
  /** Hears of a texture that failed, or an extension that is unknown. The scene is drawn without it. */
  readonly report: (error: HudError) => void;
}

/** Each needs a decoder of its own, served beside the page. */
const COMPRESSIONS = /draco|meshopt|basisu/;

function unreadable(problem: string, cause?: unknown): HudError {
  const message = `${problem}. Export it again as glTF 2.0 (.gltf or .glb), without compression.`;
  return new HudError('invalid-model', message, { cause });
}

function badPart(uri: string, problem: string, cause?: unknown): HudError {
  const remedy = 'Check that the server has that file, and sends no page in its place.';
  return new HudError('invalid-model', `its part ${quote(uri)} ${problem}. ${remedy}`, { cause });
}

/** Under `default-src 'self'`, a page may not fetch a `data:` URL. */
async function readFile(url: string, signal: AbortSignal): ReturnType<typeof loadFile> {
  const header = /^data:[^,]*;base64,/.exec(url)?.[0];
  if (!header) return loadFile(url, signal);
  return {
    url,
    bytes: Uint8Array.from(atob(url.slice(header.length)), (byte) => byte.charCodeAt(0)),
  };
}

/** Other scenes would be loaded and never shown, and three.js forgets the nodes of all but one. */
function keepDefaultScene(json: GltfJson): void {
  const scene = json.scenes?.[json.scene ?? 0];
  if (!scene) throw unreadable('it holds no scene');
  json.scenes = [scene];
  json.scene = 0;
}

/** three.js only warns in the console, and draws what it can. */
function reportUnknownExtensions(parser: GLTFParser, { report }: GltfRequest): void {
  for (const name of (parser.json as GltfJson).extensionsRequired ?? []) {
    if (name in parser.plugins || name in parser.extensions) continue;
    const problem = `it needs the extension ${quote(name)}, which three.js lacks`;
    report(new HudError('invalid-model', `${problem}. Export it again without that.`));
  }
}

/** Has a parser get its buffers and pictures within Hudlit's limits, and with its errors. */
function takeOverLoading(parser: GLTFParser, { url, signal, report }: GltfRequest): void {
  const { buffers, images } = parser.json as GltfJson;
  const read = (uri: string): Promise<ArrayBuffer> =>
    readFile(resolveUrl(uri, url), signal).then(
      ({ bytes }) => bytes.buffer,
      (thrown: unknown) => {
        throw thrown instanceof HudError ? inContext(`its part ${quote(uri)}`, thrown) : thrown;
      },
    );

  const loadOwnBuffer = parser.loadBuffer.bind(parser);
  parser.loadBuffer = async (index) => {
    const { uri, byteLength = 0 } = buffers?.[index] ?? {};
    if (uri === undefined) return loadOwnBuffer(index);
    const buffer = await read(uri);
    if (buffer.byteLength >= byteLength) return buffer;
    throw badPart(uri, `has ${buffer.byteLength} bytes, and should have ${byteLength}`);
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
      if (thrown instanceof HudError) report(thrown);
      else if (uri && !uri.startsWith('data:')) report(badPart(uri, 'cannot be decoded', thrown));
      else report(unreadable(`its image ${index} cannot be decoded`, thrown));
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

function loaderFor(request: GltfRequest): GLTFLoader {
  return new GLTFLoader().register((parser) => {
    const json = parser.json as GltfJson;
    const packing = json.extensionsUsed?.find((name) => COMPRESSIONS.test(name));
    if (packing) throw unreadable(`it is compressed with ${packing}`);
    keepDefaultScene(json);
    takeOverLoading(parser, request);
    return { name: 'hudlit' };
  });
}

/** Loads a `.gltf` or a `.glb`. It rejects only with a `HudError`. */
export async function loadGltf(request: GltfRequest): Promise<GLTF> {
  try {
    // Its parts lie beside where a redirect led.
    const { bytes, url } = await readFile(request.url, request.signal);
    const gltf = await loaderFor({ ...request, url }).parseAsync(bytes.buffer, '');
    reportUnknownExtensions(gltf.parser, request);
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
