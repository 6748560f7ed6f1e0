import { type Command, Option } from "commander";
import { DEFAULT_THINK } from "../bots/think.ts";
import { wholeNumber } from "./flags.ts";

const MOST_THREADS = 256;

const MOST_THINK = 1_000_000;

/** The flags of the commands that play games. */
function playing(command: Command): Command {
  return command
    .option(
      "--seed <s>",
      "the same seed gives the same games",
      wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      1,
    )
    .option(
      "--bot <names>",
      "default, quick, random or your own module; one for all, or one for each deck with commas between",
      "default",
    )
    .option(
      "--think <n>",
      `how many positions the default bot looks at for a decision (default: ${DEFAULT_THINK})`,
      wholeNumber(1, MOST_THINK),
    )
    .option("--workers <n>", "how many threads (default: one for each core)", wholeNumber(1, MOST_THREADS))
    .addOption(
      new Option("--format <name>", "the kind of game (default: what the decks call for)").choices([
        "duel",
        "free-for-all",
        "commander",
        "two-headed-giant",
      ]),
    )
    .option("--blanks", "play each unsupported card as a blank, with no abilities")
    .option("--redis <url>", 'hand the games out to machines that run "judgecall worker"')
    .option("--json", "print one JSON object");
}

export function register(program: Command): void {
  const sim = program
    .command("sim")
    .description("play decks against each other with bots, and show how they and their cards do")
    .argument("<deck...>", "deck files, one for each player")
    .option("--games <n>", "how many games; with --field, against each deck", wholeNumber(1, 1e9), 100)
    .option("--field <dir>", "play the deck against each deck in this folder")
    .addOption(new Option("--goldfish", "play the deck against an opponent who does nothing").conflicts("field"))
    .option("--save <path>", "save the first game as this file, or with --keep more games in this folder")
    .addOption(
      new Option("--keep <games>", "which games --save keeps; losses are the first deck's").choices([
        "first",
        "all",
        "losses",
      ]),
    );
  playing(sim)
    .addHelpText("after", "\nExample:\n  judgecall sim burn.txt elves.txt --games 1000 --seed 7")
    .action(async (files, flags) => (await import("./sim/simulate-files.ts")).simulateFiles(files, flags));

  const compare = program
    .command("compare")
    .description("play two versions of a list on the same deals, and say whether the change helped")
    .argument("<old>", "the list as it was")
    .argument("<new>", "the list with the change")
    .requiredOption("--against <path>", "the opponent's deck, or a folder of decks")
    .option("--games <n>", "how many games for each list, against each deck", wholeNumber(1, 1e9), 200);
  playing(compare)
    .addHelpText("after", "\nExample:\n  judgecall compare burn.txt burn-2.txt --against gauntlet/ --games 200")
    .action(async (old, changed, flags) => (await import("./sim/compare-files.ts")).compareFiles(old, changed, flags));

  program
    .command("worker")
    .description('play the games that "judgecall sim --redis" hands out')
    .requiredOption("--redis <url>", "the Redis server")
    .option("--workers <n>", "how many threads (default: one for each core)", wholeNumber(1, MOST_THREADS))
    .addHelpText("after", "\nExample:\n  judgecall worker --redis redis://localhost:6379")
    .action(async (flags) => (await import("./sim/worker.ts")).runWorker(flags));

  program
    .command("replay")
    .description("explain a saved game with rule numbers")
    .argument("<file>", "a saved game, or - for standard input")
    .option("--rules", "quote the rules that it cites")
    .option("-v, --verbose", "tell the routine events too")
    .option("--json", "print one JSON object")
    .addHelpText(
      "after",
      "\nExample:\n  judgecall sim burn.txt elves.txt --games 1 --save game.json\n  judgecall replay game.json",
    )
    .action(async (file, flags) => (await import("./sim/replay-file.ts")).replayFile(file, flags));
}
