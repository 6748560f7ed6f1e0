/** Why a total cost can't be paid. A refusal takes back what was said of the cost, so it must tell that itself. */

import { permanentsOf } from "../characteristics/view.ts";
import { listed, sourceOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { activatedAbilitiesOf, whyNotActivate } from "../costs/activation.ts";
import { obstaclesTo } from "../costs/pay.ts";
import type { Change } from "../costs/total.ts";
import { attempt, type Refusal, refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { lostActivations } from "../reasons/obstacles.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";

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
