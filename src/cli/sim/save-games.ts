import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { botNamed } from "../../bots/bots.ts";
import { playGame } from "../../bots/play.ts";
import { prepareMatch } from "../../game/match.ts";
import { unpack } from "../../game/packed.ts";
import { saveRecord } from "../../game/saved.ts";
import { dataHome } from "../../node/store/home.ts";
import { explainSystemError } from "../../node/system-error.ts";
import { dealOf, type Failure, type Plan } from "../../simulation/batch.ts";
import { UserError } from "../../text/user-error.ts";
import { printWarning } from "../output.ts";
import type { FailedGame } from "./report.ts";

function save(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${text}\n`);
  } catch (error) {
    throw explainSystemError(error, `save the game as ${file}`);
  }
}

export function saveFirstGame(plan: Plan, file: string): void {
  const match = prepareMatch(unpack(plan.match));
  save(file, saveRecord(match, playGame(match, dealOf(plan, 0), plan.bots.map(botNamed))));
}

/** It is named by its content, so it replaces no other game. If it can't be saved, the simulation goes on. */
export function saveFailure({ index, stop, saved }: Failure): FailedGame[] {
  if (saved === undefined) return [];
  const file = join(
    dataHome(),
    "failed-games",
    `${createHash("sha256").update(saved).digest("hex").slice(0, 12)}.json`,
  );
  try {
    save(file, saved);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    printWarning(error.message);
    return [];
  }
  return [{ game: index + 1, ...stop, file }];
}
