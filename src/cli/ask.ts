import type { Command } from "commander";
import type { AskFlags } from "./ask/answer.ts";

const HELP = `
Examples:
  judgecall ask "I control Soul Warden and cast Grizzly Bears. Do I gain life?"
  judgecall ask Blood Moon + Ancient Tomb
  judgecall ask does deathtouch work with trample
  judgecall ask - --json < questions.txt

The exit code is the highest of: 0 answered (yes or no alike) or rules found, 1 not read, 2 bad usage, 3 unsupported.`;

export function register(program: Command): void {
  program
    .command("ask")
    .description("answer a rules question in plain English, with the reason and the rule")
    .argument("<question...>", "the question, or - to read a question from each line of standard input")
    .option("--json", "print one line of JSON for each question")
    .option("--play", "also tell the whole play")
    .option("--scenario", "also print the scenario that was played, for judgecall run")
    .option("--rules", "quote each rule that is cited")
    .option("--skip-unsupported", "play an unsupported card without the lines that are not understood")
    // So that "-1/-1" can be a word of the question.
    .allowUnknownOption()
    .addHelpText("after", HELP)
    .action(async (words: string[], flags: AskFlags, command: Command) => {
      const flag = words.find((word) => /^--?[a-z][a-z-]*(=.*)?$/i.test(word));
      if (flag) command.error(`error: unknown option '${flag}'`);
      await (await import("./ask/answer.ts")).answerAll(words.join(" "), flags);
    });
}
