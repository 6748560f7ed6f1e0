/** How often a commander has been cast from the command zone (903.8). */

import { oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active, adjunct, bareNoun, clause, relative, whose } from "../grammar/categories.ts";
import { cardName, nth, thing } from "../grammar/nouns.ts";
import { type Clause, entitiesOf, SUBJECT } from "../meaning.ts";
import { assuming, type Draft, placementOf, withEntry, withGame } from "../stage/draft.ts";
import { confirmed } from "../stage/facts.ts";
import { provide } from "../stage/provide.ts";
import type { StateVerb } from "../verb.ts";
import { CAST } from "./casting.ts";
import { onlyTold } from "./core.ts";
import { IS_IN } from "./states.ts";

/** The amount is how often. */
const WAS_CAST: StateVerb = {
  name: "have been cast from the command zone",
  roles: { object: { wants: "permanent", zones: ["command"] } },
  says: "{object} has been cast {amount:time} from the command zone",
  rule: "903.8",
  holdsIn: () => [],
  answers: onlyTold(),
  *ways(stage, draft, clause): Generator<Draft> {
    const [entity, second] = entitiesOf(clause.object);
    if (!entity?.card || second || clause.negated || typeof clause.amount !== "number") return;
    const isCommander = clause.from === "command" || entity.qualities.some(({ kind }) => kind === "commander");
    if (!isCommander && !placementOf(draft, entity)?.entry.commander) return;
    for (const ready of provide(stage, withGame(draft, { format: "commander" }), clause)) {
      const told = withEntry(ready, entity, { commander: true, timesCast: clause.amount });
      yield* confirmed(stage, assuming(told, `${entity.card.name} was cast from the command zone each time.`));
    }
  },
};

/** "For the third time": the clause's amount counts this cast too. */
const CAST_AGAIN: typeof CAST = {
  ...CAST,
  *ways(stage, draft, { amount, ...clause }): Generator<Draft> {
    const { doer, object, from } = clause;
    for (const ready of stage.tell(draft, { verb: WAS_CAST, doer, object, from, amount: Number(amount) - 1 }))
      yield* stage.tell(ready, { ...clause, verb: CAST, from: "command", times: undefined });
  },
  answers: onlyTold(),
};

const often = oneOf<number>(words({ once: 1, twice: 2 }), t`${number} times`);
const again = oneOf(
  t`for the ${nth} time [this game|in the game]`,
  t`which be the ${nth} time (it 's been|it has been|they have) cast [it] [this game]`,
);
const wasCast = (object: Clause["object"], amount: number): Clause => ({
  verb: WAS_CAST,
  object,
  amount,
  from: "command",
});

export const commanderVerbs: Text = [
  rule(
    adjunct,
    t`${again}`,
    (amount) => (said) =>
      said.verb === CAST && said.doer === SUBJECT ? { ...said, verb: CAST_AGAIN, amount } : undefined,
  ),
  specific(
    rule(
      active,
      t`have cast ${bareNoun} ${oneOf(t`from the command zone ${often}`, t`${often} from the command zone`)} [before|this game|so far]`,
      (object, amount) => ({ ...wasCast(object, amount), doer: SUBJECT }),
    ),
  ),
  rule(
    relative,
    t`that|which (have been|they have) cast ${oneOf(t`from the command zone ${often}`, t`${often} from the command zone`)} [before|this game|so far]`,
    (amount) => wasCast(SUBJECT, amount),
  ),
  rule(clause, t`${whose} commander be ${cardName}`, (subject, card) => ({
    verb: IS_IN,
    subject,
    doer: SUBJECT,
    object: thing("bare", { card, qualities: [{ kind: "commander" }], number: "one" }),
    word: "command",
  })),
];
