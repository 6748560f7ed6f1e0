import { type Command, InvalidArgumentError, Option } from "commander";
import type { RunFlags } from "./run/run-files.ts";

export function register(program: Command): void {
  program
    .command("run")
    .description("play scenarios out, and explain what happens with rule numbers")
    .argument("<files...>", "YAML files of scenarios, or - for standard input")
    .option("--json", "print one line of JSON for each scenario")
    .option("--rules", "quote each rule that is cited")
    .option("--why <name>", "show how that object came to be what it is, layer by layer")
    .option("--why-not <name>", "say why each ability of that card did not trigger or apply")
    .option("--explore", "try the other answers to each assumed choice, and report each outcome")
    .addOption(
      new Option("--bound <games>", "the most games that --explore plays for one scenario")
        .argParser(gameCount)
        .default(200)
        .implies({ explore: true }),
    )
    .option("--only <id or text>", "run the scenario with this id, or those with this text in their title")
    .option("-v, --verbose", "tell routine events too, such as each land that is tapped to pay")
    .option("-q, --quiet", "print one line for each scenario that does not pass, and the totals")
    .addHelpText(
      "after",
      "\nExamples:\n  judgecall run question.yaml\n  judgecall run question.yaml --why Tarmogoyf --rules\n\nThe exit code is the highest of: 0 passed, 1 failed, 2 invalid, 3 unsupported.",
    )
    .action(async (files: string[], flags: RunFlags) => (await import("./run/run-files.ts")).runFiles(files, flags));
}

function gameCount(text: string): number {
  if (/^[1-9]\d{0,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 99999.");
}
