import { hasPermanentType } from "../../ir/card.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { characteristicsOf, controllerOf, hasSubtype } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { markIdle } from "../characteristics/words/say.ts";
import { type Context, contextOf, copyContext } from "../context.ts";
import { carryOut } from "../effects/carry-out.ts";
import { type Move, moveEvent } from "../events/move.ts";
import { depart } from "../events/move-commit.ts";
import { noticeChanges, perform } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { explainLapsed, explainSourceGone } from "../reasons/resolution.ts";
import type { ObjectId } from "../state/ids.ts";
import type { Part } from "../state/object.ts";
import { exists, objectOf, objectsIn } from "../state/read.ts";
import { updateObject, updateState } from "../state/write.ts";
import { targetsOf } from "./announce.ts";
import { whyNotTargetAt, whyNotTogether } from "./targets.ts";

function isPermanentSpell(game: Game, id: ObjectId): boolean {
  return hasPermanentType(characteristicsOf(game, id));
}

/** 608.2b: the part without the targets that have become illegal. */
function withLegalTargets(outer: Context, part: Part): Part {
  const ctx = copyContext(outer, { targets: part.targets });
  const targets = part.instructions.targets.map((slot, index) => {
    const apart = whyNotTogether(ctx, index, slot);
    return (part.targets[index] ?? []).filter((id, at) => {
      const why = whyNotTargetAt(ctx, part, index, at, id) ?? apart;
      if (why)
        ctx.game.log
          ?.as("illegal target")
          .didNot(
            `A target of ${nameOf(ctx.game, ctx.stackObject ?? ctx.source)} is illegal now. ${why.reason}`,
            "608.2b",
            ...why.rules,
          );
      return !why;
    });
  });
  return { ...part, targets };
}

/** Takes a spell or ability that is done with off the stack (608.2n). */
function leaveStack(game: Game, id: ObjectId, move: () => Move): void {
  if (!exists(game, id)) return;
  if (objectOf(game, id).nature === "ability") depart(game, id, null);
  else perform(game, [move()]);
}

/** 400.7a, 702.140f: the effects that changed a spell go on to change the permanent that it becomes. */
export function carryEffectsOver(game: Game, spell: ObjectId, permanent: ObjectId): void {
  if (!game.state.effects.some((effect) => effect.affected.includes(spell))) return;
  const effects = game.state.effects.map((effect) =>
    effect.affected.includes(spell) ? { ...effect, affected: [...effect.affected, permanent] } : effect,
  );
  updateState(game, { effects });
}

/** 608.3. The permanent keeps the spell's face and how it was cast. */
function permanentMove(ctx: Context, id: ObjectId, parts: readonly Part[]): Move {
  const { game } = ctx;
  const { face, base, faceDown, cast, nature, defaultController } = objectOf(game, id);
  const move = moveEvent(game, id, "battlefield", {
    verb: "resolve",
    player: ctx.controller,
    controller: defaultController,
    cause: id,
  });
  const attachedTo = hasSubtype(game, id, "Aura") ? (targetsOf(parts)[0] ?? null) : null;
  // 608.3f
  updateObject(game, move.arriving, {
    face,
    base,
    faceDown,
    cast,
    attachedTo,
    nature: nature === "copy" ? "token" : nature,
  });
  carryEffectsOver(game, id, move.arriving);
  return move;
}

/** An ability's words are repeated only to tell it from another of the same source. */
function resolvingName(ctx: Context, id: ObjectId): string {
  const { game } = ctx;
  const isSibling = (other: ObjectId): boolean =>
    other !== id && objectOf(game, other).stack?.frame.source === ctx.source;
  return objectsIn(game, "stack").some(isSibling) ? sourceOf(ctx) : nameOf(game, id);
}

/** 608: resolves the top object of the stack. */
export function resolveTop(game: Game): void {
  const id = objectsIn(game, "stack").at(-1);
  const stack = id === undefined ? null : objectOf(game, id).stack;
  if (id === undefined || !stack) throw new Error("There is nothing on the stack that can resolve.");
  const ctx = contextOf(game, stack.frame);
  ctx.controller = ctx.actor = controllerOf(game, id);
  ctx.stackObject = id;
  const toGraveyard = (): Move => moveEvent(game, id, "graveyard");
  const { ability } = stack;
  if (ability?.kind === "triggered" && ability.interveningIf && !holds(ctx, ability.interveningIf)) {
    if (game.log) explainLapsed(ctx, id, ability.interveningIf);
    leaveStack(game, id, toGraveyard);
    return;
  }
  const parts = stack.parts.map((part) => withLegalTargets(ctx, part));
  const lostAllTargets = targetsOf(stack.parts).length > 0 && targetsOf(parts).length === 0;
  if (lostAllTargets && !game.rules.hooks.resolvesWithoutTargets.some((hook) => hook(ctx))) {
    game.log?.didNot(
      `${nameOf(game, id)} does not resolve, because it has no legal target left.`,
      "608.2b",
      isPermanentSpell(game, id) ? "608.3b" : undefined,
    );
    markIdle(ctx);
    leaveStack(game, id, toGraveyard);
    return;
  }
  game.log?.sayOf("resolving", `${resolvingName(ctx, id)} resolves.`, ability?.rule, "608.2");
  game.log?.listener?.({ kind: "resolving", object: id });
  if (game.log) explainSourceGone(ctx, id);

  const permanent = isPermanentSpell(game, id);
  if (!permanent) carryOut(ctx, parts);
  leaveStack(game, id, () => {
    const move = permanent ? permanentMove(ctx, id, parts) : moveEvent(game, id, "graveyard", { verb: "resolve" });
    return game.rules.hooks.spellResolves.reduce((sofar, hook) => hook(ctx, sofar), move);
  });
  // 608.3e
  leaveStack(game, id, toGraveyard);
  if (ability) for (const hook of game.rules.hooks.abilityResolved) hook(ctx);
  noticeChanges(game);
}
