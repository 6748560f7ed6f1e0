/** The real cause of what can't be done: the effect that forbids it, the clause that fails, the tax. */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { isKind, walk } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { domainOf, everythingThatFits, fits } from "../characteristics/evaluate/fits.ts";
import { layerSteps } from "../characteristics/layers/foresee.ts";
import { baseOf, characteristicsOf, hasType, type InForce } from "../characteristics/view.ts";
import { conditionFact, countFact, filterFact } from "../characteristics/words/facts.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import type { Fact } from "../characteristics/words/wording.ts";
import type { Context } from "../context.ts";
import type { Agent } from "../decisions/ask.ts";
import type { Purpose } from "../decisions/choose.ts";
import type { VerbKind } from "../effects/execute.ts";
import { verbOf } from "../effects/execute.ts";
import { firstVerb, isPossible, phraseOf } from "../effects/possible.ts";
import { whyForbidden } from "../events/prohibitions.ts";
import { Explanation } from "../explanation.ts";
import type { Game } from "../game.ts";
import { forkGame } from "../game.ts";
import { type Refusal, refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { type Id, isPlayer, type ObjectId } from "../state/ids.ts";
import { objectOf, permanents } from "../state/read.ts";
import { sortAbilities } from "../state/sorted-abilities.ts";
import { hasAbility, lossFact, takerOf } from "./absent.ts";
import { filterMiss } from "./misses.ts";

/** A copy to try an action on, whose refusals name their causes. What else it says is thrown away. */
export function explainedFork(game: Game, agent: Agent): Game {
  const fork = forkGame(game, agent);
  fork.log = new Explanation(fork, game.log?.reader ?? null);
  return fork;
}

export function asRefusal({ text, rules }: Fact): Refusal {
  return refusal(`${text.charAt(0).toUpperCase()}${text.slice(1)}.`, ...rules);
}

/** For a spell or ability whose own condition on casting or activating it is not met. */
export function unmet(
  ctx: Context,
  verb: string,
  condition: Condition,
  ...rules: readonly (RuleNumber | undefined)[]
): Refusal {
  const why = ctx.game.log ? conditionFact(ctx, condition) : undefined;
  return refusal(`${sourceOf(ctx)} can't be ${verb} now${why ? `, because ${why.text}` : ""}.`, ...rules);
}

function whyTooFew(ctx: Context, verb: Effect): Fact | undefined {
  let found: Fact | undefined;
  walk(verb, (node) => {
    if (found || !isKind<Selector<"choose">>(node, "choose")) return;
    const { filter, min } = node;
    if (everythingThatFits(ctx, filter).length < quantity(ctx, min)) found = countFact(ctx, { kind: "each", filter });
  });
  return found;
}

/** Why the actor can't follow an instruction, where the cause can be told. It is only for an explained game. */
export function whyImpossible(ctx: Context, effect: Effect): Fact | undefined {
  const verb = ctx.game.log ? firstVerb(effect) : undefined;
  if (!verb) return undefined;
  return (
    verbOf<VerbKind>(ctx.game, verb).obstacle?.(ctx, verb) ??
    whyForbidden(ctx.game, () => isPossible(ctx, effect)) ??
    whyTooFew(ctx, verb)
  );
}

/** 608.2d: call for an optional instruction that the actor can't follow. */
export function explainImpossible(ctx: Context, effect: Effect): void {
  const { game, actor, source } = ctx;
  const why = whyImpossible(ctx, effect);
  const text = `${nameOf(game, actor)} can't ${phraseOf(ctx, effect)} for ${nameOf(game, source)}, so has no choice to make.`;
  game.log?.as("no choice").didNot(why ? `${text} ${asRefusal(why).reason}` : text, ...(why?.rules ?? []), "608.2d");
}

/** Whether it is at least in a place where things of that description are. */
export function isInDomain(game: Game, filter: Filter, id: Id): boolean {
  return domainOf(filter).includes(isPlayer(id) ? "players" : objectOf(game, id).zone);
}

/** Why something can't be chosen. Undefined if it is nothing like what is asked for. */
export function whyNotChosen(ctx: Context, filter: Filter, purpose: Purpose | undefined, id: Id): Refusal | undefined {
  const { game } = ctx;
  if (!isInDomain(game, filter, id)) return undefined;
  const why = fits(ctx, filter, id) ? whyForbidden(game, () => purpose?.usable(id)) : filterFact(ctx, filter, id);
  return why && asRefusal(why);
}

const MOST_NAMED = 3;
/** So that a reason costs no more on a board of thousands. */
const MOST_TRIED = 60;

/** The permanents that fall short of a description by one clause. */
export function nearlyFitting(ctx: Context, filter: Filter): Fact[] {
  if (!ctx.game.log || !domainOf(filter).includes("battlefield")) return [];
  const misses = flatMap(permanents(ctx.game).slice(0, MOST_TRIED), (id) => filterMiss([{ ctx, filter, id }]) ?? []);
  const near = misses.filter(
    ({ nearness, subject = 0 }) =>
      nearness === "subtle" || (nearness === "plain" && !hasType(ctx.game, subject, "Land")),
  );
  return near.slice(0, MOST_NAMED).map((miss) => miss.fact("present"));
}

/** "Black Knight has protection from white", or else which ability forbids it. */
export function shieldText({ ctx }: InForce<"cant">, id: Id): string {
  const { game, source, ability, grantor } = ctx;
  if (source !== id || !ability?.rule) return `Because of ${sourceOf(ctx)}, ${nameOf(game, id)} can't be targeted`;
  const keyword = ability.text.replace(/^./, (letter) => letter.toLowerCase()).replace(/\.$/, "");
  const from = grantor === null || grantor === id ? "" : `, because of ${nameOf(game, grantor)}`;
  return `${nameOf(game, id)} has ${keyword}${from}, so it can't be targeted by that`;
}

/** The activated abilities that effects have taken from a permanent, each with the effect that did. */
export function lostActivations(game: Game, id: ObjectId): { ability: ActivatedAbility; why: Refusal }[] {
  const object = objectOf(game, id);
  const lost = sortAbilities(baseOf(object).abilities).activated.filter(
    (ability) => !hasAbility(characteristicsOf(game, id), ability),
  );
  return lost.map((ability) => ({
    ability,
    why: asRefusal(
      lossFact(game, id, takerOf(layerSteps(game, id), ability), `has lost “${ability.text.replace(/\.$/, "")}”`),
    ),
  }));
}
