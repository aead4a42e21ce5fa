import {
  CustomBlending,
  DoubleSide,
  GLSL3,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type Texture,
} from 'three';

const vertexShader = `
uniform mat4 projectionMatrix;
in vec4 position;
in vec4 multiply;
in vec4 addend;
out vec2 texel;
flat out vec4 times;
flat out vec3 plus;

void main() {
  texel = position.zw;
  times = multiply;
  plus = addend.rgb;
  gl_Position = projectionMatrix * vec4(position.xy, 0.0, 1.0);
}`;

const fragmentShader = `
precision highp float;
uniform sampler2D atlas;
in vec2 texel;
flat in vec4 times;
flat in vec3 plus;
out vec4 colour;

void main() {
  vec4 art = texelFetch(atlas, ivec2(texel), 0);
  colour = vec4(art.rgb * times.rgb + plus, times.a) * art.a;
}`;

/** Draws `Quads` over the atlas. */
export function quadMaterial(atlas: Texture): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader,
    fragmentShader,
    uniforms: { atlas: { value: atlas } },
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    depthTest: false,
    depthWrite: false,
    // A mirrored sprite winds the other way.
    side: DoubleSide,
  });
}
