/** A loss that is told with its cause: "loses the game to an attack by Nia". */

import { oneOf, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { adjunct, someone } from "../grammar/categories.ts";
import { participle } from "../grammar/clauses.ts";
import { thing } from "../grammar/nouns.ts";
import { type Clause, playersOf } from "../meaning.ts";
import { assuming, type Draft, withSetUp, withSteps } from "../stage/draft.ts";
import { byItself } from "../stage/tell.ts";
import { type EventVerb, isState } from "../verb.ts";
import { ATTACK } from "./combat.ts";
import { onlyTold } from "./core.ts";
import { LOSE_GAME } from "./life.ts";

/** The one detail is the cause. A life total that is not told is low enough for it. */
const LOSE_BY: EventVerb = {
  ...LOSE_GAME,
  answers: onlyTold(),
  *ways(stage, draft, { doer, details = [], negated }): Generator<Draft> {
    const [name] = playersOf(doer);
    if (name === undefined || negated) return;
    const isAttack = details.some(({ verb }) => verb === ATTACK);
    const low = assuming(withSetUp(draft, name, { life: 1 }), `${name} has 1 life.`);
    for (const ready of draft.setUps[name]?.life === undefined ? [draft, low] : [draft])
      for (const caused of stage.tellAll(
        ready,
        isAttack ? details.map((each) => ({ ...each, other: doer })) : details,
      )) {
        yield* byItself(stage, isAttack ? withSteps(caused, { at: "damage" }) : caused, { verb: LOSE_GAME, doer });
      }
  },
};

const A_CREATURE = thing("another", { qualities: [{ kind: "type", type: "Creature" }], number: "one" });

const cause = oneOf<Clause>(
  phrase(t`(being attacked by|a attack by|a attack from|combat damage from) ${someone}`, (doer) => ({
    verb: ATTACK,
    doer,
    object: { ...A_CREATURE, whose: doer },
  })),
  phrase(t`${participle}`, (said) => (isState(said.verb) || said.verb === ATTACK ? undefined : said)),
);

export const losingWords: Text = [
  rule(
    adjunct,
    t`(due to|because of|as a result of|from|to) ${cause}`,
    (detail) => (said) =>
      said.verb === LOSE_GAME && !said.means ? { ...said, verb: LOSE_BY, details: [detail] } : undefined,
  ),
];
