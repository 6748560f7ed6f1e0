/** Payments as a player is offered them, where one takes more than tapping. */
import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Effect } from "../../ir/effect.ts";
import { listed, nameOf, namesOf } from "../characteristics/words/names.ts";
import { type Context, copyContext } from "../context.ts";
import type { Decision } from "../decisions/ask.ts";
import { ASSUMING_AGENT, forkGame, type Game } from "../game.ts";
import { attempt } from "../illegal.ts";
import { factsOf } from "./ability-facts.ts";
import { followPlan } from "./carry-out.ts";
import type { Plan } from "./matching.ts";
import { type Picks, suggesting } from "./picks.ts";
import type { Supply } from "./supply.ts";

function onlyAddsMana(effect: Effect): boolean {
  if (effect.kind === "sequence") return effect.effects.every(onlyAddsMana);
  if (effect.kind === "if") return onlyAddsMana(effect.ifSo) && (!effect.otherwise || onlyAddsMana(effect.otherwise));
  if (effect.kind === "remember") return effect.effect.kind !== "addMana" && onlyAddsMana(effect.effect);
  return effect.kind === "addMana" || effect.kind === "define" || effect.kind === "chooseWord";
}

/** Its cost has more than {T} and mana, or it does more than add mana, as a land that deals damage does. */
function doesMoreThanTap(ability: ActivatedAbility): boolean {
  const { body } = ability;
  const onlyTaps = factsOf(ability).rest.every((part) => part.kind === "tapSymbol");
  return !onlyTaps || !("effect" in body) || !onlyAddsMana(body.effect);
}

export function takesMoreThanTapping({ used }: Plan): boolean {
  return used.some(({ activations = [] }) => activations.some(({ ability }) => doesMoreThanTap(ability)));
}

function supplyText(game: Game, { activations: [activation] = [], helper }: Supply): string {
  if (helper) return nameOf(game, helper.object);
  if (!activation) return "mana in the pool";
  const { frame, ability, number } = activation;
  const name = nameOf(game, frame.source);
  return doesMoreThanTap(ability)
    ? `${name} (${ability.text}${number === null ? "" : ` The number is ${number}.`})`
    : name;
}

/** "2 × Forest and Ashnod's Altar (…), choosing Grizzly Bears". A choice with several answers is asked later. */
export function wayText(ctx: Context, plan: Plan, picks: Picks): string {
  const asked: Decision<"entities">[] = [];
  const game = forkGame(ctx.game, suggesting(ASSUMING_AGENT, picks, asked));
  attempt(game, () => followPlan(copyContext(ctx, { game }), plan));
  const forced = asked.flatMap((choice) => (choice.forced ? choice.assumed : []));
  const all = plan.used.map((supply) => supplyText(ctx.game, supply));
  const texts = [...new Set(all)].map((text) => {
    const times = all.filter((each) => each === text).length;
    return times > 1 ? `${times} × ${text}` : text;
  });
  return forced.length > 0 ? `${listed(texts)}, choosing ${namesOf(game, forced)}` : listed(texts);
}
