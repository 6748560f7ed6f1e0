import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { replaceFile } from "../../node/replace-file.ts";
import { dataHome } from "../../node/store/home.ts";
import { explainSystemError } from "../../node/system-error.ts";
import type { Failure } from "../../simulation/batch.ts";
import { UserError } from "../../text/user-error.ts";
import { printWarning } from "../output.ts";
import type { FailedGame } from "./report.ts";

/** Returns why it could not be saved, since the simulation goes on either way. */
export function saveGame(file: string, text: string): UserError | undefined {
  try {
    mkdirSync(dirname(file), { recursive: true });
    replaceFile(file, `${text}\n`);
    return undefined;
  } catch (error) {
    const explained = explainSystemError(error, `save the game as ${file}`);
    if (explained instanceof UserError) return explained;
    throw explained;
  }
}

const digestOf = (saved: string, length: number): string =>
  createHash("sha256").update(saved).digest("hex").slice(0, length);

/** The number sorts the games, and the digest keeps one from replacing a game of another run. */
export function fileInFolder(folder: string, number: number, games: number, saved: string): string {
  return join(folder, `game-${`${number}`.padStart(`${games}`.length, "0")}-${digestOf(saved, 6)}.json`);
}

/** It is named by its content, so it replaces no other game. */
export function saveFailure({ index, stop, saved }: Failure): FailedGame[] {
  if (saved === undefined) return [];
  const file = join(dataHome(), "failed-games", `${digestOf(saved, 12)}.json`);
  const error = saveGame(file, saved);
  if (error) printWarning(error.message);
  return error ? [] : [{ game: index + 1, ...stop, file }];
}
