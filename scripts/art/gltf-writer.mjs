const FLOAT = 5126;
const WIDTHS = { SCALAR: 1, VEC3: 3, VEC4: 4 };

const append = (list, item) => list.push(item) - 1;

/** Builds a glTF 2.0 document of one flat scene, with its buffer inside. Methods return indices. */
export class GltfWriter {
  #lists = {
    nodes: [],
    meshes: [],
    materials: [],
    cameras: [],
    animations: [],
    accessors: [],
    bufferViews: [],
  };
  #lights = [];
  #bytes = Buffer.alloc(0);

  node(node) {
    return append(this.#lists.nodes, node);
  }

  material(material) {
    return append(this.#lists.materials, material);
  }

  /** Takes a three.js geometry with colours and no index. Without normals, its faces are flat. */
  mesh({ attributes: { position, color } }, material) {
    const attributes = {
      POSITION: this.#accessor(position.array, 'VEC3'),
      COLOR_0: this.#accessor(color.array, 'VEC3'),
    };
    return append(this.#lists.meshes, { primitives: [{ attributes, material }] });
  }

  camera(name, fovDegrees, node) {
    const perspective = { yfov: (fovDegrees * Math.PI) / 180, znear: 0.1, zfar: 200 };
    const camera = append(this.#lists.cameras, { name, type: 'perspective', perspective });
    return this.node({ name, camera, ...node });
  }

  lamp(lamp, node) {
    const light = append(this.#lights, lamp);
    return this.node({ extensions: { KHR_lights_punctual: { light } }, ...node });
  }

  /** Each track is `{node, path, times, values}`. */
  animation(name, tracks) {
    const samplers = tracks.map(({ path, times, values }) => ({
      input: this.#accessor(times, 'SCALAR'),
      output: this.#accessor(values, path === 'rotation' ? 'VEC4' : 'VEC3'),
    }));
    const channels = tracks.map(({ node, path }, sampler) => ({ sampler, target: { node, path } }));
    return append(this.#lists.animations, { name, samplers, channels });
  }

  toJSON() {
    const uri = `data:application/octet-stream;base64,${this.#bytes.toString('base64')}`;
    return {
      asset: { version: '2.0' },
      extensionsUsed: ['KHR_lights_punctual', 'KHR_materials_unlit'],
      extensions: { KHR_lights_punctual: { lights: this.#lights } },
      scene: 0,
      scenes: [{ nodes: [...this.#lists.nodes.keys()] }],
      ...this.#lists,
      buffers: [{ byteLength: this.#bytes.length, uri }],
    };
  }

  #accessor(numbers, type) {
    const floats = Float32Array.from(numbers);
    const width = WIDTHS[type];
    const limit = (pick) =>
      Array.from({ length: width }, (_, axis) =>
        pick(...floats.filter((_, at) => at % width === axis)),
      );
    const view = { buffer: 0, byteOffset: this.#bytes.length, byteLength: floats.byteLength };
    this.#bytes = Buffer.concat([this.#bytes, Buffer.from(floats.buffer)]);
    return append(this.#lists.accessors, {
      bufferView: append(this.#lists.bufferViews, view),
      componentType: FLOAT,
      type,
      count: floats.length / width,
      min: limit(Math.min),
      max: limit(Math.max),
    });
  }
}
