import { withEffects } from "../../../ir/build.ts";
import { playerState, rule, simpleKeyword, type Text, t, words } from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import type { Standing } from "./ir.ts";

const standing = words<Standing>({
  "the city's blessing": "the city's blessing",
  "an enduring story": "an enduring story",
});

export const ascend: Text = [
  // Only an instant or a sorcery follows its spell abilities, and only a permanent has its static ones at work.
  simpleKeyword("ascend", { rules: ["702.131b", "702.131c"], onSpell: ["702.131a", "702.131c"] }, [
    { kind: "spell", text: "", body: { targets: [], effect: { kind: "ascend" } } },
    withEffects([{ kind: "earns", standing: "the city's blessing" }]),
  ]),
  rule(playerState, t`has|have ${standing}`, (what) => (player) => ({ kind: "hasStanding", player, standing: what })),
  rule(
    playerState,
    t`don't|doesn't have ${standing}`,
    (what) => (player) => negated({ kind: "hasStanding", player, standing: what }),
  ),
];
