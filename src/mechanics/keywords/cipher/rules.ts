import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { withRoles } from "../../../engine/characteristics/evaluate/patterns.ts";
import { hasType, permanentsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, copyContext } from "../../../engine/context.ts";
import { askOne, askYesNo } from "../../../engine/decisions/ask.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { type Move, redirected } from "../../../engine/events/move.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { Ability } from "../../../ir/ability.ts";
import { gain, modify, recalling, triggered } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { castForFree } from "../shared/may-cast-rules.ts";

const COPY: Selector = recalling("copy");

const ENCODED: Ability = triggered(
  { kind: "damage", source: IS_SELF, to: { kind: "player" }, combat: true },
  {
    kind: "may",
    effect: inOrder(
      { kind: "remember", name: "copy", effect: { kind: "copySpell", object: { kind: "grantor" }, count: 1 } },
      castForFree(COPY),
    ),
  },
  { text: "Cipher", rule: "702.99a" },
);

function encode(ctx: Context, move: Move): Move | undefined {
  const { game, source, controller: player } = ctx;
  if (!hasKeyword(game, source, "cipher") || objectOf(game, source).nature !== "card") return undefined;
  const creatures = permanentsOf(game, player).filter((id) => hasType(game, id, "Creature"));
  const about = (): string => `whether to encode ${nameOf(game, source)} on a creature`;
  if (
    creatures.length === 0 ||
    !askYesNo(game, { purpose: "may", player, about, leadsTo: () => creatures, rule: "702.99a" })
  )
    return undefined;
  const host = askOne(game, player, () => `the creature on which ${nameOf(game, source)} is encoded`, creatures);
  if (host === undefined) return undefined;
  const reason = `it is encoded on ${nameOf(game, host)}`;
  const exiled: Move = { ...redirected(game, move, "exile"), because: { reason, rule: "702.99a" } };
  const affected: Selector = recalling("object");
  const leaves: Pattern = { kind: "moves", object: IS_SELF, from: ["exile"] };
  beginEffects(
    withRoles(copyContext(ctx, { source: exiled.arriving }), { object: host }),
    modify(affected, gain([ENCODED])),
    { lasts: "until", event: leaves },
  );
  return exiled;
}

export const spellWithCipher = {
  hooks: { spellResolves: (ctx, move) => (move.to === "graveyard" && encode(ctx, move)) || move },
} satisfies Mechanic;
