/** The emblems that a player has. */

import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { oneOf } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, quantity } from "../grammar/categories.ts";
import { cardName } from "../grammar/nouns.ts";
import { actorOf, SUBJECT } from "../meaning.ts";
import { withItem } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import type { EventVerb, StateVerb } from "../verb.ts";
import { OF_PLAYER } from "./player-states.ts";

/** The clause's word is the card that gave it. */
const HAS_EMBLEM: StateVerb = {
  name: "have an emblem",
  roles: OF_PLAYER,
  says: "{player} has an emblem of {word}",
  rule: "114.1",
  holdsIn: (game) =>
    objectsIn(game, "command")
      .map((id) => objectOf(game, id))
      .flatMap(({ nature, owner, base }) =>
        nature === "emblem" ? { player: owner, words: [base.name.replace(/ Emblem$/, "")] } : [],
      ),
  ways: setting((_stage, draft, said) => withItem(draft, actorOf(said) ?? "", "emblems", said.word ?? "")),
};

const GET_EMBLEM: EventVerb = {
  name: "get an emblem",
  roles: OF_PLAYER,
  says: "{player} gets {amount:emblem}",
  rule: "114.2",
  seenIn: ({ game, earlier }) =>
    objectsIn(game, "command")
      .filter(
        (id) => objectOf(game, id).nature === "emblem" && earlier && !objectsIn(earlier.game, "command").includes(id),
      )
      .map((id) => ({ player: objectOf(game, id).owner, amount: 1 })),
};

export const emblemVerbs: Text = [
  rule(
    active,
    t`have|control ${oneOf(t`a|the emblem (from|of|created by|made by) ${cardName}`, t`${cardName}'s emblem`, t`a|the ${cardName} emblem`)}`,
    ({ name }) => ({ verb: HAS_EMBLEM, doer: SUBJECT, word: name }),
  ),
  rule(active, t`get|receive|create ${quantity} emblem`, (amount) => ({ verb: GET_EMBLEM, doer: SUBJECT, amount })),
];
