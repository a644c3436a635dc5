// A ray tracer for training scenes. nvcc builds it for a graphics card, and any C++ compiler for a processor.
#include "scene.h"

struct Surface {
  V place, normal, colour;
  float gloss, roughness, openness;
};

FN V colourOf(const Finish &finish, float x, float y) {
  float along = x * finish.frequency / finish.stretch, across = y * finish.frequency + 1.5f * noise(x * .7f, y * .9f);
  V colour = finish.colour * expf(finish.grain * (clouds(along, across) + .4f * noise(x * 1.3f, y * 1.9f)));
  if (!finish.veins) return colour;
  return mix(colour, finish.vein, finish.veins * ramp(.18f - fabsf(clouds(x * 2.2f, y * 1.6f)), .3f));
}

FN void paint(Surface &surface, const Finish &finish, float x, float y) {
  surface.colour = colourOf(finish, x, y);
  surface.gloss = finish.gloss * (1 + .5f * finish.grain * noise(x * 3, y * finish.frequency));
  surface.roughness = finish.roughness;
}

// Strokes that might be a letter or a number, within `size` of the origin.
FN float glyph(float x, float y, float size, float seed) {
  if (fabsf(x) > size * .7f || fabsf(y) > size) return 0;
  return ramp(.17f - fabsf(noise(x / size * 1.1f + seed, y / size * 1.1f + 3 * seed)), .1f);
}

FN void paintTable(const Scene &scene, Surface &surface, float x, float y) {
  float u = x * cosf(scene.seed) + y * sinf(scene.seed), v = y * cosf(scene.seed) - x * sinf(scene.seed);
  paint(surface, scene.table, u, v);
  float a = fraction(u / scene.tile), b = fraction(v / scene.tile);
  float pattern = scene.tiling == 1 ? fminf(a, b) < .06f : scene.tiling == 2 ? a < .4f
                : scene.tiling == 3 ? ((a < .5f) + (b < .5f)) / 2.f : scene.tiling == 4 ? length(a - .5f, b - .5f) < .2f : 0;
  surface.colour = mix(surface.colour, scene.table.vein, pattern);
  for (int layer = 1; layer < 3; layer++) {
    float size = 2.3f * layer * layer;
    Dice dice = {scramble((int)floorf(u / size) * 7919 + (int)floorf(v / size) * 104729 + (int)(scene.seed * 99) + layer)};
    if (!dice.chance(scene.clutter)) continue;
    float across = (fraction(u / size) - .5f) / dice.between(.05f, .5f), down = (fraction(v / size) - .5f) / dice.between(.1f, .5f);
    if ((dice.chance(.5f) ? length(across, down) : fmaxf(fabsf(across), fabsf(down))) < 1)
      surface.colour = anyColour(dice) * expf(dice.scale(.05f, 2) * clouds(u * 2, v * 2));
  }
}

FN void paintSquare(const Scene &scene, Surface &surface, float x, float y) {
  int column = (int)floorf(x), row = (int)floorf(y);
  bool dark = (column + row + scene.parity) % 2 == 0, crosswise = dark && scene.inlay > .1f;
  float cut = scene.seed + (scene.inlay ? 40 * hash(column, row) : 0), u = x - column - .5f, v = y - row - .5f;
  paint(surface, dark ? scene.dark : scene.light, (crosswise ? y : x) + cut, (crosswise ? x : y) + cut);
  surface.colour = surface.colour * expf(scene.inlay * hash(row + 9, column + (int)scene.seed));
  surface.normal = unit({.05f * scene.inlay * hash(row, column + 50), .05f * scene.inlay * hash(row + 50, column), 1});
  if (dark && scene.ornament) {
    int motif = (int)scene.seed % 3;
    float drawn = motif == 0 ? glyph(u + .28f, v + .28f, .12f, cut + column + 7 * row) : motif == 1 ? glyph(fabsf(u), fabsf(v), .3f, scene.seed) * .4f
                : ramp(.02f - fabsf(fmaxf(fabsf(u), fabsf(v)) - .41f), .02f);
    surface.colour = mix(surface.colour, scene.light.colour, scene.ornament * drawn);
  }
  if (.5f - fmaxf(fabsf(u), fabsf(v)) < scene.lineWidth) surface.colour = scene.ink;
}

