import { mayCastNow, offerFrom } from "../../../engine/casting/resolving.ts";
import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { plainNameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, DONE } from "../../../engine/context.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { type Move, redirected } from "../../../engine/events/move.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { copyCard } from "../../../engine/stack/copy.ts";
import type { TriggeredAbility } from "../../../ir/ability.ts";
import { IS_YOU, triggered } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { FREE } from "../../casting/play/ir.ts";
import "./ir.ts";

const PARADIGM: TriggeredAbility = triggered(
  { kind: "stepBegins", steps: ["main1"], player: IS_YOU },
  { kind: "castParadigm" },
  { text: "Paradigm", rule: "702.192a" },
);

function paradigm(ctx: Context, move: Move): Move {
  const { game, source, controller } = ctx;
  const isRepeat = game.state.delayed.some(
    ({ ability, frame }) =>
      ability === PARADIGM &&
      frame.controller === controller &&
      plainNameOf(game, frame.source) === plainNameOf(game, source),
  );
  if (!isRepeat) execute(ctx, { kind: "delayed", ability: PARADIGM, duration: INDEFINITELY, once: false });
  return { ...redirected(game, move, "exile"), because: { reason: "it has paradigm", rule: "702.192a" } };
}

export const spellWithParadigm = {
  effects: {
    castParadigm: {
      run: (ctx) => {
        mayCastNow(ctx, copyCard(ctx.game, ctx.source, ctx.actor, "exile"), offerFrom(ctx, FREE));
        return DONE;
      },
      phrase: null,
    },
  },
  hooks: {
    spellResolves: (ctx, move) =>
      move.to === "graveyard" && hasKeyword(ctx.game, ctx.source, "paradigm") ? paradigm(ctx, move) : move,
  },
} satisfies Mechanic;
