// A random board with its pieces, lamps, hand and camera. Lengths are in cells, and z is the height above the board.
#pragma once
#include "maths.h"

#define SIDE 12
#define MOST_PIECES 128
#define LIMBS 8

enum Content { EMPTY, PIECE, COVERED, UNCLEAR, NO_POINT };
enum Shape { DISC, MARBLE, PEG, CHESSMAN };
enum Marking { HOLLOW, DRILLED, DOT, RING, BARE, BOXED };

// What the trainer is told of a scene. It reads these as plain numbers, in this order.
struct Labels {
  float toPicture[9];
  V eye;
  float checkered, boxed, size, cellPixels;
  struct {
    float content;
    // The logarithm of the colour of the piece over that of the board.
    V colour;
  } cells[SIDE * SIDE];
};

struct Finish {
  V colour, vein;
  float grain, stretch, frequency, veins, gloss, roughness;
};

// Two cones, one on the other, and a ball. Any of them may have no size.
struct Piece {
  struct Cone {
    float x, y, bottom, top, below, above;
  } cones[2];
  V ball;
  float ballRadius, x, y, radius, height;
  Finish finish;
  float bevel, rings, ringCount, dish, stamp, print, knurls, glass, metal, turn;
  V tilt;
};

struct Lamp {
  V place, colour;
  float softness, width, shine, bars;
};

struct Limb {
  V from, to, colour;
  float radius;
};

struct Scene {
  float toBoard[9];
  V eye;
  int size, checkered, parity, marking, lines, outline, tiling, pieceCount, limbCount;
  bool points[SIDE * SIDE];
  Finish light, dark, frame, table;
  V ink, markColour, zoneColour;
  float seed, frameWidth, lineWidth, border, inlay, hinge, ornament, scratches, specks, lettering, wobble, zone;
  float markRadius, markDepth, gutter, gutterWidth, clutter, tile;
  Lamp lamps[2];
  V ambient;
  float occlusion, room, dapple, dappleSize, dappleEdge, handHeight, handBlur;
  Limb limbs[LIMBS];
  Piece pieces[MOST_PIECES];
};

FN V woodColour(Dice &dice) {
  float depth = dice.between(.2f, 1.5f);
  return dice.tint({.8f, .8f * powf(.62f, depth), .8f * powf(.3f, depth)}, 1, .08f);
}

FN V dyeColour(Dice &dice) {
  const V dyes[] = {{.7f, .03f, .03f},  {.6f, .05f, .08f}, {.04f, .35f, .07f}, {.03f, .08f, .5f}, {.8f, .65f, .05f},
                    {.8f, .25f, .03f},  {.1f, .35f, .7f},  {.15f, .35f, .2f},  {.4f, .08f, .45f}, {.7f, .03f, .03f}};
  return dice.tint(dyes[dice.below(10)], dice.scale(.5f, 1.2f), .35f);
}

FN V paleColour(Dice &dice) {
  return dice.chance(.55f) ? woodColour(dice) * dice.between(.7f, 1.1f) : dice.tint(grey(.8f), dice.between(.7f, 1.1f), .08f);
}

FN V deepColour(Dice &dice) {
  return dice.chance(.5f) ? woodColour(dice) * dice.scale(.03f, .35f) : dice.tint(grey(1), dice.scale(.008f, .07f), .25f);
}

FN V anyColour(Dice &dice) {
  float kind = dice.between(0, 1);
  if (kind < .3f) return paleColour(dice);
  if (kind < .55f) return deepColour(dice);
  return kind < .8f ? dyeColour(dice) : V{dice.scale(.02f, .8f), dice.scale(.02f, .8f), dice.scale(.02f, .8f)};
}

FN Finish randomFinish(Dice &dice, V colour) {
  Finish finish;
  finish.colour = colour;
  finish.vein = dice.chance(.5f) ? dice.tint(colour, dice.scale(.3f, 3), .3f) : anyColour(dice);
  finish.grain = dice.scale(.02f, .55f);
  finish.stretch = dice.chance(.7f) ? dice.scale(4, 30) : 1;
  finish.frequency = dice.scale(3, 22);
  finish.veins = dice.sometimes(.1f, .1f, .7f);
  finish.gloss = dice.scale(.08f, 1.3f);
  finish.roughness = dice.scale(.02f, .5f);
  return finish;
}

