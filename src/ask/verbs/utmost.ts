/** A player who is told to make the most, or the least, of a choice: "deals as much damage as possible". */

import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, adjunct, bareNoun, quantity } from "../grammar/categories.ts";
import type { Clause, Referent } from "../meaning.ts";
import { eventMatches, totalOf } from "../play/match.ts";
import { type Draft, expecting } from "../stage/draft.ts";
import { type EventVerb, isState } from "../verb.ts";
import { onlyTold } from "./core.ts";
import { DAMAGE } from "./life.ts";

type Bound = Clause<Referent>;

const MOST_PLAYINGS = 300;

/** From then on the story expects just the amount that this comes to. */
function atItsUtmost(verb: EventVerb, extreme: "most" | "least"): EventVerb {
  return {
    ...verb,
    answers: onlyTold(),
    advice: undefined,
    *ways(stage, draft, said): Generator<Draft> {
      const clause: Bound = { ...said, verb, times: undefined };
      const { traces, isComplete } = stage.variations(draft, { all: true, most: MOST_PLAYINGS });
      const amounts = traces.map((trace) => totalOf(eventMatches(trace, clause, draft.episode)));
      const amount = (extreme === "most" ? Math.max : Math.min)(...amounts);
      const best = traces[amounts.indexOf(amount)];
      if (!isComplete || !best || new Set(amounts).size < 2) return;
      yield* stage.check(expecting({ ...draft, departures: best.departures }, [{ ...clause, amount }], draft.episode));
    },
  };
}

/** What is assigned and not prevented is dealt, and that is seen even where there is no choice. */
function utmost({ verb, amount, word, ...said }: Clause): Clause | undefined {
  if (isState(verb) || (amount !== "most" && amount !== "least")) return undefined;
  const isAssigned = verb.name === "assign";
  return { ...said, verb: atItsUtmost(isAssigned ? DAMAGE : verb, amount), word: isAssigned ? "combat" : word };
}

const POSSIBLE = "(as possible|as they can|as it can|as i can)";

export const utmostWords: Text = [
  rule(quantity, t`${words({ "(as much|as many)": "most", "(as little|as few)": "least" })}`, (extreme) => extreme),
  rule(adjunct, t([POSSIBLE]), () => utmost),
  rule(
    adjunct,
    t([`${POSSIBLE} to`, ""], bareNoun),
    (other) => (said) => (said.verb === DAMAGE && !said.other ? utmost({ ...said, other }) : undefined),
  ),
  rule(active, t(["assign", `[combat] damage ${POSSIBLE} to`, ""], quantity, bareNoun), (amount, other) =>
    utmost({ verb: DAMAGE, amount, other, word: "combat" }),
  ),
];
