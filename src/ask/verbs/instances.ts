/** How many instances of an ability an object has (113.2c). */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { keywordName } from "../../oracle/categories.ts";
import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active } from "../grammar/categories.ts";
import { ability } from "../grammar/nouns.ts";
import { type Clause, SUBJECT, type WhichAbility } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesMeant } from "../play/denote.ts";
import type { StateVerb } from "../verb.ts";
import { everyObject } from "./core.ts";

function instances(which: WhichAbility, amount: Clause["amount"]): Clause {
  const countOn = (game: Game, id: ObjectId): number => {
    const { abilities } = characteristicsOf(game, id);
    const keywords = abilities.filter((each) => each.kind === "keyword" && each.keyword === which.word);
    const meant = keywords.length > 0 ? keywords : abilitiesMeant(game, id, which);
    if (keywords.length === 0 && new Set(meant.map(({ text }) => text)).size > 1) return Number.NaN;
    return meant.length;
  };
  const verb: StateVerb = {
    name: "have instances",
    roles: { object: { wants: "permanent" } },
    says: "{object} has {amount:instance} of that ability",
    rule: "113.2c",
    holdsIn: (game) => everyObject(game).map((object) => ({ object, amount: countOn(game, object) })),
    fits({ amount: count }) {
      if (Number.isNaN(count)) throw new NotUnderstood("It is not clear which ability is meant.");
      return true;
    },
  };
  return { verb, object: SUBJECT, amount };
}

const named = oneOf<WhichAbility>(
  t`[the|its|that|this] ${ability}`,
  phrase(t`${keywordName}`, (word) => ({ word })),
);
const count = oneOf<Clause["amount"]>(number, words({ "how many": "asked" }));

export const instanceWords: Text = [
  rule(active, t`have ${count} [separate] (instance|copy) of ${named}`, (amount, which) => instances(which, amount)),
];