FN void placeCamera(Scene &scene, Labels &labels, Dice &dice, int pixels, float lowest) {
  float tilt = (90 - (dice.chance(.4f) ? dice.between(75, 90) : dice.between(lowest, 80))) * PI / 180;
  float turn = dice.below(4) * PI / 2 + dice.around(dice.chance(.5f) ? .12f : .8f);
  float away = scene.size * dice.scale(.95f, 3), roll = dice.around(dice.chance(.7f) ? .08f : PI);
  float spread = fmaxf(0, scene.size / 2.f - 2.5f);
  V aim = {scene.size / 2.f + dice.around(spread), scene.size / 2.f + dice.around(spread), 0};
  V flat = {cosf(turn), -sinf(turn), 0}, near = {sinf(turn), cosf(turn), 0};
  V forward = near * -sinf(tilt) + V{0, 0, -cosf(tilt)}, below = near * cosf(tilt) + V{0, 0, -sinf(tilt)};
  V right = flat * cosf(roll) + below * sinf(roll), down = below * cosf(roll) - flat * sinf(roll);
  scene.eye = labels.eye = aim - forward * away;
  labels.cellPixels = dice.scale(15, 48);
  float focal = labels.cellPixels * away;
  V rows[] = {right * focal + forward * (pixels / 2.f), down * focal + forward * (pixels / 2.f), forward};
  float *h = labels.toPicture;
  for (int row = 0; row < 3; row++) {
    h[3 * row] = rows[row].x;
    h[3 * row + 1] = rows[row].y;
    h[3 * row + 2] = -dot(rows[row], scene.eye);
  }
  for (int at = 0; at < 9; at++) {
    int r1 = (at % 3 + 1) % 3, r2 = (at % 3 + 2) % 3, c1 = (at / 3 + 1) % 3, c2 = (at / 3 + 2) % 3;
    scene.toBoard[at] = h[3 * r1 + c1] * h[3 * r2 + c2] - h[3 * r1 + c2] * h[3 * r2 + c1];
  }
}

FN void makeCheckerboard(Scene &scene, Dice &dice) {
  scene.size = dice.chance(.75f) ? 8 : dice.chance(.7f) ? 10 : 12;
  for (int cell = 0; cell < SIDE * SIDE; cell++) scene.points[cell] = cell % SIDE < scene.size && cell / SIDE < scene.size;
  V light = dice.chance(.8f) ? paleColour(dice) : dyeColour(dice), dark;
  do {
    float kind = dice.between(0, 1);
    dark = kind < .55f ? deepColour(dice) : kind < .78f ? dyeColour(dice) : dice.tint(light, dice.scale(.12f, .6f), .25f);
  } while (length(V{logf(light.x / dark.x), logf(light.y / dark.y), logf(light.z / dark.z)}) < .8f);
  scene.light = scene.dark = randomFinish(dice, light);
  scene.dark.colour = dark;
  scene.dark.grain = dice.scale(.02f, .6f);
  scene.dark.vein = dice.tint(dark, dice.scale(.3f, 4), .3f);
  if (dice.chance(.3f)) scene.dark.gloss *= dice.scale(.5f, 2);
  scene.frame = dice.chance(.35f) ? scene.light : dice.chance(.35f) ? scene.dark : randomFinish(dice, anyColour(dice));
  scene.frameWidth = dice.scale(.08f, 1.3f);
  scene.lineWidth = dice.sometimes(.35f, .008f, .05f);
  scene.ink = dice.chance(.6f) ? deepColour(dice) : anyColour(dice);
  scene.inlay = dice.sometimes(.5f, .03f, .3f);
  scene.hinge = dice.sometimes(.35f, .008f, .06f);
  scene.ornament = dice.sometimes(.12f, .1f, .8f);
}

