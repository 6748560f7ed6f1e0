/** Bots in modules of the user's own. */
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ownBot } from "../bots/own.ts";
import type { Bot } from "../game/bot.ts";
import { type Batch, type BatchResult, playBatch } from "../simulation/batch.ts";
import { UserError } from "../text/user-error.ts";
import { explainSystemError } from "./system-error.ts";

/** `file` is a path or a file URL. */
async function loadBot(file: string): Promise<Bot> {
  const url = file.startsWith("file:") ? new URL(file) : pathToFileURL(file);
  try {
    statSync(url);
  } catch (error) {
    throw explainSystemError(error, `read the bot ${file}`);
  }
  const module = await import(url.href).catch((error: unknown) => {
    throw new UserError(`The bot ${file} could not be loaded: ${error instanceof Error ? error.message : error}`);
  });
  if (typeof module.default === "function") return ownBot(file, module.default);
  throw new UserError(
    `The bot ${file} has no function as its default export. Write "export default (question, view) => question.assumed".`,
  );
}

/** The modules are named apart from the batch, so that a batch from another machine can make none run. */
export async function playWithModules({
  batch,
  modules,
}: {
  batch: Batch;
  modules: readonly string[];
}): Promise<BatchResult> {
  return playBatch(batch, await Promise.all(modules.map(loadBot)));
}
