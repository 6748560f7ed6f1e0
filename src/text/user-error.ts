/** A problem that the user can mend. Its message is complete, and is shown without a stack trace. */
export class UserError extends Error {
  override readonly name: string = "UserError";
}
