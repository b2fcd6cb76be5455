/**
 * The tolerances that shape the exact solver's answers. None has a unit of its own: each is a multiple of
 * a radius r, of a speed in the scene, or of the fall speed √(gr) and fall time √(r/g), so results scale
 * with the scene.
 */

/** A gap up to this fraction of the sum of the radii is touching. Ten typed digits are within it. */
export const TOUCH = 1e-9

/** Caps that sum, in radii of the smaller circle, so a pebble does not touch a planet from afar. */
export const TOUCH_RADII = 1000

/**
 * A ball may graze a curve this deeply, in radii, with no impulse. That is more than two touching gaps,
 * so a ball that touches both sides of a gap as wide as itself is not wedged there.
 */
export const GRAZE = 5 * TOUCH

/** Contacts pinch if one carries this many times the impulse that would slow all their bodies by its closing speed. */
export const PINCH = 16

/** The rounding error of a computed position or time, as a fraction of it. */
export const ROUNDING = 4 * Number.EPSILON

/** A speed, depth or acceleration below this fraction of those it was computed from is noise. */
export const NOISE = 1e-13

/** A pressed contact that parts slower than this, in fall speeds, is at rest: it would hop 5e-7 r. */
export const REST_SPEED = 1e-3

/** A ball is worn, and goes into lasting contact, once (1 − e) over its quick hits adds up to this. */
export const COLLAPSE = 32

/** A hit is quick if it follows the ball's last one across a smaller gap than this, in radii. */
export const QUICK_TRAVEL = 1e-2

/** Under gravity a quick hit below this speed, in fall speeds, wears in full even if elastic. */
export const CHATTER_SPEED = 1e-2

/** After this many rounds of one instant, and now and then from there on, look for a jam. */
export const JAM_ROUNDS = 64

/** Contacts are wedged if opening them takes motion this many times faster: a row crooked by under 1e-5. */
export const JAM_SPEED = 1e5

/** A run has stalled if no ball moves by this many radii in this much work: about 10 s, and more for a crowd. */
export const STALL_TRAVEL = 1e-4
export const STALL_WORK = 1e9
export const STALL_WORK_PER_BALL = 1e5

/** How far a ball may stray outside its grid cell, in radii. */
export const CELL_MARGIN = 0.01

/** A ball leaves its cell only once it is this far out, in radii, so that it cannot dither on the line. */
export const SKIN = CELL_MARGIN / 10

/** The longest step of lasting contact under gravity, in fall times. */
export const STEP = 1 / 16

/** How far a contact may turn in one step, in radians: among a few bodies, and in a pile. */
export const FINE_TURN = 0.02
export const PILE_TURN = 0.1

/** A step is planned again if an impact would cut it with more false work than this, in units of mgr. */
export const FALSE_WORK = 1e-8

/** More bodies than this in lasting contact are a pile, whose impacts wait for the edge of a step. */
export const PILE_BODIES = 24

/**
 * Fewer bodies, if over `CHATTER_BODIES`, count as a pile once impacts have cut `CHATTER_STEPS` of their
 * steps to under `CHATTER_STEP` fall times.
 */
export const CHATTER_BODIES = 4
export const CHATTER_STEPS = 16
export const CHATTER_STEP = STEP / 8

/** In a pile, surfaces within this many radii are watched, and may close by `PILE_STRIDE` in a step. */
export const PILE_REACH = 0.25
export const PILE_STRIDE = 0.2

/** In a pile, a contact closing slower than this, in fall speeds, stops dead. It is one step of fall. */
export const PILE_REST_SPEED = STEP

/** In one step of a pile a contact bounces at most this often, or until (1 − e) adds up to the damping. */
export const PILE_BOUNCES = 64
export const PILE_DAMPING = 2

/** The error left in a pile's contact speeds, as a part of the fastest closing or motion in it. */
export const PILE_ERROR = 0.02

/** A lasting contact may open by this many radii, and a step may be out by as much. */
export const SLOP = 1e-3

/** Overlap beyond this many radii is pushed apart, by this part of the excess in each step. */
export const OVERLAP = 2 * SLOP
export const PUSH_OUT = 0.2

/** Balls of a group hold together, when a burst takes others out, across gaps up to this many radii. */
export const JOINT = 0.01

/** Bodies move as one if they differ by less than this, in fall speeds and in g. */
export const STEADY = 1e-9

/** A pile that stays below this speed, in fall speeds, for one fall time is at rest. */
export const PILE_CALM = 1e-3

/** Contacts whose normals agree to within this angle, in radians, are a straight row. */
export const ROW_BEND = 1e-6
