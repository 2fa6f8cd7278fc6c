// Small glTF files of flat squares, whose colours come out exactly.

const base64 = (bytes) => btoa(String.fromCharCode(...bytes));
const SQUARE = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];
const CORNERS = [0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0];
const TIMES = [0, 1];
const PLACES = [0, 0, 0, 4, 0, 0];

function unlit(baseColorFactor) {
  return { pbrMetallicRoughness: { baseColorFactor }, extensions: { KHR_materials_unlit: {} } };
}

/**
 * A red square two wide at the origin, and a blue one at x = 20. `Front` and `Side view` look at them
 * from 5 away, and see 10 from top to bottom. With `moves`, the red one goes 4 right in a second.
 */
export function squares({ moves = false } = {}) {
  const lists = [SQUARE, CORNERS, TIMES, PLACES];
  const bytes = new Uint8Array(new Float32Array(lists.flat()).buffer);
  const accessor = (bufferView, type, count, limits) => ({
    bufferView,
    type,
    count,
    componentType: 5126,
    ...limits,
  });
  const slide = {
    name: 'Slide',
    samplers: [{ input: 2, output: 3 }],
    channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
  };
  return {
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_materials_unlit'],
    scene: 0,
    scenes: [{ nodes: [0, 1, 2, 3] }],
    nodes: [
      { mesh: 0 },
      { mesh: 1, translation: [20, 0, 0] },
      { name: 'Front', camera: 0, translation: [0, 0, 5] },
      { name: 'Side view', camera: 0, translation: [20, 0, 5] },
    ],
    cameras: [{ type: 'perspective', perspective: { yfov: Math.PI / 2, znear: 0.1 } }],
    meshes: [0, 1].map((material) => ({
      primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material }],
    })),
    materials: [unlit([1, 0, 0, 1]), unlit([0, 0, 1, 1])],
    animations: moves ? [slide] : undefined,
    accessors: [
      accessor(0, 'VEC3', 6, { min: [-1, -1, 0], max: [1, 1, 0] }),
      accessor(1, 'VEC2', 6),
      accessor(2, 'SCALAR', 2, { min: [0], max: [1] }),
      accessor(3, 'VEC3', 2),
    ],
    bufferViews: lists.map((list, index) => ({
      buffer: 0,
      byteOffset: lists.slice(0, index).flat().length * 4,
      byteLength: list.length * 4,
    })),
    buffers: [
      { byteLength: bytes.length, uri: `data:application/octet-stream;base64,${base64(bytes)}` },
    ],
  };
}

/** The same file, with a picture in the place of the first square's colour. */
export function textured(gltf, uri) {
  gltf.materials[0].pbrMetallicRoughness = { baseColorTexture: { index: 0 } };
  return { ...gltf, images: [{ uri }], textures: [{ source: 0 }] };
}

export const bytesOf = (uri) =>
  Uint8Array.from(atob(uri.split(',')[1]), (byte) => byte.charCodeAt(0));

/** Adds to the file's buffer, and gives the index of the view. */
function addView(gltf, added) {
  const before = bytesOf(gltf.buffers[0].uri);
  const padding = Array(-added.length & 3).fill(0);
  const all = [...before, ...added, ...padding];
  gltf.buffers = [{ byteLength: all.length, uri: `data:;base64,${base64(all)}` }];
  return (
    gltf.bufferViews.push({ buffer: 0, byteOffset: before.length, byteLength: added.length }) - 1
  );
}

function addAccessor(gltf, numbers, type, count) {
  const bufferView = addView(gltf, new Uint8Array(numbers.buffer));
  const componentType = numbers instanceof Float32Array ? 5126 : 5121;
  return gltf.accessors.push({ bufferView, type, count, componentType }) - 1;
}

/** As `textured`, with the picture inside the buffer, where a `.glb` has it. */
export function embedded(gltf, uri) {
  const bufferView = addView(gltf, bytesOf(uri));
  return { ...textured(gltf), images: [{ bufferView, mimeType: 'image/png' }] };
}

/** The red square alone, on a bone that carries it 40 right in a second. */
export function skinned() {
  const gltf = squares({ moves: true });
  const bone = gltf.nodes.push({ name: 'Bone' }) - 1;
  const weights = Float32Array.from({ length: 24 }, (_, at) => (at % 4 === 0 ? 1 : 0));
  Object.assign(gltf.meshes[0].primitives[0].attributes, {
    JOINTS_0: addAccessor(gltf, new Uint8Array(24), 'VEC4', 6),
    WEIGHTS_0: addAccessor(gltf, weights, 'VEC4', 6),
  });
  const [{ samplers, channels }] = gltf.animations;
  samplers[0].output = addAccessor(gltf, Float32Array.of(0, 0, 0, 40, 0, 0), 'VEC3', 2);
  channels[0].target.node = bone;
  gltf.nodes[0].skin = 0;
  return { ...gltf, skins: [{ joints: [bone] }], scenes: [{ nodes: [0, 2, 3, bone] }] };
}

export function urlOf(gltf) {
  return `data:model/gltf+json;base64,${btoa(JSON.stringify(gltf))}`;
}

/** The file in its binary form, with its buffer inside. */
export function glbUrlOf(gltf) {
  const [{ uri, byteLength }] = gltf.buffers;
  const text = JSON.stringify({ ...gltf, buffers: [{ byteLength }] });
  const json = text.padEnd(Math.ceil(text.length / 4) * 4);
  const word = (value) => String.fromCharCode(...new Uint8Array(Uint32Array.of(value).buffer));
  const chunks = `${word(json.length)}JSON${json}${word(byteLength)}BIN\0${atob(uri.split(',')[1])}`;
  return `data:model/gltf-binary;base64,${btoa(`glTF${word(2)}${word(12 + chunks.length)}${chunks}`)}`;
}
