/** The texture units. Each texture is bound where it is used, whether to fill it or to read it. */
export const UNITS = { picture: 0, atlas: 1, records: 2, order: 3 } as const;

export function bindTexture(gl: WebGL2RenderingContext, unit: number, texture: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  // A canvas holds colours multiplied by alpha, and so do pictures here. Numbers must not be touched.
  const isPicture = unit === UNITS.picture || unit === UNITS.atlas;
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, isPicture);
}

/** An empty texture without mipmaps, bound to a unit. */
export function createTexture(
  gl: WebGL2RenderingContext,
  unit: number,
  filter: GLenum,
): WebGLTexture {
  const texture = gl.createTexture();
  bindTexture(gl, unit, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}
