/** The quick bot. It judges every card by its IR, and looks no further ahead than the next combat. */

import type { Decision } from "../../engine/decisions/ask.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { type Answerers, answerBy, type Bot } from "../../game/bot.ts";
import { isMulligan } from "../../game/questions.ts";
import { greatest, OPEN_RANGE } from "../../game/sample.ts";
import type { Sight } from "../../game/sight.ts";
import { chooseAction, passes } from "./act.ts";
import { gainOfBody, type Ranking, rankTargets } from "./aim.ts";
import { chooseAttacks, chooseBlocks } from "./combat.ts";
import { gainOfColors, keepsHand } from "./lands.ts";
import { bestFirst, CARD, isLand, lifeOf, wantOf, worth } from "./worth.ts";

/** Scrying and surveilling ask which cards to put away. */
export const PUTS_AWAY = /^701\.(22|25)/;
/** With less life than this, it pays no optional cost, since that may be life. */
const LOW_LIFE = 6;

/** Outside targeting, what is chosen from its hand or among its permanents is mostly lost, and anything else gained. */
export function rankEntities(sight: Sight, { candidates, aim, rule }: Decision<"entities">): Ranking {
  if (aim) return rankTargets(sight, aim, candidates);
  const want = wantOf(sight);
  const gain = (id: Id): number => {
    if (isPlayer(id)) return sight.isHostile(id) ? 1 : 0;
    const { zone } = sight.status(id);
    if (sight.isHostile(id)) return worth(sight, id);
    if (zone === "battlefield") return -worth(sight, id);
    if (zone === "hand") return -want(id);
    if (PUTS_AWAY.test(rule ?? "")) return CARD - 0.5 - want(id);
    const card = sight.characteristics(id);
    return Math.max(1, want(id)) + (isLand(card) ? gainOfColors(sight, card) : 0);
  };
  return { ranked: bestFirst(candidates, gain), good: candidates.filter((id) => gain(id) > 0).length, gainOf: gain };
}

export function chooseEntities(decision: Decision<"entities">, rank: () => Ranking): readonly Id[] {
  if (decision.purpose === "order") return decision.assumed;
  const { ranked, good } = rank();
  return ranked.slice(0, Math.max(decision.min, Math.min(decision.max, good)));
}

function chooseModes(sight: Sight, { modes, source, legal, assumed, max }: Decision<"modes">): readonly number[] {
  if (!modes || source === undefined || legal.length < assumed.length) return assumed;
  const gains = modes.map((mode) => gainOfBody(sight, source, mode));
  const good = legal.filter((at) => (gains[at] ?? 0) > 0).length;
  const chosen = bestFirst(legal, (at) => gains[at] ?? 0).slice(0, Math.max(assumed.length, Math.min(max, good)));
  return chosen.sort((one, other) => one - other);
}

const ANSWERS: Answerers = {
  yesNo: (sight, { purpose, assumed }) => {
    if (purpose === "phyrexian") return assumed;
    if (purpose === "may" && sight.hasLoopedEnough) return false;
    // Declining now and then ends most loops that are optional, and sooner.
    return purpose === "may" ? sight.dice.fraction() < 0.99 : lifeOf(sight, sight.player) >= LOW_LIFE;
  },
  number: (_sight, decision) =>
    decision.purpose === "x" ? Math.min(greatest(decision), decision.min + OPEN_RANGE) : decision.assumed,
  option: (sight, decision) => (isMulligan<"option">(decision) && !keepsHand(sight) ? 1 : decision.assumed),
  modes: chooseModes,
  entities: (sight, decision) => chooseEntities(decision, () => rankEntities(sight, decision)),
  attackers: chooseAttacks,
  blockers: chooseBlocks,
};

export const quickBot: Bot = {
  name: "quick",
  passes,
  act: chooseAction,
  decide: (sight, decision) => answerBy(ANSWERS, sight, decision) ?? decision.assumed,
};
