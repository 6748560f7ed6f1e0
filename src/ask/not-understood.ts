/** The words were read, but what they mean could not be settled or played. It is never an answer. */
export class NotUnderstood extends Error {}
