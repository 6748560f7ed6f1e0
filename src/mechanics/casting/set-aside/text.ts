import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import {
  adjective,
  eventKind,
  functionsIn,
  inZone,
  NOTICE_ONLY,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { hasKind } from "../../../oracle/tree.ts";
import type { SetAside } from "./ir.ts";

export const EXILE_SELF: Effect<"move"> = { kind: "move", objects: SELF, to: "exile" };
export const becomes = (as: SetAside, cards: Selector = SELF): Effect => ({ kind: "setAside", cards, as });
const status = words<SetAside>({ plotted: "plotted", warped: "warped" });

export const setAside: Text = [
  rule(adjective, t`${status}`, (as) => allOf(inZone("exile"), { kind: "setAside", as })),
  eventKind("setsAside", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
  functionsIn((ability) =>
    ability.kind === "triggered" && ability.event.kind === "setsAside" && hasKind(ability.event.object, "self")
      ? ["exile"]
      : undefined,
  ),
];
