import type { ImageShader } from '../../core/paint/commands.js';
import { HudError } from '../../elements/addon-kit.js';
import { customShader, PLAIN_SHADER, UNMASKED_SHADER, VERTEX_SHADER } from './glsl.js';
import { UNITS } from './textures.js';

const KEPT_PROGRAMS = 64;

const SAMPLERS = {
  hudPicture: UNITS.picture,
  hudAtlas: UNITS.atlas,
  hudRecords: UNITS.records,
  hudOrder: UNITS.order,
};

export interface Program {
  readonly handle: WebGLProgram;
  readonly uniforms: Record<'canvas' | 'param' | 'size' | 'span', WebGLUniformLocation | null>;
}

/** The linked program, or the compiler's complaint. */
function link(gl: WebGL2RenderingContext, fragment: string): Program | string {
  const handle = gl.createProgram();
  const compile = (type: GLenum, source: string): WebGLShader => {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(handle, shader);
    // It lasts for as long as its program does.
    gl.deleteShader(shader);
    return shader;
  };
  compile(gl.VERTEX_SHADER, VERTEX_SHADER);
  const shader = compile(gl.FRAGMENT_SHADER, fragment);
  gl.linkProgram(handle);
  if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
    // Nothing links on a lost context, and that is not the shader's fault.
    if (gl.isContextLost()) throw new Error('The context is lost.');
    const log = `${gl.getShaderInfoLog(shader) ?? ''}\n${gl.getProgramInfoLog(handle) ?? ''}`;
    gl.deleteProgram(handle);
    return log.trim().split('\n')[0]!;
  }
  const find = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(handle, name);
  gl.useProgram(handle);
  for (const [name, unit] of Object.entries(SAMPLERS)) gl.uniform1i(find(name), unit);
  const uniforms = {
    canvas: find('hudCanvas'),
    param: find('param'),
    size: find('size'),
    span: find('hudSpan'),
  };
  return { handle, uniforms };
}

/** The built-in programs, and those of images with a shader of their own. */
export class Programs {
  /** By source, least recently used first. */
  readonly #custom = new Map<string, Program | string>();

  #masked: Program | undefined;
  #unmasked: Program | undefined;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** A slow GPU pays for the masks' code at every pixel, whether or not it has one. */
  plain(isMasked: boolean): Program {
    return isMasked
      ? (this.#masked ??= this.#linkBuiltIn(PLAIN_SHADER))
      : (this.#unmasked ??= this.#linkBuiltIn(UNMASKED_SHADER));
  }

  /** A shader that does not compile is reported, and the plain program stands in. */
  of({ source, report }: ImageShader): Program {
    const program = this.#custom.get(source) ?? link(this.gl, customShader(source));
    this.#custom.delete(source);
    this.#custom.set(source, program);
    if (this.#custom.size > KEPT_PROGRAMS) this.#dropOldest();
    if (typeof program !== 'string') return program;
    const remedy = 'It must define vec4 shade(vec2 uv), in GLSL ES 3.00.';
    report(new HudError('invalid-shader', `its shader does not compile: "${program}". ${remedy}`));
    return this.plain(true);
  }

  #linkBuiltIn(source: string): Program {
    const program = link(this.gl, source);
    if (typeof program === 'string') throw new Error(`The GPU refused its shader: ${program}.`);
    return program;
  }

  #dropOldest(): void {
    const [source, program] = this.#custom.entries().next().value!;
    this.#custom.delete(source);
    if (typeof program !== 'string') this.gl.deleteProgram(program.handle);
  }
}
