// A ball is a square that faces the camera, on which a ray is traced to its sphere. So it is round and smooth-edged at
// any zoom. What is the same all over a square is still an ordinary varying, as `flat` ones are slow on Apple's GPUs.

/** For the vertex shader of `Quads` with a `centre`. `coverBall` places the square. */
export const COVER_BALL = /* glsl */ `
  attribute vec4 centre;
  varying vec3 place, ball;
  void coverBall() {
    vec3 toBall = centre.xyz - eye;
    float away = length(toBall);
    vec3 right = normalize(cross(toBall, eyeAxes[1].xyz));
    vec3 up = cross(right, toBall / away);
    float reach = ballRadius * away / sqrt(away * away - ballRadius * ballRadius) + 2.0 * pixel * away;
    place = centre.xyz + (right * position.x + up * position.y) * reach;
    ball = centre.xyz;
    gl_Position = toClip * vec4(place, 1.0);
  }
`;

/**
 * For its fragment shader. `traceBall` discards a pixel that misses, and otherwise sets the depth and:
 *
 * - `view`, the ray, and `n`, the normal where it lands;
 * - `off`, how far the ray passes from the centre, and `grain`, the size of a pixel, both in radii;
 * - `cover`, the ball's share of the pixel, and `headOn`, the cosine of the angle of incidence.
 */
export const TRACE_BALL = /* glsl */ `
  varying vec3 place, ball;
  vec3 view, n;
  float off, grain, cover, headOn;
  void traceBall() {
    view = normalize(place - eye);
    vec3 past = place - ball;
    past = (past - view * dot(past, view)) / ballRadius;
    off = length(past);
    grain = max(length(dFdx(past)), length(dFdy(past)));
    cover = clamp((1.0 - off) / grain + 0.5, 0.0, 1.0);
    if (cover == 0.0) discard;
    headOn = sqrt(max(1.0 - off * off, 0.5 * grain));
    n = normalize(past - view * headOn);
    vec4 clip = toClip * vec4(ball + n * ballRadius, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
  }
`;
