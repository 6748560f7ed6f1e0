/** The damage that is marked on a creature. */

import { objectOf, permanents } from "../../engine/state/read.ts";
import { many, opt, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active, noun, quantity, question, relative, time } from "../grammar/categories.ts";
import { type Clause, SUBJECT } from "../meaning.ts";
import { setting, withEntries } from "../stage/facts.ts";
import type { StateVerb } from "../verb.ts";

export const HAS_DAMAGE: StateVerb = {
  name: "have damage",
  roles: { object: { wants: "creature", zones: ["battlefield"] } },
  says: "{object} has {amount} damage marked on it",
  rule: "120.3e",
  isSettledByCombat: true,
  holdsIn: (game) =>
    permanents(game).flatMap((object) =>
      objectOf(game, object).damage > 0 ? { object, amount: objectOf(game, object).damage } : [],
    ),
  ways: setting((_stage, draft, said) =>
    typeof said.amount === "number" ? withEntries(draft, said, { damage: said.amount }) : undefined,
  ),
};

const damage = phrase(
  t`${opt(quantity)} damage [marked] [on it]`,
  (amount): Clause => ({ verb: HAS_DAMAGE, object: SUBJECT, amount: amount ?? undefined }),
);

export const markedDamage: Text = [
  rule(active, t`have ${damage}`, (said) => said),
  rule(relative, t`with ${damage}`, (said) => said),
  rule(question, t`how much damage (be|will be|remain) [marked] on ${noun} ${many(time)}`, (object, times) => ({
    kind: "whether",
    clause: { verb: HAS_DAMAGE, object, amount: "asked", times },
  })),
  rule(relative, t`and ${number} damage marked on it`, (amount) => ({ verb: HAS_DAMAGE, object: SUBJECT, amount })),
];
