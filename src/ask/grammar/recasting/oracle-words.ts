/** Whatever a card can say that a player or an object does or is, a question can say too. */

import { ORACLE } from "../../../compile/language.ts";
import { YOU } from "../../../ir/selector.ts";
import { playerState } from "../../../oracle/categories.ts";
import { objectState } from "../../../oracle/nouns/conditions.ts";
import { parse } from "../../../oracle/parser.ts";
import type { Category } from "../../../oracle/rule.ts";
import { tokenize } from "../../../oracle/tokens.ts";
import { objectVerbPhrase, playerVerbPhrase } from "../../../oracle/verbs.ts";
import type { Clause } from "../../meaning.ts";
import { eventClause, objectStateClause, playerStateClause } from "../../verbs/oracle-predicates.ts";
import type { Run } from "./runs.ts";

/** How many words before the one at which reading stopped they may start, and how many they may be. */
const REACH = 4;
const LONGEST = 9;

function predicatesIn(written: string): Clause[] {
  const own = written.replace(/\b(their|his|her)\b/g, "your").replace(/\ban\b/g, "a");
  const read = <T>(category: Category<T>): T[] =>
    parse(ORACLE.grammar, category, tokenize(own), own).readings.map(({ value }) => value);
  const deeds = [...read(playerVerbPhrase), ...read(objectVerbPhrase)].filter(
    ({ forms }) => !forms.includes("pastNegative"),
  );
  return [
    ...deeds.map((phrase) => (/^(has|have) /.test(own) ? undefined : eventClause(phrase, written))),
    ...read(playerState).map((state) => playerStateClause(state(YOU), written)),
    ...read(objectState).map(objectStateClause),
  ].filter((each) => each !== undefined);
}

/** The sentence with some words around `stop` as one token. Its word keeps their first one's ending, which shows the tense. */
export function* withOracleWords(run: Run, stop: number, text: string): Generator<Run> {
  for (let from = Math.max(1, stop - REACH); from <= stop; from++)
    for (let end = Math.min(run.length, from + LONGEST); end > stop; end--) {
      const span = run.slice(from, end);
      const [first, last] = [span[0], span.at(-1)];
      if (!first || !last || span.some(({ mention }) => mention && !mention.isDoubtful)) continue;
      const written = text.slice(first.at, last.end).toLowerCase();
      const word = `§deed-${/^\S*?(ing|ed|s)?(?= |$)/.exec(written)?.[1]?.replace("ing", "aing") ?? "do"}`;
      for (const predicate of predicatesIn(written))
        yield run.toSpliced(from, span.length, {
          word,
          text: word,
          at: first.at,
          end: last.end,
          followsComma: first.followsComma,
          predicate,
        });
    }
}
