import type { Command } from "commander";
import { wholeNumber } from "./flags.ts";
import type { SearchFlags } from "./search/show.ts";

const HELP = `
Examples:
  judgecall search 't:dragon c:r mv<=4 order:edhrec'
  judgecall search '-t:creature trigger:dies does:draw id:bg'
  judgecall search rule:106.7
  judgecall search not:supported --deck deck.txt

Put the query in single quotes, so that the shell leaves < > ( ) ! and " alone.
The exit code is 0 whether or not a card matches, and 2 if the query can't be read.`;

export function register(program: Command): void {
  // Otherwise -Vampire would be taken for -V, the version.
  program.enablePositionalOptions();
  program
    .command("search")
    .description("find cards by Scryfall's syntax, by the rules that apply to them, and by what they do")
    .argument("[query...]", "terms such as t:elf, c:rg, does:draw or rule:603.4; it may begin with -")
    .option("--deck <file>", "search only the cards of this deck list, or of standard input for -")
    .option("--limit <n>", "print only the first n matches", wholeNumber(1, 1_000_000))
    .option("--json", "print each match as one JSON object a line")
    .option("--syntax", "list the operators and their values")
    // A negated term looks like an option.
    .allowUnknownOption()
    .addHelpText("after", HELP)
    .action(async (words: string[], flags: SearchFlags) => (await import("./search/show.ts")).showSearch(words, flags));
}