FN void makeBoardOfPoints(Scene &scene, Dice &dice) {
  float kind = dice.between(0, 1);
  bool cross = kind < .68f;
  scene.size = cross ? (kind < .62f ? 7 : 9) : kind < .9f ? 5 : 6 + dice.below(4);
  bool french = dice.chance(.08f), ragged = !cross && dice.chance(.25f);
  for (int cell = 0; cell < SIDE * SIDE; cell++) {
    int x = cell % SIDE, y = cell / SIDE;
    float across = fabsf(x - (scene.size - 1) / 2.f), down = fabsf(y - (scene.size - 1) / 2.f);
    bool inCross = across < 1.5f || down < 1.5f || (french && across + down < 4.5f);
    bool gap = ragged && (down > 1.9f || across > 3) && hash(cell, (int)scene.seed) > .2f;
    scene.points[cell] = x < scene.size && y < scene.size && (!cross || inCross) && !gap;
  }
  V colour = dice.chance(.65f) ? woodColour(dice) * dice.scale(.12f, 1.1f) : dice.chance(.5f) ? paleColour(dice) : anyColour(dice);
  scene.light = scene.dark = scene.frame = randomFinish(dice, colour);
  kind = dice.between(cross ? 0 : .3f, cross ? 1 : 1.25f);
  scene.marking = kind < .42f ? HOLLOW : kind < .65f ? DRILLED : kind < .78f ? DOT : kind < .86f ? RING : BARE;
  if (!cross && scene.size > 5 && dice.chance(.6f)) scene.marking = BOXED;
  scene.markRadius = scene.marking == HOLLOW ? dice.between(.16f, .45f) : scene.marking == DRILLED ? dice.between(.06f, .22f) : dice.between(.07f, .34f);
  scene.markDepth = dice.between(.35f, .98f);
  bool isDark = colour.y < .1f;
  scene.ink = isDark ? paleColour(dice) : dice.chance(.75f) ? deepColour(dice) : dice.tint(colour, dice.scale(.2f, .5f), .4f);
  scene.markColour = scene.marking != HOLLOW ? scene.ink : dice.chance(.5f) ? colour * dice.scale(.6f, 1.2f) : colour * dice.scale(.03f, .6f);
  scene.lines = scene.marking == BARE || dice.chance(scene.marking == HOLLOW ? .3f : .65f) ? 1 + dice.below(4) : 0;
  scene.lineWidth = dice.scale(.012f, .055f);
  scene.wobble = dice.sometimes(.15f, .015f, .06f);
  scene.outline = cross && dice.chance(.6f) ? 1 : dice.chance(.15f) ? 2 : 0;
  scene.frameWidth = dice.scale(.1f, 1.2f);
  scene.gutterWidth = dice.between(.22f, .45f);
  scene.gutter = scene.outline == 1 && dice.chance(.8f) ? scene.size / 2.f + dice.between(.2f, .6f) + scene.gutterWidth : 0;
  if (scene.outline == 1) scene.frameWidth = scene.gutter ? scene.gutter + scene.gutterWidth + dice.between(.08f, .5f) - scene.size / 2.f : scene.frameWidth + .2f;
  scene.zone = dice.sometimes(.15f, .2f, .9f);
  scene.zoneColour = anyColour(dice);
  scene.hinge = dice.sometimes(.06f, .008f, .03f);
}

