import type { Ability } from "../../../ir/ability.ts";
import { gain, IS_YOU } from "../../../ir/build.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF } from "../../../ir/selector.ts";
import { COLORS } from "../../../ir/terms.ts";
import {
  abilityRider,
  defineKeyword,
  flag,
  isKind,
  type KeywordTest,
  keywordAbility,
  not,
  plural,
  rule,
  standsFor,
  statics,
  type Text,
  t,
  worded,
} from "../../../oracle/index.ts";
import { hasKind, rewriteSome } from "../../../oracle/tree.ts";
import { always, granted, protection, qualities, youAnd } from "../../combat/targeting/text.ts";
import { asGranted } from "./granted.ts";

const protectionParts = (quality: Filter): Ability[] => [
  ...protection(IS_SELF, quality).map(([number, effect]) => always(effect, number)),
  always({ kind: "cantBeBlocked", affected: SELF, by: quality }, "702.16f"),
];

/** 702.16n */
function sparing(found: Ability, spared: Filter): Ability | undefined {
  return rewriteSome(found, (node) =>
    isKind<Pattern<"heldAttached">>(node, "heldAttached")
      ? { ...node, object: allOf(node.object, not(spared)) }
      : undefined,
  );
}

const fromQuality = (test: (quality: Filter) => boolean): KeywordTest =>
  standsFor((node) => isKind<Pattern<"targeted">>(node, "targeted") && node.source !== undefined && test(node.source));

export const protectionText: Text = [
  defineKeyword(
    "protection",
    {
      rules: ["702.16a", "702.16b", "702.16c", "702.16d", "702.16e", "702.16f"],
      protects: true,
      variants: [
        { when: fromQuality((quality) => quality.kind === "and" && quality.of.length === 0), adds: ["702.16j"] },
        {
          when: fromQuality((quality) => quality.kind === "or" && quality.of.length === COLORS.length),
          adds: ["702.16h"],
        },
        { when: fromQuality(({ kind }) => kind === "or"), adds: ["702.16g"] },
        { when: fromQuality(({ kind }) => kind === "controlledBy"), adds: ["702.16k"] },
      ],
      isSearchedByName: true,
    },
    t`protection ${qualities}`,
    protectionParts,
  ),
  rule(statics, t`${youAnd} [each] have|gain protection ${worded(qualities)}`, (affected, { value: quality, text }) => [
    ...protection(IS_YOU, quality).map(([, effect]) => effect),
    {
      kind: "modify",
      affected,
      changes: [
        gain([granted(keywordAbility("protection", "702.16a", protectionParts(quality)), `protection ${text}`)]),
      ],
    },
  ]),
  rule(
    abilityRider,
    t`this effect doesn't remove ~`,
    () => (found) => sparing(found, { kind: "is", of: { kind: "grantor" } }),
  ),
  rule(
    abilityRider,
    t`this effect doesn't remove ${plural} ${flag("that are already attached to it")}`,
    (spared, beforeGrant) => (found) =>
      hasKind(spared, "attachedTo")
        ? undefined
        : sparing(found, allOf(asGranted(spared), { kind: "alreadyAttached", ...(beforeGrant && { beforeGrant }) })),
  ),
];
