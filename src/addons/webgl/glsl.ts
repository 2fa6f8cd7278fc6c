import { NEAREST, STRETCHED, WRAPS } from './figure.js';
import { RECORD_VECTORS, RECORDS_IN_ROW } from './records.js';

export const ORDER_ROW = 1024;

/**
 * A sample lies on one of this many places in a texel, which is as fine as GPUs filter. Adding its
 * stamp's place in the atlas is then exact, so a picture does not depend on where its stamps lie.
 */
const TEXEL_STEPS = 256;

// There are no vertex attributes. A quad's four vertices read its slot from the draw order, and then
// its record. Instancing would be simpler, but costs twelve times the CPU under software GL.
//
//   A quad: 0 corner, side across; 1 side down, mode, mask; 2 texels; 3 area; 4 spread; 5 colour.
//   A mask: 0 matrix from pixels; 1 middle, outer mask; 2 half size, radius, zoom; 3 area.
//
// Every global starts with `hud`, since a user's shader shares their scope.

const HEAD = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D hudRecords;
vec4 hudRead(int slot, int vector) {
  ivec2 place = ivec2(slot % ${RECORDS_IN_ROW} * ${RECORD_VECTORS} + vector, slot / ${RECORDS_IN_ROW});
  return texelFetch(hudRecords, place, 0);
}
`;

const varyings = (way: 'in' | 'out'): string => `
${way} vec2 hudPixel, hudTexel;
flat ${way} vec4 hudArea, hudSpread, hudColor;
flat ${way} int hudMode, hudMask;
`;

export const VERTEX_SHADER = `${HEAD}${varyings('out')}
uniform highp usampler2D hudOrder;
uniform vec2 hudCanvas;
void main() {
  int place = gl_VertexID >> 2;
  int slot = int(texelFetch(hudOrder, ivec2(place % ${ORDER_ROW}, place / ${ORDER_ROW}), 0).r);
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
  vec4 first = hudRead(slot, 0), second = hudRead(slot, 1), texels = hudRead(slot, 2);
  hudPixel = first.xy + corner.x * first.zw + corner.y * second.xy;
  hudTexel = texels.xy + corner * texels.zw;
  hudMode = int(second.z);
  hudMask = int(second.w);
  hudArea = hudRead(slot, 3);
  hudSpread = hudRead(slot, 4);
  hudColor = hudRead(slot, 5);
  gl_Position = vec4((hudPixel / hudCanvas * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
`;

const SAMPLING = `${varyings('in')}
uniform sampler2D hudPicture, hudAtlas;
out vec4 hudResult;

vec4 hudSample(sampler2D source, vec4 area, vec2 texel) {
  vec2 inside = round(clamp(texel, vec2(0.5), area.zw - 0.5) * ${TEXEL_STEPS}.0) / ${TEXEL_STEPS}.0;
  return textureLod(source, (area.xy + inside) / vec2(textureSize(source, 0)), 0.0);
}

vec4 hudStamp(vec2 texel) {
  if (hudMode == ${STRETCHED}) {
    texel -= clamp(texel - hudSpread.xy, vec2(0), hudSpread.zw);
  } else {
    texel = hudSpread.xy + mix(texel, mod(texel, hudSpread.zw), greaterThan(hudSpread.zw, vec2(0)));
    if ((hudMode & ${WRAPS}) != 0) texel = mod(texel, hudArea.zw);
    if ((hudMode & ${NEAREST}) != 0) texel = floor(texel - 0.002) + 0.5;
  }
  return hudSample(hudPicture, hudArea, texel);
}

float hudCoverage() {
  float coverage = 1.0;
  for (int slot = hudMask; slot >= 0;) {
    vec4 link = hudRead(slot, 1), box = hudRead(slot, 2), area = hudRead(slot, 3);
    vec2 point = mat2(hudRead(slot, 0)) * (hudPixel - link.xy);
    vec2 past = abs(point) - box.xy + box.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - box.z;
    coverage *= clamp(0.5 - outside * box.w, 0.0, 1.0);
    if (area.z > 0.0) coverage *= hudSample(hudAtlas, area, (point / box.xy + 1.0) / 2.0 * area.zw).a;
    slot = int(link.z);
  }
  return coverage;
}
`;

export const UNMASKED_SHADER = `${HEAD}${SAMPLING}
void main() {
  hudResult = hudStamp(hudTexel) * hudColor;
}
`;

export const PLAIN_SHADER = `${HEAD}${SAMPLING}
void main() {
  hudResult = hudStamp(hudTexel) * hudColor * hudCoverage();
}
`;

/** A fragment shader round a user's `vec4 shade(vec2 uv)`, whose colours are not multiplied by alpha. */
export function customShader(source: string): string {
  return `${HEAD}${SAMPLING}
uniform vec4 param;
uniform vec2 size, hudSpan;
vec4 picture(vec2 uv) {
  vec4 color = hudStamp(clamp(uv, 0.0, 1.0) * hudSpan);
  return color.a > 0.0 ? vec4(color.rgb / color.a, color.a) : vec4(0);
}
#line 1
${source}
void main() {
  vec4 color = clamp(shade(hudTexel / hudSpan), 0.0, 1.0);
  hudResult = vec4(color.rgb * color.a, color.a) * hudColor * hudCoverage();
}
`;
}
