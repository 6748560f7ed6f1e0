import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import { inZone, type Text } from "../../../oracle/index.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { DISCARD } from "../discard/text.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

const LESSON: Selector = {
  kind: "choose",
  filter: allOf(CARD, { kind: "subtype", subtype: "Lesson" }, inZone("outside"), { kind: "ownedBy", player: ACTOR }),
  min: 1,
  max: 1,
};

/** 701.48a */
const LEARN: Effect = inOrder(
  { kind: "remember", name: "learning", effect: { kind: "may", effect: DISCARD } },
  {
    kind: "if",
    condition: { kind: "did", name: "learning" },
    ifSo: { kind: "draw", count: 1 },
    otherwise: {
      kind: "may",
      effect: inOrder(
        { kind: "reveal", objects: { kind: "bind", name: "lesson", of: LESSON } },
        { kind: "move", objects: { kind: "recall", name: "lesson" }, to: "hand" },
      ),
    },
  },
);

export const learn: Text = [playerAction("learn", { kind: "keywordAction", action: "learn", effect: LEARN })];