FN bool isPoint(const Scene &scene, int column, int row) {
  return column >= 0 && row >= 0 && column < scene.size && row < scene.size && scene.points[row * SIDE + column];
}

// A ball-shaped hollow, met by a ray that enters it at (u, v) from its middle.
FN void sink(Surface &surface, V ray, float u, float v, float radius, float depth) {
  float ball = radius / depth;
  V from = {u, v, -ball * sqrtf(1 - depth * depth)};
  float half = dot(from, ray), reach = -half + sqrtf(fmaxf(0, half * half - dot(from, from) + ball * ball));
  surface.normal = unit(from + ray * reach) * -1;
  surface.openness = 1 - .6f * depth * clamp(-ray.z * reach / radius * 2, 0, 1);
}

FN void paintPoints(const Scene &scene, Surface &surface, V ray, float x, float y) {
  paint(surface, scene.light, x + scene.seed, y + scene.seed);
  float fromMiddle = length(x - scene.size / 2.f, y - scene.size / 2.f), inGutter = (fromMiddle - scene.gutter) / scene.gutterWidth;
  if (scene.gutter && fabsf(inGutter) < 1) {
    float slope = -inGutter * .8f / fromMiddle;
    surface.normal = unit({(x - scene.size / 2.f) * slope, (y - scene.size / 2.f) * slope, sqrtf(1 - .64f * inGutter * inGutter)});
    surface.openness = .55f + .3f * inGutter * inGutter;
    if (scene.parity && scene.marking == HOLLOW) surface.colour = scene.markColour;
  }
  x += scene.wobble * noise(x * .8f + scene.seed, y * .8f);
  y += scene.wobble * noise(x * .8f, y * .8f + scene.seed);
  int column = (int)floorf(x), row = (int)floorf(y);
  float u = x - column - .5f, v = y - row - .5f, out = length(u, v);
  int across = u > 0 ? 1 : -1, down = v > 0 ? 1 : -1;
  if (scene.zone && y > .5f && y < 2.5f && fabsf(x - scene.size / 2.f) < 1) surface.colour = mix(surface.colour, scene.zoneColour, scene.zone);
  if (!isPoint(scene, column, row)) return;
  // Lines are 1: in rows and columns; 2 and 3: with diagonals from every other point; 4: from every point.
  bool hub = scene.lines == 4 || (scene.lines > 1 && (column + row) % 2 == 0);
  bool onLine = (fabsf(v) < scene.lineWidth && isPoint(scene, column + across, row)) || (fabsf(u) < scene.lineWidth && isPoint(scene, column, row + down)) ||
                (hub && fabsf(fabsf(u) - fabsf(v)) < scene.lineWidth * 1.4f && isPoint(scene, column + across, row + down));
  if (scene.marking == BOXED) {
    if (.5f - fmaxf(fabsf(u), fabsf(v)) < scene.lineWidth) surface.colour = scene.ink;
    return;
  }
  if (scene.lines && onLine) surface.colour = scene.ink;
  if (scene.marking == BARE || out > scene.markRadius) return;
  if (scene.marking == RING) surface.colour = out > scene.markRadius - 2 * scene.lineWidth ? scene.ink : scene.parity ? scene.light.colour : scene.zoneColour;
  else if (scene.marking == DOT) surface.colour = scene.ink;
  else if (scene.marking == HOLLOW) {
    surface.colour = scene.markColour * expf(scene.light.grain * clouds(x * 6, y * 9));
    sink(surface, ray, u, v, scene.markRadius, scene.markDepth);
  } else {
    // The far wall of a drilled hole shows, and darkens with depth.
    float slant = length(ray.x, ray.y) + 1e-4f, half = (u * ray.x + v * ray.y) / slant;
    float depth = (-half + sqrtf(fmaxf(0, half * half - out * out + scene.markRadius * scene.markRadius))) * -ray.z / slant;
    surface.colour = surface.colour * (.03f + .3f * (1 - scene.markDepth) + .5f * expf(-1.2f * depth / scene.markRadius));
    surface.gloss = 0;
  }
}

