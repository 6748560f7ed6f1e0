import { UserError } from "../../src/text/user-error.ts";

export function unreachable(status?: number): UserError {
  if (status === 404)
    return new UserError("The data has changed since this page was opened, or some of it is missing. Reload the page.");
  if (status === 431) return new UserError("This is too long to look up. Shorten it.");
  const cause = status ? `The server's answer (status ${status}) was not the data` : "The server did not answer";
  return new UserError(`${cause}. Check the connection and that it is still running, then try again.`);
}

/** The words to show for anything thrown. */
export function messageOf(error: unknown): string {
  if (error instanceof UserError) return error.message;
  return `${error instanceof Error ? error.message : String(error)}\nThis is a bug in judgecall.`;
}
