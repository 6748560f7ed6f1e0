import { gain, IS_YOU } from "../../../ir/build.ts";
import { type Filter, IS_SELF } from "../../../ir/filter.ts";
import type { Static } from "../../../ir/static.ts";
import {
  defineKeyword,
  keyword,
  keywordAbility,
  not,
  opt,
  rule,
  standsFor,
  statics,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import { always, granted, qualities, youAnd } from "../../combat/targeting/text.ts";

const hexproof = (target: Filter, player: Filter, source: Filter | null): Static => ({
  kind: "cant",
  event: { kind: "targeted", target, player, ...(source ? { source } : {}), shield: "hexproof" },
});

export const hexproofText: Text = [
  defineKeyword(
    "hexproof",
    {
      rules: ["702.11b", "702.11a"],
      protects: true,
      variants: [
        {
          when: standsFor(({ kind, source, by }) => kind === "targeted" && (source ?? by) !== undefined),
          rules: ["702.11a", "702.11d"],
        },
      ],
    },
    t`hexproof ${opt(qualities)}`,
    (source) => [always(hexproof(IS_SELF, OPPONENT, source), source ? "702.11d" : "702.11b")],
  ),
  rule(statics, t`${youAnd} [each] have|gain hexproof ${opt(qualities)}`, (affected, source) => [
    hexproof(IS_YOU, OPPONENT, source),
    {
      kind: "modify",
      affected,
      changes: [
        gain([
          granted(keywordAbility("hexproof", "702.11b", [always(hexproof(IS_SELF, OPPONENT, source))]), "hexproof"),
        ]),
      ],
    },
  ]),
  rule(keyword, t`hexproof from activated and triggered abilities`, () =>
    keywordAbility("hexproof", "702.11d", [
      always(
        {
          kind: "cant",
          event: {
            kind: "targeted",
            target: IS_SELF,
            player: OPPONENT,
            by: not({ kind: "spell" }),
            shield: "hexproof",
          },
        },
        "702.11d",
      ),
    ]),
  ),
];