// One side's pieces are copies of this, standing at the origin.
FN Piece randomPiece(Dice &dice, int shape, V colour) {
  Piece piece = {};
  piece.finish = randomFinish(dice, colour);
  piece.finish.grain *= .6f;
  piece.finish.veins *= .5f;
  piece.bevel = dice.between(.03f, .25f);
  if (shape == DISC) {
    float radius = dice.chance(.75f) ? dice.between(.33f, .52f) : dice.between(.22f, .33f), height = dice.scale(.06f, .44f);
    piece.cones[0] = {0, 0, 0, height, radius, radius * dice.between(.93f, 1)};
    piece.rings = dice.sometimes(.5f, .08f, .8f);
    piece.ringCount = dice.between(1, 5);
    piece.dish = dice.chance(.4f) ? dice.around(.5f) : 0;
    piece.stamp = dice.sometimes(.3f, .1f, .8f);
    piece.print = dice.sometimes(.1f, .1f, .8f);
    piece.knurls = dice.sometimes(.25f, .2f, .7f);
    piece.metal = dice.sometimes(.04f, .3f, .7f);
    // A counter cut from paper, with a picture on it.
    if (dice.chance(.07f)) {
      piece.cones[0].top = .015f;
      piece.finish.veins = dice.between(.3f, 1);
      piece.print = dice.between(.3f, .9f);
      piece.rings = piece.dish = piece.stamp = piece.knurls = 0;
    }
  } else if (shape == MARBLE) {
    piece.ballRadius = dice.between(.24f, .48f);
    piece.ball.z = piece.ballRadius * dice.between(.55f, .95f);
    piece.glass = dice.chance(.4f) ? dice.between(.4f, 1) : 0;
    piece.metal = !piece.glass && dice.chance(.08f) ? .85f : 0;
    piece.finish.veins = dice.sometimes(.4f, .3f, 1);
    if (piece.glass || dice.chance(.6f)) {
      piece.finish.gloss = dice.between(.8f, 1.5f);
      piece.finish.roughness = dice.scale(.02f, .1f);
    }
  } else if (shape == PEG) {
    float radius = dice.between(.08f, .24f), height = dice.between(.3f, 1.05f), head = dice.between(0, 1);
    piece.cones[0] = {0, 0, 0, height, radius, radius * dice.between(.8f, 1.3f)};
    if (head < .5f) piece.ballRadius = fminf(.34f, radius * dice.between(1, 2.2f));
    else if (head < .75f) piece.cones[1] = {0, 0, height * .7f, height, radius, fminf(.33f, radius * dice.between(1.3f, 2.4f))};
    piece.ball.z = height - piece.ballRadius * .6f;
    if (piece.ballRadius) piece.cones[0].top = piece.ball.z;
  } else {
    float radius = dice.between(.22f, .4f), height = dice.between(.6f, 1.7f), foot = dice.between(.1f, .3f);
    piece.cones[0] = {0, 0, 0, foot, radius, radius * dice.between(.65f, 1)};
    piece.cones[1] = {0, 0, foot, height, radius * dice.between(.5f, .8f), radius * dice.between(.2f, .6f)};
    piece.ballRadius = radius * dice.between(.4f, .7f);
    piece.ball.z = height - piece.ballRadius * .5f;
  }
  return piece;
}

FN Piece &stand(Scene &scene, Dice &dice, Piece piece, float x, float y, float stacking) {
  Piece::Cone &lower = piece.cones[0], &upper = piece.cones[1];
  if (dice.chance(stacking)) upper = {dice.around(.06f), dice.around(.06f), lower.top, 2 * lower.top, lower.below, lower.above};
  piece.x = piece.ball.x = lower.x = x;
  piece.y = piece.ball.y = lower.y = y;
  upper.x += x;
  upper.y += y;
  piece.radius = fmaxf(piece.ballRadius, fmaxf(fmaxf(lower.below, lower.above), upper.above));
  piece.height = fmaxf(piece.ballRadius ? piece.ball.z + piece.ballRadius : 0, fmaxf(lower.top, upper.top));
  piece.turn = dice.between(0, 200);
  piece.tilt = {dice.around(.025f), dice.around(.025f), 0};
  piece.finish.colour = dice.tint(piece.finish.colour, dice.scale(.88f, 1.12f), .03f);
  return scene.pieces[scene.pieceCount++] = piece;
}

// The offset makes all blacks alike, as a camera cannot tell them apart.
FN V logOf(V colour) { return V{logf(colour.x + .03f), logf(colour.y + .03f), logf(colour.z + .03f)} * (1 / 2.2f); }