FN Surface groundAt(const Scene &scene, V place, V ray) {
  Surface surface = {place, {0, 0, 1}, {}, 0, 0, 1};
  float x = place.x, y = place.y, middle = scene.size / 2.f, u = fabsf(x - middle), v = fabsf(y - middle);
  float outside = (scene.outline == 1 ? length(u, v) : scene.outline == 2 ? fmaxf(fmaxf(u, v), (u + v) * .6f) : fmaxf(u, v)) - middle;
  if (outside > scene.frameWidth) {
    paintTable(scene, surface, x, y);
    surface.colour = surface.colour * (1 - scene.occlusion * expf((scene.frameWidth - outside) * 6));
    return surface;
  }
  if (!scene.checkered) paintPoints(scene, surface, ray, x, y);
  else if (outside < 0) paintSquare(scene, surface, x, y);
  else paint(surface, scene.frame, (u > v ? y : x) + scene.seed, u > v ? x : y);
  if (outside > 0 && !scene.gutter) {
    float along = u > v ? y : x, start = scene.parity * .06f;
    float letter = scene.lettering * glyph(fraction(along) - .5f, outside - scene.frameWidth * .55f, fminf(.2f, scene.frameWidth * .3f), floorf(along) * 3.7f + scene.seed);
    bool inBorder = outside > start && outside < start + scene.border;
    surface.colour = mix(surface.colour, scene.frame.colour.y > .15f ? scene.ink : scene.light.colour, inBorder ? 1 : letter);
  }
  if (fabsf(x - middle) < scene.hinge) surface.colour = mix(surface.colour, scene.parity ? grey(.02f) : scene.light.colour * .6f, .8f);
  float scratch = ramp(.012f - fabsf(noise(x * .8f + scene.seed, y * .5f)), .02f) * ramp(noise(x * 1.5f, y * 1.5f + scene.seed) - .2f, .3f);
  float speck = ramp(noise(x * 9 + scene.seed, y * 9) * noise(x * 2, y * 2 + scene.seed) - .66f, .06f);
  surface.colour = mix(surface.colour, grey(scene.parity ? .5f : .15f), scene.scratches * scratch + scene.specks * speck);
  return surface;
}

// How near a piece's axis a rising ray comes while lower than its top, and after how far.
FN float approach(const Piece &piece, V from, V ray, float &reach) {
  float x = piece.x - from.x, y = piece.y - from.y;
  reach = clamp((x * ray.x + y * ray.y) / (ray.x * ray.x + ray.y * ray.y + 1e-6f), 0, fmaxf(0, piece.height - from.z) / ray.z);
  return length(x - ray.x * reach, y - ray.y * reach);
}

// The share of the light from one direction that the pieces let by.
FN float unshaded(const Scene &scene, V from, V ray, float softness, int self) {
  if (ray.z < .02f) return 1;
  float light = 1;
  for (int at = 0; at < scene.pieceCount; at++) {
    const Piece &piece = scene.pieces[at];
    float reach, gap = approach(piece, from, ray, reach), width = .02f + softness * reach;
    if (gap > piece.radius + width || at == self || from.z > piece.height - .02f) continue;
    float z = from.z + ray.z * reach, clear = 9;
    for (const Piece::Cone &cone : piece.cones)
      if (cone.top > from.z) {
        float within = fminf(reach, (cone.top - from.z) / ray.z);
        float radius = cone.below + (cone.above - cone.below) * clamp((z - cone.bottom) / (cone.top - cone.bottom), 0, 1);
        clear = fminf(clear, length(from.x + ray.x * within - cone.x, from.y + ray.y * within - cone.y) - radius);
      }
    float off = length(piece.ball - from - ray * fmaxf(0, dot(piece.ball - from, ray)));
    if (piece.ballRadius) clear = fminf(clear, off - piece.ballRadius);
    // Glass gathers light into a spot in its own shadow.
    float through = piece.glass * (.25f + 1.5f * ramp(.3f * piece.ballRadius - off, .12f));
    light *= through + (1 - through) * ramp(clear, width);
  }
  return light;
}

