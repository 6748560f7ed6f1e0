/** A choice or an action that is never offered, because what it takes is missing. */

import { objectsIn } from "../../../engine/state/read.ts";
import { contains } from "../../../oracle/tree.ts";
import { actorOf, entitiesOf, things } from "../../meaning.ts";
import { eventMatches } from "../../play/match.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { placementOf } from "../../stage/draft.ts";
import type { Verb } from "../../verb.ts";
import { CAST } from "../../verbs/casting.ts";
import { ENTER } from "../../verbs/zones.ts";
import type { Explanation } from "./attempt.ts";

/** 107.4f */
const PHYREXIAN_LIFE = 2;

/** 119.4: the story says what the player's life total is. */
export const tooLittleLife: Explanation = ({ trace, unmet, isCertain }, { draft }) => {
  if (unmet?.clause.verb.name !== "pay life" || unmet.clause.negated || !isCertain) return [];
  const { amount } = unmet.clause;
  const name = actorOf(unmet.clause) ?? "";
  const life = trace.before.get(unmet.span.from)?.state.players.find((each) => each.name === name)?.life;
  const spell = trace.draft.placed.find(({ label }) => label === trace.draft.steps.at(-1)?.cast);
  const least = typeof amount === "number" ? amount : spell?.printed.mana_cost?.includes("/P") ? PHYREXIAN_LIFE : 0;
  return life !== undefined && life < least && draft.setUps[name]?.life !== undefined
    ? [{ text: `${name} has ${life} life, and can't pay more life than that.`, rules: ["119.4"] }]
    : [];
};

/** 702.52b: the story says how many cards the library holds. */
export const tooFewToDredge: Explanation = ({ trace, unmet, isCertain }, { draft }) => {
  const dredgers = draft.placed
    .map(({ entity }) => entity)
    .filter((entity) => contains(faceOf(entity)?.abilities, ({ keyword }) => keyword === "dredge"));
  const meant = unmet?.clause.object ? entitiesOf(unmet.clause.object) : dredgers.length === 1 ? dredgers : [];
  const [card] = unmet?.clause.verb.name === "dredge" && !unmet.clause.negated && isCertain ? meant : [];
  const owner = card && placementOf(draft, card)?.player;
  const { id } = trace.paused.state.players.find(({ name }) => name === owner) ?? {};
  if (!card || id === undefined || draft.setUps[owner ?? ""]?.library === undefined) return [];
  const dredge = faceOf(card)?.abilities.find((each) => each.kind === "keyword" && each.keyword === "dredge");
  const size = objectsIn(trace.before.get(0) ?? trace.paused, "library", id).length;
  return dredge && size < Number(dredge.text.split(" ").at(-1))
    ? [
        {
          text: `${owner} has only ${size} cards in their library, which is too few for “${dredge.text}”.`,
          rules: ["702.52b"],
        },
      ]
    : [];
};

/** 601.2b: the one card that has such a cost comes onto the battlefield without being cast. */
export const notCast: Explanation = ({ trace, unmet, isCertain }) => {
  if (unmet?.clause.verb.name !== "pay an optional cost" || unmet.clause.negated || !isCertain) return [];
  const { word } = unmet.clause;
  const [card, second] = trace.draft.placed.filter(({ entity }) =>
    faceOf(entity)?.abilities.some((each) => each.kind === "keyword" && each.keyword === word),
  );
  if (!card || second) return [];
  const is = (verb: Verb): boolean =>
    eventMatches(trace, { verb, object: things(card.entity) }, { from: 0 }).length > 0;
  return is(ENTER) && !is(CAST)
    ? [
        {
          text: `${card.name} is put onto the battlefield without being cast, and ${word} is paid only as a spell is cast.`,
          rules: ["601.2b", "118.8"],
        },
      ]
    : [];
};
