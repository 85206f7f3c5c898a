// Opens WebGL, and brings it back after the browser has taken it away, as phones often do.
//
// The game knows each of WebGL's objects only by a number, which is its place in a table of miniquad's
// gl.js. So new objects are put in the same places, and the state that miniquad believes it has set is
// set again. Buffers are filled anew on every frame. Textures come back empty: the game is told, and
// paints new ones.
/* global GL, canvas, document, getArray, gl, importObject, notices, window */
"use strict";

window.graphics = (() => {
  const { env } = importObject;
  const usual = { ...env };
  const EXTENSIONS = {
    OES_vertex_array_object: ["OES", "createVertexArray", "bindVertexArray"],
    ANGLE_instanced_arrays: ["ANGLE", "vertexAttribDivisor", "drawElementsInstanced"],
  };
  /** How to make each living object again, by its number. */
  const makers = new Map();
  /** How to set each piece of state again, in the order in which they were last set. */
  const settings = new Map();
  /** The number of the buffer that is bound to each target. */
  const bound = {};
  let [isLost, hasComeBack] = [false, false];

  function extend() {
    for (const [name, [suffix, ...calls]] of Object.entries(EXTENSIONS)) {
      const extension = gl.getExtension(name);
      for (const call of calls) gl[call] = (...values) => extension?.[call + suffix](...values);
    }
  }

  /** Has `note` called with the same values after each of the game's calls of `name`. */
  function follow(name, note) {
    env[name] = (...values) => {
      usual[name](...values);
      note(...values);
    };
  }

  function remember(key, set) {
    settings.delete(key);
    settings.set(key, set);
  }

  // In place of miniquad's, which insists on extensions that the game has no use for.
  env.init_webgl = () => {
    window.gl = canvas.getContext("webgl");
    extend();
  };

  for (const [kind, table, create] of [
    ["Textures", GL.textures, "createTexture"],
    ["Buffers", GL.buffers, "createBuffer"],
    ["Framebuffers", GL.framebuffers, "createFramebuffer"],
    ["VertexArrays", GL.vaos, "createVertexArray"],
  ]) {
    // In place of miniquad's, which throws if the graphics go in the middle of a frame.
    env[`glGen${kind}`] = (count, address) => {
      for (let index = 0; index < count; index++) {
        const name = (getArray(address, Int32Array, count)[index] = GL.getNewId(table));
        const make = () => {
          table[name] = gl[create]();
          if (table[name]) table[name].name = name;
        };
        makers.set(name, [make, ...(table === GL.textures ? [() => blank(name)] : [])]);
        make();
      }
    };
    follow(`glDelete${kind}`, (count, address) => getArray(address, Int32Array, count).forEach((name) => makers.delete(name)));
  }

  /** One white pixel, which is what macroquad draws plain shapes with. */
  function blank(texture) {
    usual.glBindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4).fill(255));
  }

  follow("glBindBuffer", (target, buffer) => (bound[target] = buffer));
  follow("glBufferData", (target, size, _, usage) => {
    const buffer = bound[target];
    makers.get(buffer)[1] = () => {
      usual.glBindBuffer(target, buffer);
      gl.bufferData(target, size, usage);
    };
  });

  follow("glLinkProgram", (name) => {
    const old = GL.programs[name];
    const shaders = gl.getAttachedShaders(old).map((it) => [gl.getShaderParameter(it, gl.SHADER_TYPE), gl.getShaderSource(it)]);
    const length = gl.getProgramParameter(old, gl.ACTIVE_ATTRIBUTES);
    const attributes = Array.from({ length }, (_, index) => gl.getActiveAttrib(old, index).name);
    const places = attributes.map((attribute) => gl.getAttribLocation(old, attribute));
    function make() {
      const program = (GL.programs[name] = Object.assign(gl.createProgram(), { name }));
      for (const [type, source] of shaders) {
        const shader = gl.createShader(type);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      attributes.forEach((attribute, index) => gl.bindAttribLocation(program, places[index], attribute));
      gl.linkProgram(program);
      for (const [uniform, [, place]] of Object.entries(GL.programInfos[name].uniforms)) {
        GL.uniforms[place] = gl.getUniformLocation(program, uniform);
      }
    }
    makers.set(name, [make]);
  });
  follow("glDeleteProgram", (name) => makers.delete(name));

  // miniquad sets these only when they change.
  for (const name of ["glBindVertexArray", "glBlendFunc", "glBlendFuncSeparate", "glBlendEquationSeparate", "glColorMask", "glCullFace"]) {
    follow(name, (...values) => remember(name, () => usual[name](...values)));
  }
  for (const name of ["glEnable", "glDisable", "glEnableVertexAttribArray", "glDisableVertexAttribArray", "glVertexAttribDivisor"]) {
    follow(name, (...values) => remember(name + values[0], () => usual[name](...values)));
  }
  follow("glVertexAttribPointer", (...values) => {
    const buffer = bound[gl.ARRAY_BUFFER];
    remember(`pointer${values[0]}`, () => {
      if (!makers.has(buffer)) return;
      usual.glBindBuffer(gl.ARRAY_BUFFER, buffer);
      usual.glVertexAttribPointer(...values);
    });
  });

  canvas.addEventListener("webglcontextlost", (event) => {
    // Otherwise the browser never gives them back.
    event.preventDefault();
    isLost = true;
    notices.wait("page-graphics-lost");
  });

  canvas.addEventListener("webglcontextrestored", () => {
    try {
      extend();
      for (const step of [...[...makers.values()].flat(), ...settings.values()]) step();
    } catch (error) {
      // If they have gone again, this runs again when they are back.
      if (!gl.isContextLost()) notices.crash(error.message);
      return;
    }
    [isLost, hasComeBack] = [false, true];
    notices.uncover();
  });

  env.flashguard_graphics_came_back = () => {
    const answer = hasComeBack;
    hasComeBack = false;
    return answer;
  };

  return {
    isAvailable() {
      const trial = document.createElement("canvas").getContext("webgl");
      return Object.keys(EXTENSIONS).every((name) => trial?.getExtension(name));
    },
    /** The context knows a moment before its event comes. */
    isLost: () => isLost || gl.isContextLost(),
  };
})();
