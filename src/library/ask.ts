/** The public way to ask a question in English. */
import { ask as answer } from "../ask/ask.ts";
import type { References } from "../ask/references.ts";
import { answerLines } from "../ask/report.ts";
import type { AskResult } from "../ask/result.ts";
import type { CardSource } from "../cards/printed.ts";
import type { RulesEdition } from "../rules/edition.ts";
import { parseRules } from "../rules/parse.ts";
import { PLAIN } from "../scenario/report/style.ts";
import { checkedFlag, checkedOptions, checkedSource, checkedText } from "./arguments.ts";

export interface AskOptions {
  /** Plays an unsupported card without the lines that are not understood, which the answer then states. */
  readonly skipUnsupported?: boolean;
  /** The text of the Comprehensive Rules, for general questions. By default, those imported with `openCards`' data. */
  readonly rules?: string;
}

/** The rules and rulings of each source that comes with them. */
export const referencesOf: WeakMap<CardSource, References> = new WeakMap();

let lastRead: { readonly text: string; readonly edition: RulesEdition } | undefined;

function editionIn(text: string): RulesEdition {
  if (lastRead?.text !== text) lastRead = { text, edition: parseRules(new TextEncoder().encode(text), '"rules"') };
  return lastRead.edition;
}

/** Answers a rules question. What could not be read or played is in the result's `status` and `answer`. */
export function ask(question: string, cards: CardSource, options: AskOptions = {}): AskResult {
  const { skipUnsupported, rules } = checkedOptions(options, "ask", { skipUnsupported: true, rules: true });
  const own = referencesOf.get(checkedSource(cards));
  const edition = rules === undefined ? undefined : editionIn(checkedText(rules, '"rules"'));
  return answer(checkedText(question, "The question"), cards, {
    references: { rules: () => edition ?? own?.rules(), rulings: (card) => own?.rulings(card) },
    skipUnsupported: checkedFlag(skipUnsupported, "skipUnsupported"),
  });
}

/** The result as `judgecall ask` prints it. */
export function explainAnswer(result: AskResult): string {
  return answerLines(result, PLAIN).join("\n");
}
