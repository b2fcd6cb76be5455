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

/** A ball is collapsing, and goes into lasting contact, once (1 − e) over its quick hits adds up to this. */
export const COLLAPSE = 32

/** A hit is quick if it follows the ball's last one across a smaller gap than this, in radii. */
export const QUICK_TRAVEL = 1e-2

/** A ball is jammed after this many hits from one surface to another, each across a smaller gap than this, in radii. */
export const RATTLES = 4096
export const RATTLE_TRAVEL = 1e-4

/** Under gravity a quick hit below this speed, in fall speeds, counts in full even if elastic. */
export const CHATTER_SPEED = 1e-2

/** After this many rounds of one instant, and now and then from there on, look for a jam. */
export const JAM_ROUNDS = 64

/** Contacts are wedged if opening them takes motion this many times faster: a row crooked by under 1e-5. */
export const JAM_SPEED = 1e5

/** A run has stalled if no ball moves by this many radii in this much work: about 10 s, and more for a crowd. */
export const STALL_TRAVEL = 1e-4
export const STALL_WORK = 1e9
export const STALL_WORK_PER_BALL = 1e5

/** A wall starts, stops or goes before any impact that is earlier by less than this part of the time. */
export const WALL_FIRST = 1e-13

/** Balls are crushed if no motion of theirs leaves each contact closing at under this part of a driven wall's speed. */
export const CRUSH_CLOSING = 1e-4

/**
 * They are nipped if a driven wall gives them this many times the energy, or the force, that they have to show for it;
 * or if a step against it does this many times the false work that it may.
 */
export const NIP = 1000

/**
 * Lively balls are being crushed if a wall doubles their energy in over this many collisions, and meanwhile
 * moves less than this many radii times the square root of their number.
 */
export const SQUEEZE_HITS = 2e5
export const SQUEEZE_TRAVEL = 0.01

/** A thermal wall throws off a ball that lies on it, up to this often in an instant, if its σ is over this many rest speeds. */
export const THROWS = 4
export const THROW_SPEED = 10

/** How far a ball may stray outside its grid cell, in radii. */
export const CELL_MARGIN = 0.01

/** A ball leaves its cell only once it is this far out, in radii, so that it cannot dither on the line. */
export const SKIN = CELL_MARGIN / 10

/** The longest step of lasting contact under gravity, in fall times. */
export const STEP = 1 / 16

/** How far a cluster's contact may turn in one step, in radians. */
export const TURN = 0.02

/**
 * The false work that a step may have done at any time, as a part of the run's peak kinetic energy. It falls by the
 * second times the error so far, which therefore stays under 0.09%; but not below the third, so that a run goes on.
 */
export const SWING = 3e-4
export const SWING_SPENT = 1 / 3
export const LEAST_SWING = 1e-6

/** A step is planned again if an impact would cut it with more false work than this, in units of mgr. */
export const FALSE_WORK = 1e-8

/** More bodies than this in lasting contact that loses energy are a heap; and more than the second, in any. */
export const CLUSTER_BODIES = 24
export const MOST_CLUSTER_BODIES = 300

/**
 * Fewer bodies, if over `CHATTER_BODIES`, count as a heap once impacts have cut `CHATTER_STEPS` of their
 * steps to under `CHATTER_STEP` fall times.
 */
export const CHATTER_BODIES = 4
export const CHATTER_STEPS = 16
export const CHATTER_STEP = STEP / 8

/** A heap of few bodies stays one while it has more bounces than this in a step. */
export const BUSY_BOUNCES = 4

/** A lasting contact may open by this many radii, and a step may be out by as much. */
export const SLOP = 1e-3

/** Overlap beyond this many radii is pushed apart: by this part of the excess in a step, but at no more than this part of the speeds about. */
export const OVERLAP = 5 * SLOP
export const PUSH_OUT = 0.2
export const PUSH_SPEED = 0.01

/** Balls of a group hold together, when a burst takes others out, across gaps up to this many radii. */
export const JOINT = 0.01

/** Bodies move as one if they differ by less than this, in fall speeds and in g. */
export const STEADY = 1e-9

/** In a heap, a contact closing slower than this, in fall speeds, stops dead. It is one step of fall. */
export const HEAP_REST_SPEED = STEP

/** In one step of a heap a contact bounces at most this often, or until (1 − e) adds up to the damping. */
export const HEAP_BOUNCES = 64
export const HEAP_DAMPING = 2

/** A heap's ball may sink this many radii into a peg or a wall's end, so that it passes a gap of its own width. */
export const SINK = 1e-4

