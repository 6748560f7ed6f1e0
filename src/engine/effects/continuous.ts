import type { Ability } from "../../ir/ability.ts";
import type { Duration } from "../../ir/duration.ts";
import { THIS_TURN } from "../../ir/duration.ts";
import type { Effect } from "../../ir/effect.ts";
import { isKind, walk } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Modification, ModificationKinds, Static, StaticKinds } from "../../ir/static.ts";
import { hasKeyword } from "../characteristics/abilities.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { follow, named } from "../characteristics/evaluate/select.ts";
import { traceLayers } from "../characteristics/layers/foresee.ts";
import { becomesText } from "../characteristics/words/becomes.ts";
import { LAYER_NAMES } from "../characteristics/words/layer-words.ts";
import { effectOf, listed, nameOf } from "../characteristics/words/names.ts";
import { ruleEffectText } from "../characteristics/words/quotes.ts";
import { type Context, copyContext, NOT_DONE, type Outcome, outcomeOf, withCandidate } from "../context.ts";
import { durationText, endEffect, lasting } from "../events/durations.ts";
import { noticeChanges } from "../events/perform.ts";
import { flatMap, withFields } from "../lists.ts";
import type { ModificationHandler, StaticHandler } from "../rulebook.ts";
import { isObject, type ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import type { ContinuousEffect } from "../state/state.ts";
import { updateState } from "../state/write.ts";
import { execute } from "./execute.ts";
import { hasLapsed } from "./lapsed.ts";

function modifier<K extends keyof ModificationKinds>(ctx: Context, node: Modification<K>): ModificationHandler<K> {
  return ctx.game.rules.modifications[node.kind];
}

function handlerOf<K extends keyof StaticKinds>(ctx: Context, node: Static<K>): StaticHandler<K> {
  return ctx.game.rules.statics[node.kind];
}

export function modificationText(ctx: Context, changes: readonly Modification[], id: ObjectId): string {
  return withCandidate(ctx, id, () => {
    const { text, rest } = becomesText(ctx, changes);
    return listed([
      ...text,
      ...rest.map((change) => modifier<keyof ModificationKinds>(ctx, change).phrase(ctx, change)),
    ]);
  });
}

/** 611.2c, 608.2h: fixes the objects, and what is done to each. Those that are changed alike share one effect. */
function lockModify(ctx: Context, node: Static<"modify">, duration: Duration): ContinuousEffect[] {
  const { game } = ctx;
  // An object that is still arriving can be given an effect, so that it enters with it (611.2e).
  const ids = named(ctx, node.affected)
    .map((id) => follow(ctx, id))
    .filter((id) => isObject(id) && objectOf(game, id).presence !== "gone" && !objectOf(game, id).phasedOut);
  const groups: { changes: Modification[]; affected: ObjectId[] }[] = [];
  for (const id of ids) {
    const changes = withCandidate(ctx, id, () =>
      node.changes.map((change) => modifier<keyof ModificationKinds>(ctx, change).lock?.(ctx, change) ?? change),
    );
    const last = groups.at(-1);
    if (last?.changes.every((change, at) => sameFields(change, changes[at]))) last.affected.push(id);
    else groups.push({ changes, affected: [id] });
  }
  return groups.map(({ changes, affected }) => ({
    node: withFields(node, { changes }),
    affected,
    ...lasting(ctx, duration),
  }));
}

function sameFields(one: object, other: object | undefined): boolean {
  const others = Object.values(other ?? {});
  return Object.values(one).every((value, at) => value === others[at]);
}

/** An effect on the rules is not fixed on objects (611.2c), but its choices are made now. */
function lockRule(ctx: Context, unlocked: Static, duration: Duration): ContinuousEffect {
  // The instructions of a replacement effect make their own choices when they are followed.
  walk(unlocked.kind === "replace" ? unlocked.event : unlocked, (record) => {
    if (isKind<Selector<"bind">>(record, "bind")) named(ctx, record);
  });
  const node = handlerOf<keyof StaticKinds>(ctx, unlocked).lock?.(ctx, unlocked) ?? unlocked;
  return { node, affected: [], ...lasting(ctx, duration) };
}

function explain(ctx: Context, effect: ContinuousEffect): void {
  const { game } = ctx;
  const { node } = effect;
  const lasts = durationText(game, effect);
  if (node.kind !== "modify") {
    const standing = copyContext(ctx, { cantChoose: true });
    const phrase = handlerOf<keyof StaticKinds>(ctx, node).phrase?.(standing, node);
    const rule = node.kind === "cant" ? "614.17" : phrase ? undefined : "613.11";
    game.log?.say(phrase ? `${phrase}${lasts}.` : ruleEffectText(standing, node, lasts), "611.2", rule);
    return;
  }
  const rules = node.changes
    .map(({ kind }) => game.rules.modifications[kind].layer)
    .map((layer) => (layer === "1" ? "707.2" : LAYER_NAMES[layer][1]));
  ctx.game.rules.procedures.explainUntargeted(ctx, effect.affected);
  for (const id of effect.affected) {
    game.log?.say(`${nameOf(game, id)} ${modificationText(ctx, node.changes, id)}${lasts}.`, "611.2", ...rules);
  }
}

/** 113.11: the part that gives an object a keyword which it can't have does not apply, even once it could have it. */
function withoutForbiddenKeywords(ctx: Context, effect: ContinuousEffect, duration: Duration): ContinuousEffect[] {
  const { game } = ctx;
  const { node, affected } = effect;
  if (node.kind !== "modify") return [effect];
  const isForbidden = (id: ObjectId, ability: Ability): boolean =>
    ability.kind === "keyword" &&
    objectOf(game, id).presence === "present" &&
    !hasKeyword(game, id, ability.keyword) &&
    traceLayers(game).steps.some(
      ({ object, changes }) =>
        object === id && changes.some((each) => each.kind === "cantHaveKeyword" && each.keyword === ability.keyword),
    );
  const barred = affected.filter((id) =>
    node.changes.some(
      (change) => change.kind === "gainAbilities" && change.abilities.some((each) => isForbidden(id, each)),
    ),
  );
  if (barred.length === 0) return [effect];
  const lessened = barred.map((id) => {
    game.log?.didNot(`${nameOf(game, id)} can't have that ability, so it does not gain it, now or later.`, "113.11");
    const changes = node.changes.map((change) =>
      change.kind === "gainAbilities"
        ? { ...change, abilities: change.abilities.filter((each) => !isForbidden(id, each)) }
        : change,
    );
    return { node: withFields(node, { changes }), affected: [id], ...lasting(ctx, duration) };
  });
  return [{ ...effect, affected: affected.filter((id) => !barred.includes(id)) }, ...lessened];
}

/** 611.2: starts continuous effects from a resolving spell or ability. Its outcome is the objects that it changes. */
export function beginEffects(ctx: Context, nodes: readonly Static[], duration: Duration): Outcome {
  const { game } = ctx;
  const begun = flatMap(nodes, (node) =>
    node.kind === "modify" ? lockModify(ctx, node, duration) : [lockRule(ctx, node, duration)],
  );
  if (duration.lasts === "while" && (!holds(ctx, duration.condition) || hasLapsed(ctx, duration.condition))) {
    game.log?.didNot(
      `${effectOf(nameOf(game, ctx.source))} never starts, because its duration is already over.`,
      "611.2b",
    );
    return NOT_DONE;
  }
  for (const effect of game.log ? begun : []) explain(ctx, effect);
  const earlier = game.state.effects;
  updateState(game, { effects: [...earlier, ...begun] });
  const allowed = flatMap(begun, (effect) => withoutForbiddenKeywords(ctx, effect, duration));
  if (allowed.some((effect, at) => effect !== begun[at])) updateState(game, { effects: [...earlier, ...allowed] });
  noticeChanges(game);
  return { ...outcomeOf([...new Set(flatMap(begun, (effect) => effect.affected))]), done: begun.length > 0 };
}

/** Follows an instruction with an effect in force for just that long. */
export function executeUnder(ctx: Context, node: Static, effect: Effect): Outcome {
  const { game } = ctx;
  const meanwhile: ContinuousEffect = { ...lasting(ctx, THIS_TURN), affected: [], node };
  updateState(game, { effects: [...game.state.effects, meanwhile] });
  const outcome = execute(ctx, effect);
  endEffect(game, meanwhile.timestamp);
  return outcome;
}
