import { CANDIDATE } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { condition, each, event, inZone, perEach, rule, type Text, t } from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { OPPONENT, playersNoun } from "../../../oracle/nouns/players.ts";
import { suchThat } from "../../triggers/looking-back.ts";
/** Counts and conditions that range over the players. */
export const countedPlayers: Text = [
  rule(perEach, t`of your ${playersNoun}`, (filter) =>
    filter.kind === "and" && filter.of[0] === OPPONENT ? countOf(each(filter)) : undefined,
  ),

  rule(event, t`one or more of your opponents are attacked`, () => ({
    kind: "oneOrMore",
    of: { kind: "attacks", defender: OPPONENT },
  })),
  rule(condition, t`a library has ${some} in it`, ({ size, filter }) => {
    const cards = each(allOf(filter, inZone("library"), { kind: "ownedBy", player: CANDIDATE }));
    return { kind: "exists", of: each(allOf({ kind: "player" }, suchThat(thereAre(size, cards)))) };
  }),
];
