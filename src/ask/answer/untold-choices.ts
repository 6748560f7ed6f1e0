/** What a permanent named as it entered (614.12a) is part of the question. A default stands in only where it is idle. */

import type { Decision } from "../../engine/decisions/ask.ts";
import { contains } from "../../oracle/tree.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Trace } from "../play/trace.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, withEntry } from "../stage/draft.ts";
import type { Conclusion } from "./finding.ts";

/** More words than this to choose from, and the others have not all been tried. */
const MOST_WORDS_TRIED = 10;

/** The words that some card of the game has in it, and one that is likely to be in none. */
function wordsThatMatter(decision: Decision, { draft }: Trace): string[] {
  if (decision.kind === "cardName") return draft.placed.map(({ name }) => name).filter(decision.allows);
  const labels = decision.kind === "option" ? decision.options.map(({ label }) => label) : [];
  const text = JSON.stringify(
    draft.placed.map((card) => [card.printed.type_line, faceOf({ card })?.abilities.map((each) => each.text)]),
  );
  return labels.filter(
    (label, at) => labels.length <= MOST_WORDS_TRIED || at === labels.length - 1 || text.includes(label),
  );
}

export function requireChoicesIdle(
  told: Draft,
  { finding }: Conclusion,
  wasNotVaried: boolean,
  conclude: (other: Draft) => Conclusion,
): void {
  for (const { notice, step } of finding.trace.scenes) {
    if (step !== -Infinity || notice.kind !== "chose" || !notice.isDefault || notice.decision.forced) continue;
    const { decision } = notice;
    const isWord = decision.kind === "option" && decision.purpose === "word";
    if (decision.kind !== "cardName" && !(isWord && (wasNotVaried || decision.options.length > MOST_WORDS_TRIED)))
      continue;
    const [chooser, second] = told.placed.filter(
      ({ name, zone }) => zone === "battlefield" && decision.about().includes(name),
    );
    // Whether an ability that is activated makes use of the choice turns on how the player pays, which is not told.
    const isUsedAtWill = faceOf({ card: chooser })?.abilities.some(
      (each) => each.kind === "activated" && contains(each, ({ slot }) => typeof slot === "string"),
    );
    const words = wordsThatMatter(decision, finding.trace);
    const isIdle = (word: string): boolean => {
      const other = chooser && conclude(withEntry(told, chooser.entity, { chose: [word] }));
      return other?.outcomes.length === 0 && other.finding.key === finding.key;
    };
    if (
      second ||
      chooser?.count !== 1 ||
      isUsedAtWill ||
      words.length < 2 ||
      words.length > MOST_WORDS_TRIED ||
      !words.every(isIdle)
    )
      throw new NotUnderstood(`The question does not say what was chosen as ${decision.about()}.`);
  }
}