FN float opennessAt(const Scene &scene, V place, int self) {
  float open = 1;
  for (int at = 0; at < scene.pieceCount; at++) {
    const Piece &piece = scene.pieces[at];
    float gap = length(piece.x - place.x, piece.y - place.y) - (piece.cones[0].top ? piece.cones[0].below : piece.radius * .6f);
    float rise = fminf(piece.height - place.z, piece.radius * 1.3f);
    if (gap < .8f && rise > 0 && at != self) open *= 1 - scene.occlusion * .75f * expf(-fmaxf(0, gap) / (rise * .45f + .005f));
  }
  return open;
}

// What a shiny surface mirrors: the room, and lamps or windows.
FN V roomSeen(const Scene &scene, V from, V ray, float roughness) {
  V seen = scene.ambient * (scene.room * expf(clouds(ray.x * 4 + scene.seed, ray.y * 4) * .1f / (.06f + roughness)));
  if (ray.z < 0) return scene.light.colour * .6f;
  for (const Lamp &lamp : scene.lamps) {
    V off = ray - unit(lamp.place - from);
    float gap = lamp.bars ? fmaxf(fabsf(off.x), fmaxf(fabsf(off.y), fabsf(off.z))) : length(off), spread = lamp.width + roughness * .5f;
    float glow = ramp(spread - gap, .01f + 2 * roughness) + .15f * expf(-gap / spread);
    if (lamp.bars) glow *= 1 - .8f * expf(-12 * roughness) * ramp(fmaxf(cosf(off.x * lamp.bars * 3), cosf(off.y * lamp.bars * 2)) - .85f, .1f + 6 * roughness);
    seen = seen + lamp.colour * (lamp.shine * glow * (.3f + .7f * lamp.width / spread));
  }
  return seen;
}

FN V shade(const Scene &scene, const Surface &surface, V ray, int self, float metal) {
  V place = surface.place, normal = surface.normal;
  float patch = ramp(noise(place.x / scene.dappleSize + scene.seed, place.y / scene.dappleSize), scene.dappleEdge);
  V bounce = (scene.light.colour + scene.dark.colour) * (.3f * (1 - normal.z));
  V light = scene.ambient * (.6f + .4f * normal.z) * (surface.openness * opennessAt(scene, place, self)) + bounce;
  for (const Lamp &lamp : scene.lamps) {
    V towards = unit(lamp.place - place), fromMiddle = lamp.place - V{scene.size / 2.f, scene.size / 2.f, 0};
    float facing = dot(normal, towards) / fmaxf(.45f, towards.z) * dot(fromMiddle, fromMiddle) / dot(lamp.place - place, lamp.place - place);
    if (facing <= 0 || !lamp.colour.x) continue;
    for (int at = 5; at < scene.limbCount; at++) facing *= .3f + .7f * ramp(gapTo(scene.limbs[at], place + towards * (scene.handHeight / towards.z)), .2f + 3 * lamp.softness);
    light = light + lamp.colour * (facing * surface.openness * unshaded(scene, place, towards, lamp.softness, self));
  }
  V mirrored = reflect(ray, normal);
  V seen = roomSeen(scene, place, mirrored, surface.roughness) * (surface.openness * unshaded(scene, place, mirrored, 3 * surface.roughness, self));
  float fresnel = .03f + .5f * powf(clamp(1 + dot(ray, normal), 0, 1), 5);
  return surface.colour * mix(light * (1 - scene.dapple * patch), seen, metal) + seen * (fresnel * surface.gloss);
}

