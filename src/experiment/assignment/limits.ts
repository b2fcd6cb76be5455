export const MAX_QUESTIONS = 100
export const MAX_CHOICES = 10
/** Of each list of paths: the varied, the free and the hidden. */
export const MAX_PATHS = 50
/** At one question, where the teacher sets no limit. */
export const MAX_ATTEMPTS = 50
export const MAX_POINTS = 1000
/** In characters: a question's words, and an answer in words. */
export const MAX_WORDS = 5000
/** How many values one range can have. */
export const MAX_STEPS = 1e9
export const MAX_HAND_INS = 2000
/** A hand-in takes a few kilobytes, unless it is a saved file with kept runs. */
export const MAX_HAND_IN_BYTES = 8 * 1024 * 1024
