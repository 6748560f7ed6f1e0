import { ofType } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { inZone, outcome, type Text } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const populate: Text = [
  playerAction("populate", { kind: "populate" }),
  outcome("populate", () => ({
    done: "created",
    introduces: {
      filter: allOf(inZone("battlefield"), { kind: "token" }, ofType("Creature")),
      plural: false,
    },
  })),
];
