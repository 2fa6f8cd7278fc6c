const { prototype } = WebGL2RenderingContext;
const BYTES_IN_TEXEL = new Map([
  [WebGL2RenderingContext.FLOAT, 16],
  [WebGL2RenderingContext.UNSIGNED_INT, 4],
  [WebGL2RenderingContext.UNSIGNED_BYTE, 4],
]);

/** Counts what WebGL is asked to do while `work` runs. `pictures` is bytes of pixels, `data` of the rest. */
export async function countGlWork(work) {
  const counts = { draws: 0, pictures: 0, data: 0, textures: 0, allocations: [] };
  function countUpload(width, height, type, source) {
    if (source === null) counts.allocations.push(width);
    else if (ArrayBuffer.isView(source)) counts.data += width * height * BYTES_IN_TEXEL.get(type);
    else counts.pictures += source.width * source.height * 4;
  }
  const spies = {
    drawElements: () => counts.draws++,
    createTexture: () => counts.textures++,
    deleteTexture: () => counts.textures--,
    texImage2D: (...all) => countUpload(all[3], all[4], all[7], all.at(-1)),
    texSubImage2D: (...all) =>
      countUpload(all[4], all[5], all[7], all[Math.min(8, all.length - 1)]),
  };
  const originals = Object.fromEntries(Object.keys(spies).map((name) => [name, prototype[name]]));
  for (const [name, spy] of Object.entries(spies)) {
    prototype[name] = function (...all) {
      spy(...all);
      return originals[name].apply(this, all);
    };
  }
  try {
    await work();
  } finally {
    Object.assign(prototype, originals);
  }
  return counts;
}