FN void setOutPieces(Scene &scene, Labels &labels, Dice &dice, int shape) {
  Piece kinds[4];
  unsigned oneMould = dice.state + 77;
  for (int kind = 0; kind < 4; kind++) {
    // Pieces of nearly the board's own colours are the hard ones.
    float choice = dice.between(0, 1);
    V colour = choice < .27f ? dice.tint(scene.checkered ? scene.dark.colour : scene.markColour, dice.scale(.5f, 2.2f), .2f)
             : choice < .42f ? dice.tint(scene.light.colour, dice.scale(.6f, 1.25f), .12f) : anyColour(dice);
    Dice mould = {kind < 2 && shape != CHESSMAN ? oneMould : scramble(oneMould + kind)};
    kinds[kind] = randomPiece(mould, shape, colour);
  }
  bool mixed = shape == MARBLE && dice.chance(.35f), oneColour = scene.checkered && shape == DISC && dice.chance(.85f);
  bool seated = !scene.checkered && (shape == MARBLE || shape == PEG);
  float crowding = dice.chance(.12f) ? .95f : dice.between(.1f, .7f), stacking = shape == DISC ? dice.sometimes(.3f, .1f, .5f) : 0;
  float sloppiness = seated ? .015f : dice.between(.05f, .24f);
  int played = dice.chance(.85f) ? 0 : 1, kindCount = dice.chance(.5f) ? 2 : 4;
  V board = logOf((scene.light.colour + scene.dark.colour) * .5f);
  for (int cell = 0; cell < SIDE * SIDE; cell++) {
    int x = cell % SIDE, y = cell / SIDE;
    labels.cells[cell] = {(float)(scene.points[cell] ? EMPTY : NO_POINT), {}};
    bool unused = oneColour && (x + y + scene.parity) % 2 != played;
    if (!scene.points[cell] || scene.pieceCount > 90 || !dice.chance(unused ? .01f : crowding)) continue;
    Piece piece = kinds[dice.below(kindCount)];
    if (mixed) piece.finish.colour = anyColour(dice), piece.finish.vein = anyColour(dice);
    float slip = !seated && dice.chance(.06f) ? .4f : sloppiness;
    Finish finish = stand(scene, dice, piece, x + .5f + dice.around(slip), y + .5f + dice.around(slip), stacking).finish;
    V colour = mix(finish.colour, finish.vein, finish.veins * .3f);
    labels.cells[cell] = {(float)PIECE, logOf(colour) - board};
  }
  // Spare pieces lie in the gutter, often touching, or beside the board.
  float middle = scene.size / 2.f, angle = dice.between(0, 7), first = angle, gaps = dice.between(0, .6f);
  for (int left = dice.chance(.65f) ? dice.below(26) : 0; left > 0 && angle < first + 6.1f; left--) {
    Piece piece = kinds[dice.below(kindCount)];
    if (mixed) piece.finish.colour = anyColour(dice);
    float reach = scene.gutter ? scene.gutter : (middle + dice.between(.6f, 2.2f)) / fmaxf(fabsf(cosf(angle)), fabsf(sinf(angle)));
    float radius = stand(scene, dice, piece, middle + reach * cosf(angle), middle + reach * sinf(angle), stacking).radius;
    angle += (2 * radius + dice.sometimes(gaps, .1f, 5)) / reach;
  }
}

FN void lightRoom(Scene &scene, Dice &dice) {
  float middle = scene.size / 2.f, direct = dice.between(.05f, .85f);
  scene.ambient = dice.tint(grey(.5f), 1, .12f) * (2 * (1 - direct));
  for (int at = 0; at < 2; at++) {
    Lamp &lamp = scene.lamps[at];
    float angle = dice.between(0, 7), slant = dice.scale(.15f, 2.6f);
    V towards = {slant * cosf(angle), slant * sinf(angle), 1};
    // Often the lamp is just where the camera sees it mirrored in the board.
    V mirror = {dice.between(0, scene.size), dice.between(0, scene.size), 0};
    if (dice.chance(.35f)) towards = V{mirror.x - scene.eye.x, mirror.y - scene.eye.y, scene.eye.z};
    else mirror = {middle, middle, 0};
    lamp.place = mirror + unit(towards) * (scene.size * dice.scale(1.2f, 6));
    lamp.colour = dice.tint(grey(.5f), 1, .18f) * (2 * direct * (at ? dice.sometimes(.5f, .1f, .8f) : 1));
    lamp.softness = dice.scale(.03f, .7f);
    lamp.width = dice.scale(.02f, .25f);
    lamp.shine = dice.scale(2, 80);
    lamp.bars = dice.sometimes(.3f, 8, 30);
  }
  scene.occlusion = dice.between(.15f, .85f);
  scene.room = dice.scale(.2f, 2.5f);
  scene.dapple = dice.sometimes(.5f, .15f, .8f);
  scene.dappleSize = dice.scale(2.5f, 12);
  scene.dappleEdge = dice.scale(.03f, 1);
}

