/** Something that the user can put right. Its message is shown without a stack trace. */
export class Refusal extends Error {}
