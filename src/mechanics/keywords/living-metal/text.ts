import type { Ability } from "../../../ir/ability.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { ofItself } from "../../continuous/types/text.ts";

export const livingMetal: Text = simpleKeyword("living metal", "702.161a", [
  {
    ...ofItself({ kind: "addTypes", types: ["Artifact", "Creature"] }),
    condition: { kind: "during", turnOf: { kind: "you" } },
  } satisfies Ability,
]);
