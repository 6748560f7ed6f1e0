import type { Manner } from "../../ir/casting.ts";
import type { Filter } from "../../ir/filter.ts";
import { hasType } from "../characteristics/view.ts";
import { isConcealed, nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { askWord, askYesNo } from "../decisions/ask.ts";
import { guided } from "../decisions/guide.ts";
import { ASSUMING_AGENT } from "../game.ts";
import { attempt, type Refusal, refusal } from "../illegal.ts";
import { explainedFork } from "../reasons/obstacles.ts";
import type { ObjectId } from "../state/ids.ts";
import { exists, objectOf } from "../state/read.ts";
import { canCastThatWay } from "./can-cast.ts";
import { castSpell } from "./cast.ts";
import { chooseWay } from "./choose-way.ts";
import { type LandPlay, landPlays, playLand, whyLandProhibited, whyNoLandPlay } from "./lands.ts";
import type { Offer } from "./permissions.ts";
import { type Way, waysToCast } from "./ways.ts";

/** The ways in which an instruction's offer lets the actor play a card now (608.2g, 305.2b, 305.3). */
function waysToPlayNow(ctx: Context, card: ObjectId, offer: Offer, lands: boolean): { ways: Way[]; plays: LandPlay[] } {
  const { game, actor } = ctx;
  const { zone, nature } = objectOf(game, card);
  if (!exists(game, card) || zone === "battlefield" || zone === "stack" || nature === "token")
    return { ways: [], plays: [] };
  const ways = waysToCast(game, actor, card, [offer]).filter((way) => canCastThatWay(game, way, true));
  const mayPlay = lands && nature === "card" && whyNoLandPlay(game, actor).length === 0;
  const plays = mayPlay ? landPlays(game, actor, card, [offer]) : [];
  return { ways, plays: plays.filter((play) => whyLandProhibited(game, play).length === 0) };
}

export function offerFrom(ctx: Context, manner: Manner = {}, spell?: Filter): Offer {
  return { manner, ctx, spell, rule: ctx.ability?.rule };
}

export function canPlayNow(ctx: Context, card: ObjectId, offer: Offer, lands = false): boolean {
  const { ways, plays } = waysToPlayNow(ctx, card, offer, lands);
  return ways.length + plays.length > 0;
}

/** What stops the first way to cast it, as tried on a copy of the game. */
export function whyNotCastNow({ game, actor }: Context, card: ObjectId, offer: Offer): Refusal | undefined {
  if (!exists(game, card) || isConcealed(game, card)) return undefined;
  const trial = explainedFork(game, ASSUMING_AGENT);
  const [way] = waysToCast(trial, actor, card, [
    { ...offer, ctx: offer.ctx && copyContext(offer.ctx, { game: trial }) },
  ]);
  if (way) return attempt(trial, () => castSpell(trial, way, true));
  return hasType(game, card, "Land") ? refusal("A land is played, and never cast.", "305.9") : undefined;
}

/** The actor casts or plays it in the midst of a resolution. Returns what it became, unless that proved illegal. */
export function playNow(ctx: Context, card: ObjectId, offer: Offer, lands = false): ObjectId | undefined {
  const { game, actor } = ctx;
  const { ways, plays } = waysToPlayNow(ctx, card, offer, lands);
  const [[way, ...more], [play]] = [ways, plays];
  const about = (): string => `how to play ${nameOf(game, card)}`;
  const asLand = play && (!way || askWord(game, actor, about, ["spell", "land"]) === "land");
  const work = (): ObjectId | undefined =>
    asLand ? playLand(game, play) : way && castSpell(game, chooseWay(game, [way, ...more], true), true);
  let result: ObjectId | undefined;
  const keepingResult = (): void => {
    result = work();
  };
  const refused = attempt(game, () => guided(game, keepingResult, { rehearsal: work, isOnlyTry: true }));
  if (refused) game.log?.didNot(`${nameOf(game, card)} is not cast. ${refused.reason}`, ...refused.rules, "733.1");
  // 400.7h, 400.7i
  else if (result !== undefined) ctx.moved = { ...ctx.moved, [card]: result };
  return result;
}

/** "You may cast it". */
export function mayCastNow(ctx: Context, card: ObjectId, offer: Offer): ObjectId | undefined {
  const { game, actor: player } = ctx;
  const question = { purpose: "may", player, about: () => `whether to cast ${nameOf(game, card)}` } as const;
  if (!canPlayNow(ctx, card, offer)) {
    game.agent.decide<"yesNo">(game, { kind: "yesNo", forced: true, ...question, assumed: false });
    const why = game.log ? whyNotCastNow(ctx, card, offer) : undefined;
    const text = `${nameOf(game, player)} can't cast ${nameOf(game, card)} now.${why ? ` ${why.reason}` : ""}`;
    game.log?.didNot(text, ...(why?.rules ?? []), "608.2g", offer.rule);
    return undefined;
  }
  return askYesNo(game, { ...question, rule: offer.rule }) ? playNow(ctx, card, offer) : undefined;
}
