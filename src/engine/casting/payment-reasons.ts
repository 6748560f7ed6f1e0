/** Why a total cost can't be paid. A refusal takes back what was said of the cost, so it must tell that itself. */

import { quantity } from "../characteristics/evaluate/amount.ts";
import { permanentsOf } from "../characteristics/view.ts";
import { amountFact } from "../characteristics/words/facts.ts";
import { listed, sourceOf } from "../characteristics/words/names.ts";
import { sayIdle } from "../characteristics/words/say.ts";
import { fact } from "../characteristics/words/wording.ts";
import type { Context } from "../context.ts";
import { obstaclesTo } from "../costs/pay.ts";
import type { Change } from "../costs/total.ts";
import { attempt, type Refusal, refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { lostActivations } from "../reasons/obstacles.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { activatedAbilitiesOf, whyNotActivate } from "./activate.ts";

/** 601.2f: call with the mana of a cost before and after one increase or reduction. */
export function explainChange({ ctx, change }: Change, before: string, after: string): void {
  const { log } = ctx.game;
  const basis = change.change === "less" && change.times !== undefined ? amountFact(ctx, change.times) : undefined;
  const since = basis ? `, since ${basis.text}` : "";
  if (before !== after)
    log?.say(`${sourceOf(ctx)} changes the cost from ${before} to ${after}${since}.`, "601.2f", ctx.ability?.rule);
  else if (
    change.change === "less" &&
    !/\{\d/.test(before) &&
    change.mana.length > 0 &&
    quantity(ctx, change.times ?? 1) > 0 &&
    change.mana.every(({ symbol }) => symbol === "generic")
  )
    sayIdle(
      ctx,
      fact(`only generic mana can be taken off, and the cost is ${before}`, "118.7a", "601.2f"),
      undefined,
      "does not lower the cost",
    );
}

const MOST_SOURCES = 3;

/** Why an untapped permanent gives no mana, or not what is printed on it. */
function whyNoMana({ game, actor }: Context, id: ObjectId): Refusal[] {
  if (objectOf(game, id).tapped) return [];
  const lost = lostActivations(game, id).find(({ ability }) => isManaAbility(ability));
  if (lost) return [lost.why];
  const obstacles = activatedAbilitiesOf(game, id, actor)
    .filter(({ ability }) => isManaAbility(ability))
    .map(({ ctx, ability }) => {
      const symbols = ability.cost.filter(({ kind }) => kind !== "mana");
      return [...whyNotActivate(ctx, ability), ...obstaclesTo(ctx, symbols)];
    });
  return obstacles.every((each) => each.length > 0) ? (obstacles[0] ?? []).slice(0, 1) : [];
}

function taxesOn(changes: readonly Change[]): Refusal[] {
  const raising = changes.filter(({ change }) => change.change !== "less").map((each) => each.ctx);
  const names = listed([...new Set(raising.map(sourceOf))]);
  const tax = refusal(`The cost is raised by ${names}.`, "601.2f", ...raising.map(({ ability }) => ability?.rule));
  return raising.length > 0 ? [tax] : [];
}

/** Makes a payment. In an explained game, a refusal of it also names what raised the cost or stops a source of mana. */
export function payNamingCauses(ctx: Context, changes: readonly Change[], pay: () => void): void {
  const { game } = ctx;
  if (!game.log) {
    pay();
    return;
  }
  const refused = attempt(game, pay);
  if (!refused) return;
  const isForMana = refused.rules.includes("601.2h") || refused.rules.includes("602.2b");
  const others = isForMana ? permanentsOf(game, ctx.actor).filter((id) => id !== ctx.source) : [];
  const sources = new Map(flatMap(others, (id) => whyNoMana(ctx, id)).map((each) => [each.reason, each]));
  refuse(refused, ...taxesOn(changes), ...[...sources.values()].slice(0, MOST_SOURCES));
}
