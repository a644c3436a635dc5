/**
 * All that the tracker believes about hands and sensors. A cost is minus the natural logarithm of a chance, so costs add
 * up, and 2.3 more means ten times less likely. A move itself costs the logarithm of the number of legal moves.
 */
export const costs = {
  // What players mean to do.
  /** The most that a move costs for being one of many. */
  move: 4,
  /** Added to each. */
  anyMove: 0.3,
  takeback: 6,
  /** Straight after another. */
  takebackAgain: 1,
  /** The pieces are set up for a new game, or as they stood some moves ago. */
  newGame: 13,
  rewind: 16,

  // Why a piece leaves its square, if not for a move.
  /** Its player picks it up and puts it back. */
  hesitation: 3.2,
  /** It is knocked over. Each other piece that falls at that moment adds the second cost. */
  knock: 6,
  knockedToo: 1.3,
  /** It is being captured, and the rest of that move is still to come. */
  victim: 2.5,
  /** For each victim and each hop of a capture that is under way. */
  goOn: 0.5,
  /** It has just been put down, and its sensor loses it for a moment. The second cost is for any other piece. */
  bounce: 2.2,
  dropout: 4,

  // Why a piece touches a square, if not to end a move.
  /** It slides, beside its way. */
  touchDown: 2.8,
  /** The square is on its straight way, or is one that it may move or jump to. */
  onItsWay: 1.8,
  /** It stays there for a while. */
  pause: 1,
  /** It has been in the air for a while before. */
  hover: 1.5,
  /** For each of two squares by which that is further from its way. */
  detour: 3,
  /** It has been knocked there. */
  fall: 2,
  /** It has been knocked over, and is being put back. */
  fumble: 4.5,
  /** It has been captured, and is carried off low over the board. */
  carriedLow: 3,
  /** It has come from nowhere. */
  stray: 11,
  /** The piece that comes down is not the one that went up. */
  otherPiece: 10,
  /** Like pieces are exchanged as they are put back. */
  exchange: 1,
  /** A chain of jumps is made without touching down. */
  noHops: 2,
  /** It touches another square, or one of its own out of order. */
  offChain: 4,

  // Timing.
  /** Each time that something has lasted e times as many seconds. */
  lingering: 0.8,
  /** A hand begins just before the other has finished. */
  overlap: 1.8,
  /** They even begin at the same moment. */
  together: 1.5,
  /** Two pieces that were knocked over are put back at once. */
  bothHands: 2.5,
  /** One hand is off again sooner than it can reach. */
  hurry: 3.5,
  /** Two changes are reported a whole scan out of step. */
  jitter: 1.2,
  /** Each second more, unless it is cheaper that a report was held up. */
  perSecond: 22,
  heldUp: 4,
  heldUpPerSecond: 5,
  /** The most that this comes to: play goes on out of turn, or with a piece out of place. */
  outOfTurn: 12,
  /** The most for a slow slide, which is sensed on two squares at once. */
  twoSquares: 8,

  // What sensors miss. Boards that are quicker than `slowScan` miss less.
  /** One of the squares on which a chain of jumps touches down. */
  missedHop: 2,
  /** Two changes of one square. */
  missed: 4,

  // Where only the outcome is seen: by a camera, or on finding a board again.
  /** A second move with no look at the board since the first, and each one after that. */
  secondMove: 4,
  furtherMove: 8,
  /** This includes every change of mind. */
  unwatchedTakeback: 4,
  /** The most that one square counts against a game. Up to that, a camera's own odds are its cost. */
  wrongSquare: 6.5,
  /** A camera mistakes one look for the other, far more readily than it misses a piece. */
  otherLook: 4.6,
  /** A piece lands on a square whose reading the players have overruled. */
  blindLanding: 5,
};

/** The lengths of time that the costs speak of. The board's scan time is added to each. */
export const durationsMs = {
  overlap: 300,
  /** One hand needs this long between two of its moves. */
  reach: 300,
  /** The pieces that one knock fells leave within this time, and come to lie within the next. */
  together: 50,
  fall: 150,
  /** Nobody puts one back sooner. */
  putBack: 500,
  /** A touch that lasts longer is a pause. */
  touch: 250,
  /** A piece is still "just put down". */
  wobble: 1750,
  slowScan: 250,
  /** A captured piece is on its way off the board. */
  carryOff: 900,
  /** Two rests come closer only with a shortened settle time. The first is then taken to last as long as a hand's would. */
  twoRests: 490,
  rest: 1000,
};

/** By how much the best game must be cheaper than another. */
export const margins = {
  /** For that one to be forgotten. It shrinks by the second as the beam fills. */
  forget: 18,
  crowded: 4,
  /** For nobody to be asked, ever. The second is enough where later moves would show up a mistake. */
  sure: 12,
  sureEnough: 10,
  /** The same, where only the outcome was seen. */
  unwatched: 9,
  /** A move whose timing costs this much is no likelier than something that the model has not thought of. */
  strained: 11,
  /** To be recorded meanwhile, where the next moves would show up a mistake. */
  likely: 3,
  /** To be recorded rather than wait for hands to finish. The second is for anything but the next move. */
  finished: -0.3,
  finishedSeveral: 1,
  /** The same, for what no later move could undo. */
  final: 8,
  /** How far a camera may lean against a move on the move's own squares. */
  leaning: 1,
  /** It may be this much dearer than unfinished hands, and still be offered in a question. */
  offer: 13,
};