/** A heap solves a driven wall as this many times heavier than itself, and takes steps of this many radians of its shaking. */
export const DRIVEN_MASS = 1e6
export const HEAP_SHAKE = 0.1

/** A heap is crushed if a solve would slow even such a wall by this part of its speed, or it overlaps by this many radii. */
export const CRUSH_SLOWING = 0.01
export const CRUSH_OVERLAP = 0.15

/** The heaps of an experiment with up to this many balls take solved steps; those of a larger one, soft steps. */
export const SOLVED_BALLS = 300

/** In these two, lengths are in radii, times in fall times, and speeds in fall speeds. */
export const SOLVED = Object.freeze({
  /** How far a ball may go in one step; the part of that for which the step is planned; and the longest step. */
  stride: 0.25,
  planned: 0.8,
  longestStep: 0.1,
  /** A ball that stays slower than this for one fall time is still. */
  calm: 0.01,
  /** A step that would overlap by more is taken again, shorter. */
  overlap: 0.007,
  /** A driven wall nips the heap if it would do this many times the heap's energy in work, in one radius. */
  nip: NIP,
  /** How far a solve may leave a contact out after one step, over the square of the number of bodies. */
  error: 1e-8,
  /** A speed may be out by this part of the fastest closing or motion, if that is less. */
  speedError: 0.02,
  /** The multiples of that error which are allowed in slowing what closes, and in foreseeing a normal. */
  leftClosing: 8,
  miss: 4,
  /** How much of an overlap one step makes up, whatever its depth. */
  makeUp: 1e-5,
  /** The most work that a step may do in that, as a part of the run's peak kinetic energy. */
  mending: 3e-6
})

export const SOFT = Object.freeze({
  stride: 0.7,
  planned: 0.88,
  longestStep: 0.4,
  calm: 0.03,
  overlap: 0.07,
  nip: 20,
  /** The overlap that the stiffness is made for, when chains of force carry this many times a column's weight. */
  restingOverlap: 0.009,
  chains: 4,
  /** How far the fastest ball may go in a substep. */
  shock: 0.08,
  /** In units of m/h², for a substep h. It must be under 1. */
  stiffness: 0.8,
  /** The time in which a contact's damper relaxes; the most substeps that this may be; and the most that leaks in one. */
  relaxation: 1 / 12,
  dampedSubsteps: 1000,
  mostLeak: 0.2
})

/** Contacts whose normals agree to within this angle, in radians, are a straight row. */
export const ROW_BEND = 1e-6

/** On a table, a speed or a slip below this many times √(gr) is none. */
export const TABLE_NOISE = 1e-12

/** The motion of linked balls and soft contacts is a Taylor series of up to this order, and no less than the second. */
export const ORDER = 16
export const LEAST_ORDER = 6

/** A step ends where the last terms of the series reach this part of the speeds. */
export const TRUNCATION = 1e-13

/** There, a speed below this part of the greatest so far is noise; and a link is mended once out by this part of its length. */
export const LINK_NOISE = 1e-10
export const DRIFT = 1e-10

/** Among more links than this, whose motion is chaotic anyway, a step is cut off later and mended less often, by these factors. */
export const MANY_LINKS = Object.freeze({ count: 24, truncation: 1e6, drift: 1e4 })

/** A solve with links may leave a row out by this part of the greatest speed asked for. */
export const LINK_SOLVE = 1e-11

/** A row follows from others if they leave it less than this part of its freedom, over the ratio of the masses; or the second. */
export const DEPENDENT = 1e-8
export const SURELY_DEPENDENT = 1e-11

/** A force may pass its bound by this part of the greatest about, before a step ends for that. */
export const FORCE_SLACK = 1e-9

/** A slip that can turn may stick once it is below this part of the greatest speed so far. */
export const CREEP = 1e-6

/** For linked balls whose contacts change too often to be followed one by one. */
export const ROUGH = Object.freeze({
  /** A rough step, as a part of the time in which a contact slides or falls by its radius, or a spring swings a radian. */
  step: 1 / 32,
  /** A step is short if under this part of that. Rough ones begin after this many, and the count stops at the third. */
  short: 1 / 8,
  after: 16,
  most: 24,
  /** What a step counts for that is short only because a slow slip turns quickly. */
  creeping: 1 / 64
})

/** A spring or a lasting soft contact may swing this many radians while a ball goes its radius. */
export const MOST_SWINGS = 1e5

/** The overlap of a soft hit must be at least this part of the coordinates, which leaves it seven digits. */
export const FINEST_OVERLAP = 1e-9
