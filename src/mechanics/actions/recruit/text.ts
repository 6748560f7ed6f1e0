import { ofType, recalling, when } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Text } from "../../../oracle/index.ts";
import { DISCARD } from "../discard/text.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

/** 701.70a */
const RECRUIT: Effect = inOrder(
  { kind: "draw", count: 1 },
  { kind: "remember", name: "recruiting", effect: DISCARD },
  when(
    {
      kind: "fits",
      subject: recalling("recruiting"),
      filter: { kind: "not", of: ofType("Land") },
    },
    {
      kind: "create",
      count: 1,
      tokens: [
        {
          colors: ["W"],
          supertypes: [],
          types: ["Creature"],
          subtypes: ["Human", "Soldier"],
          power: 1,
          toughness: 1,
          has: { abilities: [] },
        },
      ],
    },
  ),
);

export const recruit: Text = [playerAction("recruit", { kind: "keywordAction", action: "recruit", effect: RECRUIT })];
