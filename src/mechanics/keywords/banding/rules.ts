import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { controllerOf, inForce } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { whole } from "../../../engine/characteristics/words/wording.ts";
import type { Attack } from "../../../engine/combat/events.ts";
import { attackOf, isAttacking } from "../../../engine/combat/state.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import type { Game } from "../../../engine/game.ts";
import { refusal, refuse } from "../../../engine/illegal.ts";
import { flat } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { exists } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";

declare module "../../../engine/combat/state.ts" {
  interface Attacking {
    /** Its band, itself included (702.22c). */
    readonly band?: readonly ObjectId[];
  }
}

/** For each "bands with other" of a creature that is of that quality itself, the test of the others (702.22c). */
function qualitiesOf(game: Game, id: ObjectId): ((other: ObjectId) => boolean)[] {
  if (!hasKeyword(game, id, "bands with other")) return [];
  return inForce(game, "bandsWithOther")
    .filter(({ ctx, node }) => ctx.source === id && fits(ctx, node.quality, id))
    .map(
      ({ ctx, node }) =>
        (other) =>
          fits(ctx, node.quality, other),
    );
}

/** 508.1e, 702.22c, 702.22d */
function chooseBands(game: Game, attacks: readonly Attack[]): (readonly ObjectId[])[] {
  const bands: ObjectId[][] = [];
  for (const { attacker, defender } of attacks) {
    const [hasBanding, qualities] = [hasKeyword(game, attacker, "banding"), qualitiesOf(game, attacker)];
    if (!hasBanding && qualities.length === 0) continue;
    const banded = flat(bands);
    if (banded.includes(attacker)) continue;
    const candidates = attacks
      .filter((each) => each.defender === defender && each.attacker !== attacker && !banded.includes(each.attacker))
      .map((each) => each.attacker)
      .filter((id) => hasBanding || qualities.some((isOfQuality) => isOfQuality(id)));
    const about = (): string => `what attacks in a band with ${nameOf(game, attacker)}`;
    const allows = (ids: readonly ObjectId[]): boolean =>
      (hasBanding && ids.filter((id) => !hasKeyword(game, id, "banding")).length <= 1) ||
      qualities.some((isOfQuality) => ids.every(isOfQuality));
    const others = askEntities(game, {
      purpose: "choose",
      player: controllerOf(game, attacker),
      about,
      candidates,
      min: 0,
      max: candidates.length,
      allows,
      rule: "702.22c",
    });
    if (!allows(others)) refuse(refusal("A band can have only one creature without banding.", "702.22c"));
    if (others.length > 0) bands.push([attacker, ...others]);
  }
  return bands;
}

function markBand(game: Game, band: readonly ObjectId[]): void {
  game.log?.say(`${namesOf(game, band)} attack as a band.`, "702.22c");
  for (const id of band) {
    const attack = attackOf(game, id);
    if (attack) markObject(game, id, { attack: { ...attack, band } });
  }
}

export const banding = {
  filters: {
    bandedWith: {
      reads: ["combat"],
      test: (ctx, { partner }, id) =>
        attackOf(ctx.game, id)?.band?.some(
          (other) => other !== id && isAttacking(ctx.game, other) && fits(ctx, partner, other),
        ) ?? false,
      words: (ctx, { partner }) => ["is", whole`in a band with ${someone(ctx, partner)}`],
    },
  },
  statics: { bandsWithOther: { phrase: null } },
  hooks: {
    attackersChosen: (game, attacks) => {
      const bands = chooseBands(game, attacks);
      return () => {
        for (const band of bands) markBand(game, band);
      };
    },
    // 702.22h
    blockedTogether: (game, attacker) =>
      attackOf(game, attacker)?.band?.filter((id) => exists(game, id) && isAttacking(game, id)),
    // 702.22j, 702.22k
    assignsDamageAmong: (game, facing) => {
      const banding = facing.find(
        (id) =>
          hasKeyword(game, id, "banding") ||
          qualitiesOf(game, id).some((isOfQuality) => facing.some((other) => other !== id && isOfQuality(other))),
      );
      return banding === undefined ? undefined : controllerOf(game, banding);
    },
  },
} satisfies Mechanic;
