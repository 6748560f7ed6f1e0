import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where imported data lives: `JUDGECALL_HOME`, or else the platform's folder for a user's data. */
export function dataHome(): string {
  const { JUDGECALL_HOME, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  // Configuration files set variables without a shell to expand the tilde.
  if (JUDGECALL_HOME) return resolve(JUDGECALL_HOME.replace(/^~(?=$|[/\\])/, homedir));
  if (XDG_DATA_HOME) return join(XDG_DATA_HOME, "judgecall");
  if (process.platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "judgecall");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "judgecall");
  return join(homedir(), ".local", "share", "judgecall");
}
