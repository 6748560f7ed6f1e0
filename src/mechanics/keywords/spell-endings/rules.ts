import { mayCastNow, offerFrom } from "../../../engine/casting/resolving.ts";
import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { withRoles } from "../../../engine/characteristics/evaluate/patterns.ts";
import { controllerOf, hasType, type InForce, permanentsOf } from "../../../engine/characteristics/view.ts";
import { nameOf, plainNameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { copyContext, DONE } from "../../../engine/context.ts";
import { askOne, askYesNo } from "../../../engine/decisions/ask.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { type Move, redirected } from "../../../engine/events/move.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { copyCard } from "../../../engine/stack/copy.ts";
import { asItLeavesStack, divertingSpell, isResolvedToGraveyard } from "../../../engine/stack/leaving.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { Ability, TriggeredAbility } from "../../../ir/ability.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import { IS_YOU, triggered, YOUR_UPKEEP } from "../../casting/costs/ir.ts";
import { FREE } from "../../casting/play/ir.ts";

/** What keywords make of an instant or sorcery as it finishes resolving. */
import "./ir.ts";

const castForFree = (cards: Selector): Effect => ({
  kind: "may",
  effect: { kind: "play", cards, what: "spells", manner: FREE },
});

const REBOUND: Effect = {
  kind: "delayed",
  ability: triggered(YOUR_UPKEEP, castForFree(SELF), { text: "Rebound", rule: "702.88a" }),
  duration: INDEFINITELY,
  once: true,
};

const COPY: Selector = { kind: "recall", name: "copy" };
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

function isFromOwnHand(game: Game, spell: ObjectId): boolean {
  const { cast, owner } = objectOf(game, spell);
  const controller = controllerOf(game, spell);
  return cast?.from === "hand" && cast.by === controller && owner === controller;
}

/** 702.27a, 702.88a */
function replacementsAtEnd(game: Game, event: GameEvent): InForce<"replace">[] {
  if (!isResolvedToGraveyard(event)) return [];
  const spell = event.object;
  const effects: InForce<"replace">[] = [];
  if (objectOf(game, spell).cast?.paid?.buyback !== undefined)
    effects.push(asItLeavesStack(game, spell, { kind: "buyback" }, "Buyback", "702.27a"));
  if (hasKeyword(game, spell, "rebound") && isFromOwnHand(game, spell))
    effects.push(asItLeavesStack(game, spell, { kind: "rebound" }, "Rebound", "702.88a"));
  return effects;
}

function rebound(ctx: Context, move: Move): Move {
  const exiled: Move = {
    ...redirected(ctx.game, move, "exile"),
    because: { reason: "it has rebound", rule: "702.88a" },
  };
  execute(copyContext(ctx, { source: exiled.arriving }), REBOUND);
  return exiled;
}

function buyBack({ game }: Context, move: Move): Move {
  return { ...redirected(game, move, "hand"), because: { reason: "its buyback cost was paid", rule: "702.27a" } };
}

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
  const affected: Selector = { kind: "recall", name: "object" };
  const leaves: Pattern = { kind: "moves", object: IS_SELF, from: ["exile"] };
  beginEffects(
    withRoles(copyContext(ctx, { source: exiled.arriving }), { object: host }),
    [{ kind: "modify", affected, changes: [{ kind: "gainAbilities", abilities: [ENCODED] }] }],
    { lasts: "until", event: leaves },
  );
  return exiled;
}

const EPIC: Effect = inOrder(
  {
    kind: "continuous",
    effects: [{ kind: "cant", event: { kind: "casts", player: IS_YOU, spell: allOf() } }],
    duration: INDEFINITELY,
  },
  {
    kind: "delayed",
    ability: triggered(
      YOUR_UPKEEP,
      {
        kind: "copySpell",
        object: SELF,
        count: 1,
        newTargets: true,
        except: [{ kind: "loseKeyword", keyword: "epic" }],
      },
      { text: "Epic", rule: "702.50a" },
    ),
    duration: INDEFINITELY,
    once: false,
  },
);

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

export const spellEndings = {
  effects: {
    castParadigm: {
      run: (ctx) => {
        mayCastNow(ctx, copyCard(ctx.game, ctx.source, ctx.actor, "exile"), offerFrom(ctx, FREE));
        return DONE;
      },
      phrase: null,
    },
  },
  replacements: {
    buyback: divertingSpell<"buyback">("buyback", buyBack),
    rebound: divertingSpell<"rebound">("rebound", rebound),
  },
  hooks: {
    inherentReplacements: onlyWhen({ events: ["move"] }, replacementsAtEnd),
    spellResolves: (ctx, move) => {
      const { game, source } = ctx;
      if (move.to !== "graveyard") return move;
      if (hasKeyword(game, source, "epic")) execute(ctx, EPIC);
      if (hasKeyword(game, source, "paradigm")) return paradigm(ctx, move);
      if (game.log && hasKeyword(game, source, "rebound") && !isFromOwnHand(game, source)) {
        game.log.didNot(
          `${nameOf(game, source)} was not cast from its controller's hand, so it does not rebound.`,
          "702.88a",
        );
      }
      return encode(ctx, move) ?? move;
    },
  },
} satisfies Mechanic;