// Shortens `reach` and sets the surface's normal if the ray meets this cone sooner.
FN bool meetCone(const Piece &piece, const Piece::Cone &cone, V eye, V ray, float &reach, Surface &surface) {
  if (cone.top <= cone.bottom) return false;
  float t = (cone.top - eye.z) / ray.z, x = eye.x + ray.x * t - cone.x, y = eye.y + ray.y * t - cone.y, out = length(x, y) / cone.above;
  if (out < 1) {
    if (t >= reach) return false;
    float groove = sinf(out * piece.ringCount * 2 * PI), rim = ramp(out - 1 + piece.bevel / 2, piece.bevel);
    float slope = piece.rings * groove + piece.dish * out * (out < .75f) + 1.1f * rim, outward = slope / (out * cone.above + 1e-5f);
    float stamp = piece.stamp * (out < .62f), knurl = piece.knurls * (out > .78f) * sinf(atan2f(y, x) * 24);
    surface.normal = unit(V{x * outward + stamp * noise(x * 14 + piece.turn, y * 14) - y * knurl * 2, y * outward + stamp * noise(x * 14, y * 14 + piece.turn) + x * knurl * 2, 1} + piece.tilt);
    surface.openness = 1 - .35f * piece.rings * (1 + cosf(out * piece.ringCount * 2 * PI)) - piece.print * glyph(x, y, cone.above * .55f, piece.turn);
    reach = t;
    return true;
  }
  // From the height of the top, which keeps the numbers small.
  float flare = (cone.above - cone.below) / (cone.top - cone.bottom), growth = flare * ray.z;
  float a = ray.x * ray.x + ray.y * ray.y - growth * growth, b = x * ray.x + y * ray.y - cone.above * growth;
  float square = b * b - a * (x * x + y * y - cone.above * cone.above);
  if (square < 0 || fabsf(a) < 1e-7f) return false;
  float further = (-b - sqrtf(square)) / a, z = cone.top + ray.z * further;
  if (further < 0 || z < cone.bottom || t + further >= reach) return false;
  V outward = unit({x + ray.x * further, y + ray.y * further, 0});
  surface.normal = unit({outward.x, outward.y, -flare + ramp(z - cone.top + .02f, .04f)});
  surface.openness = .45f + .55f * ramp(z - cone.bottom - .02f, .06f);
  reach = t + further;
  return true;
}

FN bool meetBall(const Piece &piece, V eye, V ray, float &reach, Surface &surface) {
  float along = dot(piece.ball - eye, ray), off = length(eye + ray * along - piece.ball);
  if (off >= piece.ballRadius) return false;
  float t = along - sqrtf(piece.ballRadius * piece.ballRadius - off * off);
  if (t >= reach) return false;
  surface.normal = unit(eye + ray * t - piece.ball);
  surface.openness = 1;
  reach = t;
  return true;
}

