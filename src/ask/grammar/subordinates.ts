/** Clauses that give another its time, its condition or its circumstances: "after it attacks", "using P, …", "with X tapped". */

import { located, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { start } from "../chat/fragments.ts";
import { onTheBattlefield } from "../chat/having.ts";
import { cardIn } from "../chat/retell/nouns-in.ts";
import { SUBJECT } from "../meaning.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { IS_IN } from "../verbs/states.ts";
import { isPastParticiple } from "../words/inflection.ts";
import { adjunct, bareNoun, clause, comma, complement, predicate, someone, statements, time } from "./categories.ts";
import { participle, timed, withSubject } from "./clauses.ts";
import { isAble } from "./modals.ts";

const relation = words({
  "(before|but before|prior to)": "before",
  "(after|once|right after|shortly after|soon after|only after)": "after",
  "(as|when|if|assuming|assuming that|given|given that|since|because|even though|even if|even when|while|now that|provided|provided that|supposing|despite the fact that|although|though|seeing as|considering|as long as|the next time)":
    "as",
});
const done = located(predicate, (said, { first }) => (isPastParticiple(first) ? said : undefined));
const fronted = located(adjunct, (add, { first }) =>
  /^(as|for|with|using|via|due|because|thanks|instead|without)$/.test(first) ? add : undefined,
);

export const subordinates: Text = [
  rule(time, t`${relation} ${clause}`, (kind, said) => ({ kind, clause: said })),
  rule(
    time,
    t`${words({ "(before|but before|prior to)": "before", after: "after", "when|upon": "as" })} ${participle}`,
    (kind, said) => ({ kind, clause: said }),
  ),
  rule(time, t`${words({ "after|once": "after", "when|as": "as" })} ${clause} and ${clause}`, (kind, first, second) =>
    first.times
      ? undefined
      : { kind, clause: { ...second, times: [{ kind, clause: first }, ...(second.times ?? [])] } },
  ),
  // Nobody has priority while a spell is being cast, so that is no time at which to act.
  rule(time, t`while ${participle}`, (said) => ("stacks" in said.verb ? undefined : { kind: "as", clause: said })),
  rule(time, t`while|when ${complement}`, (said) =>
    isState(said.verb) && said.verb !== IS_IN ? { kind: "as", clause: said } : undefined,
  ),
  rule(time, t`having ${done}`, (said) => ({ kind: "after", clause: said })),
  rule(time, t`(despite|in spite of) ${bareNoun}`, (object) => {
    const card = cardIn(object);
    return card && isPermanentCard(card) ? { kind: "as", clause: onTheBattlefield(object) } : undefined;
  }),
  rule(
    time,
    t`(despite|in spite of) ${oneOf(participle, phrase(t`${bareNoun} ${participle}`, withSubject))}`,
    (said) => ({ kind: "as", clause: said }),
  ),

  rule(clause, t`${fronted} ${comma} ${clause}`, (add, _comma, said) =>
    "stacks" in said.verb && add(said)?.means ? undefined : add(said),
  ),
  // "Resolving the trigger, Ada reveals it": what a player does meanwhile is told first.
  rule(statements, t`${start} ${participle} ${comma} ${clause}`, (_start, deed, _comma, said) =>
    deed.doer === SUBJECT && said.subject?.kind === "player" && deed.verb.name !== "use"
      ? [{ ...deed, subject: said.subject }, said]
      : undefined,
  ),
  rule(clause, t`as part of ${participle} ${comma} ${clause}`, (action, _comma, said) =>
    timed(said, [{ kind: "as", clause: action }]),
  ),
  // That the other deed is still to come says only that this one is done at the first chance.
  rule(
    statements,
    t`before ${someone} ${isAble} ${predicate} ${comma} ${statements}`,
    (_who, _able, deed, _comma, told) =>
      "stacks" in deed.verb || /^(attack|respond)$/.test(deed.verb.name) ? told : undefined,
  ),
  rule(statements, t`${statements} without having ${done}`, (told, undone) =>
    told.length === 1 ? [{ ...undone, subject: told[0]?.subject, negated: true }, ...told] : undefined,
  ),
];
