/** Why a name is not one that can be chosen, and why a card of an opening hand can't be used. */

import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { isIn } from "../../../engine/state/read.ts";
import { holderOf } from "../../../game/describe.ts";
import { contains } from "../../../oracle/tree.ts";
import { entitiesOf } from "../../meaning.ts";
import { denoted } from "../../play/denote.ts";
import { scenesIn } from "../../play/trace.ts";
import { faceOf } from "../../stage/card-facts.ts";
import type { Explanation } from "./attempt.ts";

/** 201.4a */
export const nameNotAllowed: Explanation = ({ trace, unmet }) => {
  const { verb, word, negated } = unmet?.clause ?? {};
  if (!unmet || verb?.name !== "choose" || word === undefined || negated || !trace.names.cardName(word)) return [];
  const [decision, second] = scenesIn(trace, unmet.span).flatMap(({ notice }) =>
    notice.kind === "chose" && notice.decision.kind === "cardName" ? notice.decision : [],
  );
  if (!decision || second || decision.allows(word)) return [];
  const text = `The name must be that of a card with the characteristics that are asked for, and what is named ${word} does not have them.`;
  return [{ text, rules: ["201.4a"] }];
};

/** 103.6: it is in the opening hand, and its own condition is not met. */
export const notFromOpeningHand: Explanation = ({ trace, unmet }) => {
  if (unmet?.clause.verb.name !== "use from the opening hand" || unmet.clause.negated) return [];
  const { object } = unmet.clause;
  const [card] = entitiesOf(object);
  const { resolved: game, names, draft } = trace;
  const ability = faceOf(card ?? {})?.abilities.find((each) =>
    contains(
      each,
      ({ kind, condition }) => kind === "fromOpeningHand" && contains(condition, ({ turnOf }) => turnOf !== undefined),
    ),
  );
  const held = object && denoted({ game, names, draft }, object).find((id) => isObject(id) && isIn(game, id, "hand"));
  if (!ability || held === undefined || holderOf(game, held) !== game.state.turn.active) return [];
  const text = `${nameOf(game, game.state.turn.active)} is the starting player, and ${card?.card?.name} says “${ability.text}”`;
  return [{ text, rules: ["103.6", ...(game.state.marks.restarted ? ["727.1a"] : [])] }];
};
