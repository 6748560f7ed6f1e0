import { chooseOne, ofSubtype, ownedBy, recalling, when } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import { inZone, type Text } from "../../../oracle/index.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { DISCARD } from "../discard/text.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

const LESSON: Selector = chooseOne(allOf(CARD, ofSubtype("Lesson"), inZone("outside"), ownedBy(ACTOR)));

/** 701.48a */
const LEARN: Effect = inOrder(
  { kind: "remember", name: "learning", effect: { kind: "may", effect: DISCARD } },
  when(
    { kind: "did", name: "learning" },
    { kind: "draw", count: 1 },
    {
      kind: "may",
      effect: inOrder(
        { kind: "reveal", objects: { kind: "bind", name: "lesson", of: LESSON } },
        { kind: "move", objects: recalling("lesson"), to: "hand" },
      ),
    },
  ),
);

export const learn: Text = [playerAction("learn", { kind: "keywordAction", action: "learn", effect: LEARN })];
