#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { errorCode, explainSystemError } from "../node/system-error.ts";
import { VERSION } from "../node/version.ts";
import { UserError } from "../text/user-error.ts";
import { commands } from "./commands.ts";
import { printError } from "./output.ts";

/** 1 is left to the commands, for an answer of "no" such as a failed check. */
const EXIT_BAD_INPUT = 2;
const EXIT_UNSUPPORTED = 3;
const EXIT_BUG = 70;

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  if (error instanceof UserError) {
    printError(error.message);
    return error.name === "UnsupportedCards" ? EXIT_UNSUPPORTED : EXIT_BAD_INPUT;
  }
  if (process.env.JUDGECALL_DEBUG) console.error(error);
  else {
    const cause = error instanceof Error ? error.message : String(error);
    printError(`${cause}\nThis is a bug in judgecall. Set JUDGECALL_DEBUG=1 to see where it happened.`);
  }
  return EXIT_BUG;
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error) =>
  process.exit(errorCode(error) === "EPIPE" ? process.exitCode : report(explainSystemError(error, "write the output"))),
);
process.stderr.on("error", () => process.exit());

const program = new Command("judgecall")
  .description("Plays a Magic: The Gathering situation out from Oracle text, and explains it with rule numbers.")
  .version(VERSION)
  .addHelpText("after", "\nExamples:\n  judgecall data update\n  judgecall run question.yaml\n  judgecall run --help")
  .showHelpAfterError("(add --help to see the usage)")
  .exitOverride();
for (const register of commands) register(program);

// The bundle is a script, which has no top-level await.
program.parseAsync().catch((error: unknown) => {
  process.exitCode = report(error);
});