// How far outside a limb a place is, in the plane of the hand.
FN float gapTo(const Limb &limb, V place) {
  V along = limb.to - limb.from, offset = V{place.x, place.y, 0} - limb.from;
  return length(offset - along * clamp(dot(offset, along) / dot(along, along), 0, 1)) - limb.radius;
}

FN void reachOver(Scene &scene, Labels &labels, Dice &dice) {
  float angle = dice.between(0, 7), size = dice.scale(.75f, 1.9f), splay = dice.between(.25f, .5f);
  V back = V{cosf(angle), sinf(angle), 0} * size, aside = {-back.y, back.x, 0};
  V tip = {dice.between(0, scene.size), dice.between(0, scene.size), 0};
  V skin = dice.tint(mix({.68f, .43f, .33f}, {.12f, .06f, .035f}, dice.between(0, 1)), 1, .1f);
  for (int finger = 0; finger < 5; finger++)
    scene.limbs[finger] = {tip + back * dice.between(-.3f, 1) + aside * ((finger - 2) * splay), tip + back * 2 + aside * ((finger - 2) * .38f), skin, .21f * size};
  scene.limbs[5] = {tip + back * 2.2f, tip + back * 2.8f, skin, .95f * size};
  scene.limbs[6] = {tip + back * 3, tip + back * 30, skin, .7f * size};
  scene.limbs[7] = {tip + back * dice.between(4.5f, 9), tip + back * 30, anyColour(dice), .95f * size};
  scene.limbCount = LIMBS;
  scene.handHeight = dice.between(.6f, 1.8f);
  scene.handBlur = dice.scale(.03f, .35f);
  for (int cell = 0; cell < SIDE * SIDE; cell++) {
    int hidden = 0;
    for (int at = 0; at < 9; at++) {
      V place = {cell % SIDE + .2f + .3f * (at % 3), cell / SIDE + .2f + .3f * (at / 3), 0};
      float gap = 9;
      for (const Limb &limb : scene.limbs) gap = fminf(gap, gapTo(limb, mix(place, scene.eye, scene.handHeight / scene.eye.z)));
      hidden += gap < 0;
    }
    if (hidden && scene.points[cell]) labels.cells[cell].content = hidden > 3 ? COVERED : UNCLEAR;
  }
}

// The scene starts as all zeros.
FN void makeScene(Scene &scene, Labels &labels, unsigned seed, int pixels) {
  Dice dice = {scramble(seed)};
  scene.seed = dice.between(0, 500);
  scene.parity = dice.below(2);
  scene.checkered = dice.chance(.55f);
  if (scene.checkered) makeCheckerboard(scene, dice);
  else makeBoardOfPoints(scene, dice);
  labels.checkered = scene.checkered;
  labels.boxed = scene.marking == BOXED;
  labels.size = scene.size;
  scene.table = randomFinish(dice, dice.chance(.4f) ? woodColour(dice) * dice.scale(.1f, 1) : anyColour(dice));
  scene.table.frequency *= dice.scale(.15f, 1);
  scene.tiling = dice.chance(.25f) ? 1 + dice.below(4) : 0;
  scene.tile = dice.scale(.3f, 4);
  scene.clutter = dice.sometimes(.5f, .1f, .7f);
  scene.border = dice.sometimes(.5f, .02f, .14f);
  scene.lettering = dice.sometimes(.4f, .4f, 1);
  scene.scratches = dice.sometimes(.35f, .02f, .3f);
  scene.specks = dice.sometimes(.35f, .05f, .7f);
  float kind = dice.between(0, 1);
  bool drawn = scene.marking >= DOT;
  int shape = scene.checkered ? (kind < .84f ? DISC : CHESSMAN)
            : drawn ? (kind < .5f ? DISC : kind < .72f ? MARBLE : kind < .85f ? PEG : CHESSMAN)
            : kind < .06f ? DISC : kind < .1f ? CHESSMAN : kind < (scene.marking == HOLLOW ? .88f : .3f) ? MARBLE : PEG;
  placeCamera(scene, labels, dice, pixels, shape == CHESSMAN ? 48 : shape == DISC ? 28 : 35);
  setOutPieces(scene, labels, dice, shape);
  lightRoom(scene, dice);
  if (dice.chance(.17f)) reachOver(scene, labels, dice);
}
