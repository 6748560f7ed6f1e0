/** "How many times can they…?" and "how much can they…?", where the most takes actions that the story has not told. */
import { counted } from "../../engine/characteristics/words/names.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { actorOf, type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { faceOf } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { attempted, supposed } from "./can.ts";
import { type Conclusion, settledBy } from "./finding.ts";
import { obstacleTo } from "./obstacles/find.ts";

type Bound = Clause<Referent>;

const MOST_REPEATS = 8;
const TOO_MANY = "There are too many ways in which this could go to try them all.";

/** One more of what is counted, which is a card of its own. */
function once(clause: Bound, draft: Draft): Bound {
  const { object } = clause;
  const times = [
    ...(clause.times ?? []),
    ...(clause.times?.length || draft.steps.length === 0 ? [] : [{ kind: "this turn" } as const]),
  ];
  if (object?.kind !== "things" || !object.wanted) return { ...clause, times, repeats: undefined };
  const entities = entitiesOf(object).map((each) => ({
    ...each,
    key: -1 - draft.placed.length,
    count: 1,
    isGiven: false,
  }));
  return { ...clause, times, object: { ...object, entities, wanted: undefined } };
}

/** It is done again and again, until a rule that limits how often stops it. */
function timesPossible(stage: Stage, draft: Draft, clause: Bound): Conclusion {
  let sofar = draft;
  for (let value = 0; value <= MOST_REPEATS; value++) {
    const { done, ...attempt } = attempted(stage, sofar, once(clause, sofar));
    const obstacle = done ? undefined : obstacleTo(stage, attempt);
    const isLimit = obstacle?.reasons.some(({ rules }) =>
      rules.some((rule) => /^(101\.2|305\.2|602\.5b|606\.3)/.test(rule)),
    );
    if (obstacle && isLimit) {
      const text = `${typeof clause.repeats === "string" ? counted(value, "time") : value}${draft.steps.length > 0 ? " more" : ""} in this turn.`;
      return settledBy({ ...obstacle, key: text, value, text, focus: [], scenes: [] });
    }
    if (!done) break;
    sofar = done;
  }
  throw new NotUnderstood(TOO_MANY);
}

/** Undefined if the most lies in the choices of what has been told. */
export function beyondTheStory(stage: Stage, draft: Draft, asked: Bound): Conclusion | undefined {
  const [then, clause] = supposed(stage, draft, asked);
  const isAction = /^(cast|activate|use)$/.test(clause.verb.name);
  if (isAction && !clause.means) return timesPossible(stage, then, clause);
  const actor = actorOf(clause);
  const hasMore = then.placed.some(({ entity, player, zone, label }) => {
    const isUnused = !then.steps.some(({ cast }) => cast === label);
    const abilities = player === (actor ?? player) ? (faceOf(entity)?.abilities ?? []) : [];
    const isAtHand =
      zone === "hand" &&
      isUnused &&
      entity.card !== undefined &&
      !then.expected.some((each) => entitiesOf(each.clause.object).includes(entity) && each.span.from >= 0);
    return (
      (isAtHand && player === actor) ||
      (zone === "battlefield" && abilities.some((each) => each.kind === "activated" && !isManaAbility(each)))
    );
  });
  if (hasMore || (then.steps.length === 0 && !clause.times?.length)) throw new NotUnderstood(TOO_MANY);
  return undefined;
}
