import { ask } from "../ask/ask.ts";
import { answerLines } from "../ask/report.ts";
import { isPlayedOut } from "../ask/result.ts";
import { PLAIN } from "../scenario/report/style.ts";
import { currentData } from "./data.ts";
import { type Reply, shortened } from "./reply.ts";
import type { Arguments } from "./tools.ts";

export function askQuestion({ question, play, skip_unsupported: skipUnsupported }: Arguments<"ask">): Reply {
  const { cards, ...references } = currentData();
  const result = ask(question, cards, { references, skipUnsupported });
  const advice = [
    result.canSkip && 'If those lines do not bear on the question, ask again with "skip_unsupported".',
    result.status === "unread" && "Reword it in short, plain sentences with full card names, or use run_scenario.",
    isPlayedOut(result) && "Check that it was read as it was meant. If not, change the scenario for run_scenario.",
  ].filter((each) => each !== false);
  const lines = [`Status: ${result.status}`, ...answerLines(result, PLAIN, { play, scenario: true }), "", ...advice];
  return {
    text: shortened(lines.join("\n").trimEnd(), "", 300),
    data: {
      status: result.status,
      verdict: result.verdict,
      answer: result.answer,
      because: result.because.map(({ text, rules }) => ({ text, rules })),
    },
    isError: result.status === "unread" || result.status === "unsupported",
  };
}