FN V trace(const Scene &scene, float column, float row) {
  const float *h = scene.toBoard;
  float depth = h[6] * column + h[7] * row + h[8];
  V eye = scene.eye, ground = {(h[0] * column + h[1] * row + h[2]) / depth, (h[3] * column + h[4] * row + h[5]) / depth, 0};
  V ray = unit(ground - eye);
  float reach = length(ground - eye);
  if (!(reach < 400)) return scene.table.vein;
  Surface surface = {};
  int met = -1;
  for (int at = 0; at < scene.pieceCount; at++) {
    const Piece &piece = scene.pieces[at];
    float unused;
    if (approach(piece, ground, ray * -1, unused) > piece.radius + .1f) continue;
    for (const Piece::Cone &cone : piece.cones)
      if (meetCone(piece, cone, eye, ray, reach, surface)) met = at;
    if (meetBall(piece, eye, ray, reach, surface)) met = at;
  }
  float metal = 0;
  if (met < 0) surface = groundAt(scene, ground, ray);
  else {
    const Piece &piece = scene.pieces[met];
    surface.place = eye + ray * reach;
    float x = surface.place.x - piece.x, y = surface.place.y - piece.y, turn = piece.turn;
    paint(surface, piece.finish, x * cosf(turn) + y * sinf(turn) + turn, y * cosf(turn) - x * sinf(turn) + surface.place.z + turn);
    metal = piece.metal;
    if (piece.glass) {
      // A glass ball shows the board below it upside down, round a twist of colour.
      V beyond = V{piece.x, piece.y, 0} + (ray - surface.normal * (1.1f / fmaxf(.3f, -dot(ray, surface.normal)))) * piece.ballRadius;
      V tint = piece.finish.colour * (1 / fmaxf(.25f, fmaxf(piece.finish.colour.x, fmaxf(piece.finish.colour.y, piece.finish.colour.z))));
      float twist = piece.finish.veins ? ramp(.25f - fabsf(noise(x * 4 + turn, y * 4)), .1f) * ramp(-dot(ray, surface.normal) - .6f, .1f) : 0;
      V through = groundAt(scene, {beyond.x, beyond.y, 0}, ray).colour * (piece.finish.veins ? mix(tint, grey(.8f), .7f) : tint);
      surface.colour = mix(surface.colour, through * (.3f - .7f * dot(ray, surface.normal)), piece.glass * (1 - twist));
    }
  }
  V light = shade(scene, surface, ray, met, metal), over = mix(ground, eye, scene.handHeight / eye.z);
  for (int at = 0; at < scene.limbCount; at++) {
    const Limb &limb = scene.limbs[at];
    float gap = gapTo(limb, over), edge = clamp(1 + gap / limb.radius, 0, 1);
    float creases = expf(.3f * scene.occlusion * clouds(over.x * 2, over.y * 3)) * (1 - .55f * edge * edge);
    light = mix(light, limb.colour * (scene.ambient + scene.lamps[0].colour) * creases, ramp(-gap, scene.handBlur));
  }
  return light;
}

// Pictures are square, with a plane for each colour, and two rays to a pixel.
FN void renderPixel(const Scene *scenes, float *pictures, int pixels, int scene, int at) {
  float column = at % pixels, row = at / pixels;
  V light = {};
  for (int sample = 0; sample < 2; sample++) light = light + trace(scenes[scene], column + .25f + .5f * sample, row + .25f + .5f * (sample ^ (at & 1))) * .5f;
  float *pixel = pictures + (size_t)scene * 3 * pixels * pixels + at;
  pixel[0] = light.x;
  pixel[pixels * pixels] = light.y;
  pixel[2 * pixels * pixels] = light.z;
}

extern "C" int sceneBytes() { return sizeof(Scene); }

#ifdef __CUDACC__
__global__ void makeScenes(Scene *scenes, Labels *labels, unsigned seed, int pixels) {
  makeScene(scenes[blockIdx.x], labels[blockIdx.x], seed + blockIdx.x, pixels);
}

__global__ void renderPixels(const Scene *scenes, float *pictures, int pixels) {
  int at = (blockIdx.y * 8 + threadIdx.y) * pixels + blockIdx.x * 8 + threadIdx.x;
  renderPixel(scenes, pictures, pixels, blockIdx.z, at);
}

extern "C" int render(Scene *scenes, Labels *labels, float *pictures, int count, int pixels, unsigned seed) {
  makeScenes<<<count, 1>>>(scenes, labels, seed, pixels);
  renderPixels<<<dim3(pixels / 8, pixels / 8, count), dim3(8, 8)>>>(scenes, pictures, pixels);
  return cudaGetLastError();
}
#else
extern "C" int render(Scene *scenes, Labels *labels, float *pictures, int count, int pixels, unsigned seed) {
  for (int scene = 0; scene < count; scene++) {
    makeScene(scenes[scene], labels[scene], seed + scene, pixels);
    for (int at = 0; at < pixels * pixels; at++) renderPixel(scenes, pictures, pixels, scene, at);
  }
  return 0;
}
#endif
