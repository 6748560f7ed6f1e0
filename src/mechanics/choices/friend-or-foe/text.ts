import { recalling } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import { clause, rule, type Text, t, words } from "../../../oracle/index.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
export const friendOrFoe: Text = [
  rule(clause, t`for each player, choose friend or foe`, () => ({ kind: "friendOrFoe" })),
  rule(playerNoun, t`${words({ friend: "friend", foe: "foe" })}`, (name) =>
    allOf(PLAYER, { kind: "is", of: recalling(name) }),
  ),
];
