/**
 * All that the tracker believes about hands and sensors. A cost is minus the natural logarithm of a chance, so costs add
 * up, and 2.3 more means ten times less likely. A move itself costs the logarithm of the number of legal moves.
 */
export const costs = {
  // What players mean to do.
  /** The most that a move costs for being one of many. */
  move: 4,
  takeback: 6,
  /** Straight after another. */
  takebackAgain: 1,
  /** The pieces are set up as they stood some moves ago, or for a new game. */
  rewind: 16,

  // What hands do besides.
  /** A piece of the side to move is picked up and put back. */
  hesitation: 4,
  /** Any other piece is, or is knocked over. */
  knock: 7,
  /** The first of several that fall at the same moment, and each of the others. */
  spill: 5,
  knockedToo: 2,
  /** A piece that is knocked comes to lie on a square beside its own. */
  fall: 2.2,
  /** A piece that could be captured is off the board before the rest of that move. */
  victimFirst: 4,
  /** A piece touches down where a chain of jumps would take it, and that move is not over yet. */
  hop: 2,
  /** A chain of jumps is made without touching down. */
  noHops: 2,
  /** A piece that is being carried touches a square on its way. */
  touchDown: 3.5,
  /** It stays there. */
  pause: 1.2,
  /** That square is nowhere near its way. */
  detour: 2.5,
  /** A piece turns up when none is being carried. */
  stray: 10,
  /** The piece that comes down is not the one that went up. */
  otherPiece: 9,
  /** Like pieces are exchanged as they are put back. */
  exchange: 1,
  /** Each time that something unfinished has lasted e times as many seconds. */
  lingering: 0.8,

  // Two things at once.
  /** A hand begins just before the other has finished. */
  overlap: 2.1,
  /** They even begin at the same moment. */
  together: 1.5,
  /** One hand is off again sooner than it can reach. */
  hurry: 1.5,
  /** Each 100 ms by which the two overlap more than that, or by which a piece lands before it is lifted. */
  per100Ms: 2.2,
  /** The most that this comes to: play goes on with a piece out of place. */
  outOfTurn: 12,
  /** The most for two pieces that are off their squares at once, and are no part of a move. */
  twoAway: 4,
  /** The most for a slow slide, which is sensed on both squares at once. */
  landedFirst: 8,

  // What sensors do.
  /** A piece that has just been put down vanishes for a moment. */
  bounce: 2.5,
  /** Any other piece does. */
  dropout: 4,
  /** A chain of jumps is not seen to touch one of its squares. */
  missedHop: 2.5,
  /** A piece takes its victim's place between two scans. */
  missedSwap: 4,
  /** Two changes of one square fall between two scans. Boards that are quicker than `slowScan` miss fewer, and hops too. */
  missed: 4,
  /** What was missed is reported later. */
  lateReport: 1,
  /** It has still not been. */
  noReport: 4,

  // Where only the outcome is seen: by a camera, or on finding a board again.
  /** A second move with no look at the board since the first, and each one after that. */
  secondMove: 4,
  furtherMove: 8,
  /** This includes every change of mind. */
  unwatchedTakeback: 4,
  /** The most that one square counts against a game. Up to that, a camera's own odds are its cost. */
  wrongSquare: 6.5,
  /** A piece lands on a square whose reading the players have overruled. */
  blindLanding: 5,
};

/** The least that later moves could make a loose touch cost, and the same as a share of a wrong square's cost. */
export const atBest = { touch: 1.2, square: 0.4 };

/** The lengths of time that the costs speak of. The board's scan time is added to each. */
export const durationsMs = {
  overlap: 400,
  /** One hand needs this long between two of its moves. */
  reach: 300,
  /** The pieces that one knock fells leave within this time. */
  together: 50,
  /** And they come to lie within this time. */
  fall: 150,
  /** A touch that lasts longer is a pause. */
  touch: 250,
  /** A piece is still "just put down". */
  wobble: 1500,
  slowScan: 250,
  /** A board repeats what was lost on the wire. */
  late: 1500,
  /** A captured piece is on its way off the board. */
  carryOff: 1000,
};

/** By how much the best game must be cheaper than another. */
export const margins = {
  /** For that one to be forgotten. */
  forget: 15,
  /** The same, if it has the same moves and only times them otherwise. */
  timing: 4,
  /** For no more moves to be sought after that one, even if they would account for all its loose touches. */
  search: 12,
  /** For nobody to be asked, ever. */
  sure: 9,
  /** A move whose timing costs this much is no likelier than something that the model has not thought of. */
  strained: 11,
  /** To be recorded meanwhile, where the next moves would show up a mistake. */
  likely: 3,
  /** To be recorded rather than wait for hands to finish. */
  finished: 1.2,
  /** The same, for anything but the next move. */
  finishedSeveral: 2.5,
  /** How far a camera may lean against a move on the move's own squares. */
  leaning: 1,
  /** It may be this much dearer than unfinished hands, and still be offered in a question. */
  offer: 13,
};
