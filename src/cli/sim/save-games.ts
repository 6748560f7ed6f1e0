import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { botNamed } from "../../bots/bots.ts";
import { playGame } from "../../bots/play.ts";
import { prepareMatch } from "../../game/match.ts";
import { unpack } from "../../game/packed.ts";
import { saveRecord } from "../../game/saved.ts";
import { replaceFile } from "../../node/replace-file.ts";
import { dataHome } from "../../node/store/home.ts";
import { explainSystemError } from "../../node/system-error.ts";
import { dealOf, type Failure, type Plan } from "../../simulation/batch.ts";
import { UserError } from "../../text/user-error.ts";
import { printWarning } from "../output.ts";
import type { FailedGame } from "./report.ts";

/** Returns why it could not be saved, since the simulation goes on either way. */
function save(file: string, text: string): UserError | undefined {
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

export function saveFirstGame(plan: Plan, file: string): UserError | undefined {
  const match = prepareMatch(unpack(plan.match));
  return save(file, saveRecord(match, playGame(match, dealOf(plan, 0), plan.bots.map(botNamed))));
}

/** It is named by its content, so it replaces no other game. */
export function saveFailure({ index, stop, saved }: Failure): FailedGame[] {
  if (saved === undefined) return [];
  const file = join(
    dataHome(),
    "failed-games",
    `${createHash("sha256").update(saved).digest("hex").slice(0, 12)}.json`,
  );
  const error = save(file, saved);
  if (error) printWarning(error.message);
  return error ? [] : [{ game: index + 1, ...stop, file }];
}
