import { type AskOptions, ask, resultOf } from "../../ask/ask.ts";
import { answerLines } from "../../ask/report.ts";
import type { AnswerStatus, AskResult } from "../../ask/result.ts";
import type { CardSource } from "../../cards/printed.ts";
import { openCards, openReferences } from "../../node/open.ts";
import { Store } from "../../node/store/store.ts";
import { lines } from "../../search/pages/lines.ts";
import { UserError } from "../../text/user-error.ts";
import { jsonLine, terminalStyle, write } from "../output.ts";
import { openQuoter } from "../run/quoter.ts";
import { inputLines } from "./input-lines.ts";

export interface AskFlags {
  readonly json?: boolean;
  readonly play?: boolean;
  readonly scenario?: boolean;
  readonly rules?: boolean;
  readonly skipUnsupported?: boolean;
}

const EXIT_CODES: Partial<Record<AnswerStatus, number>> = { unread: 1, unsupported: 3 };
const SKIP_ADVICE = "To go on without what is not understood, add --skip-unsupported.";

/** So that each line gets its reply, whatever is wrong with the data. */
function askOrExcuse(question: string, cards: CardSource, options: AskOptions): AskResult {
  try {
    return ask(question, cards, options);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return resultOf(question, { status: "unread", answer: error.message });
  }
}

export async function answerAll(words: string, flags: AskFlags): Promise<void> {
  if (words.trim() === "") throw new UserError('Give a question, as in: judgecall ask "Can a tapped creature block?"');
  const isMany = words === "-";
  const store = new Store();
  const cards = openCards(store);
  const quoter = flags.rules ? await openQuoter(store) : undefined;
  const style = terminalStyle();
  const options: AskOptions = {
    references: openReferences(store),
    skipUnsupported: flags.skipUnsupported,
    onBug: (error) => process.env.JUDGECALL_DEBUG && console.error(error),
  };
  for await (const question of isMany ? inputLines() : [words]) {
    const isBlank = question.trim() === "";
    if (isBlank && !flags.json) continue;
    const result = (isMany ? askOrExcuse : ask)(question, cards, options);
    if (!isBlank) process.exitCode = Math.max(Number(process.exitCode ?? 0), EXIT_CODES[result.status] ?? 0);
    const reasons = result.status === "reference" ? [] : result.because;
    const citedRules = quoter?.quote({ events: flags.play ? result.events : [], whyNot: { subject: "", reasons } });
    const quoted = quoter?.lines(citedRules ?? [], style) ?? [];
    const text = (): string[] => [
      ...(isMany ? lines(`> ${result.question}`, 0, style, "dim") : []),
      ...answerLines(result, style, flags),
      ...(quoted.length > 0 ? ["", ...quoted] : []),
      ...(result.canSkip ? ["", SKIP_ADVICE] : []),
      ...(isMany ? [""] : []),
    ];
    await write(flags.json ? jsonLine({ ...result, citedRules }) : text().join("\n"));
  }
}
