import { type Command, Option } from "commander";
import { wholeNumber } from "./flags.ts";

const MOST_THREADS = 256;

export function register(program: Command): void {
  program
    .command("sim")
    .description("play decks against each other with bots, and show how they do")
    .argument("<deck...>", "deck files, one for each player")
    .option("--games <n>", "how many games; with --field, against each deck", wholeNumber(1, 1e9), 100)
    .option(
      "--seed <s>",
      "the same seed gives the same games",
      wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      1,
    )
    .option("--bot <names>", "default or random; one for all, or one for each deck with commas between", "default")
    .option("--workers <n>", "how many threads (default: one for each core)", wholeNumber(1, MOST_THREADS))
    .option("--field <dir>", "play the deck against each deck in this folder")
    .addOption(new Option("--goldfish", "play the deck against an opponent who does nothing").conflicts("field"))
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
    .option("--save <file>", "save the first game, to replay it")
    .option("--json", "print one JSON object")
    .addHelpText("after", "\nExample:\n  judgecall sim burn.txt elves.txt --games 1000 --seed 7")
    .action(async (files, flags) => (await import("./sim/simulate-files.ts")).simulateFiles(files, flags));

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
