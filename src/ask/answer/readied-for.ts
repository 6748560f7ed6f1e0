/** What a question about an amount or a turn needs of the set-up before it is put. */

import { actorOf, type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { assuming, type Draft, unnamed } from "../stage/draft.ts";
import { placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { isState } from "../verb.ts";

type Bound = Clause<Referent>;

const PLENTY = 15;

/** "How many permanents do they sacrifice?" is not limited to those that are named, unless the story says it is. */
export function withPlentyToSacrifice(stage: Stage, draft: Draft, clause: Bound): Draft {
  const { verb, object } = clause;
  const [[asked], player] = [entitiesOf(object), actorOf(clause)];
  const isOfAny = asked && !asked.card && asked.qualities.length === 1 && asked.qualities[0]?.kind === "or";
  if (
    verb.name !== "sacrifice" ||
    object?.kind !== "things" ||
    object.wanted !== "how many" ||
    !isOfAny ||
    player === undefined
  )
    return draft;
  const lands = { ...unnamed(draft), qualities: [{ kind: "subtype", subtype: "Plains" } as const], count: PLENTY };
  const [stocked] = stage.check(placed(stage, draft, lands, { zone: "battlefield", player }));
  return stocked ? assuming(stocked, `${player} has ${PLENTY} lands.`) : draft;
}

/** Where nothing has been done, what happens "during Noor's turn" is asked of a whole one. */
export function overWholeTurn({ steps, game }: Draft, clause: Bound): Bound["times"] {
  const isWhole = steps.length === 0 && game.start === undefined && !isState(clause.verb);
  return clause.times?.map((time) => (isWhole && time.kind === "turn" && time.whose ? { ...time, next: true } : time));
}
