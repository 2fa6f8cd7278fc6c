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
