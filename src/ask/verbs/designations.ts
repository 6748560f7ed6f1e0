/** A player's designations: the monarch, the initiative and the city's blessing. */

import { holderOf } from "../../mechanics/designations/titles/rules.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, complement } from "../grammar/categories.ts";
import { actorOf, type Clause, SUBJECT } from "../meaning.ts";
import { unnamed, withEntry, withGame } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import { byEarlierEffect } from "../stage/past.ts";
import { placed } from "../stage/provide.ts";
import type { StateVerb } from "../verb.ts";
import { fromThePast } from "./from-the-past.ts";
import { OF_PLAYER, seatsIn } from "./player-states.ts";

function titled(title: "monarch" | "initiative"): Clause {
  const verb: StateVerb = {
    name: `hold the ${title}`,
    roles: OF_PLAYER,
    says: title === "monarch" ? "{player} is the monarch" : "{player} has the initiative",
    rule: title === "monarch" ? "725.1" : undefined,
    isSettledByCombat: true,
    holdsIn: (game) => seatsIn(game).flatMap((player) => (holderOf(game, title) === player ? { player } : [])),
    ways: setting((_stage, draft, said) => withGame(draft, { [title]: actorOf(said) })),
  };
  return { verb, doer: SUBJECT };
}

/** 702.131a */
const ASCENDING = 10;

const IS_BLESSED: StateVerb = {
  name: "have the city's blessing",
  roles: OF_PLAYER,
  says: "{player} has the city's blessing",
  rule: "702.131c",
  holdsIn: (game) =>
    game.state.players.flatMap(({ id, marks }) =>
      marks.standings?.includes("the city's blessing") ? { player: id } : [],
    ),
  ways: fromThePast(function* (stage, draft, said) {
    const player = actorOf(said) ?? "";
    const former = { ...unnamed(draft), qualities: [{ kind: "type", type: "Land" } as const], count: ASCENDING };
    const once = withEntry(placed(stage, draft, former, { zone: "battlefield", player }), former, { gone: true });
    yield* byEarlierEffect(stage, once, "Ascend", player, []);
  }),
};

export const designationVerbs: Text = [
  rule(complement, t`[the] monarch`, () => titled("monarch")),
  rule(active, t`have the initiative`, () => titled("initiative")),
  rule(active, t`have the city's blessing`, () => ({ verb: IS_BLESSED, doer: SUBJECT })),
];
