/** Explanations of combat damage and of death by damage. */

import type { RuleNumber } from "../../rules/numbers.ts";
import { hasKeyword } from "../characteristics/abilities.ts";
import { characteristicsIn, characteristicsOf } from "../characteristics/view.ts";
import { nameOf, namesOf } from "../characteristics/words/names.ts";
import { sayOnce } from "../characteristics/words/say.ts";
import { fact } from "../characteristics/words/wording.ts";
import { lethalTotal } from "../events/damage.ts";
import type { Game } from "../game.ts";
import { MOST_EXAMINED } from "../reasons/near-misses.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { blockObstacles } from "./block-rules.ts";
import { blockedBy } from "./state.ts";

/** 506.4a, 506.4b: call before combat damage. Tells of blocks that could not be declared now. */
export function explainStandingBlocks(game: Game, blockers: readonly ObjectId[]): void {
  const obstacles = blockObstacles(game);
  for (const actor of blockers.slice(0, MOST_EXAMINED)) {
    const target = blockedBy(game, actor).find((attacker) => obstacles({ actor, target: attacker }).length > 0);
    if (target === undefined) continue;
    const name = nameOf(game, actor);
    const told = objectOf(game, actor).tapped
      ? fact(`${name} is tapped, but it is still blocking and deals its combat damage`, "506.4b")
      : fact(
          `${name} could not be declared to block ${nameOf(game, target)} now, but it is blocking already`,
          "506.4a",
          "509.1b",
        );
    sayOnce(game, told);
  }
}

/** 510.4: call as a combat damage step begins, with those that had first strike or double strike as the first one began. */
export function explainStrikes(
  game: Game,
  step: "first-strike" | "damage",
  all: readonly ObjectId[],
  first: ReadonlySet<ObjectId>,
): void {
  const tell = (ids: readonly ObjectId[], one: string, several: string, rule: RuleNumber): void => {
    if (ids.length > 0) game.log?.say(`${namesOf(game, ids)} ${ids.length > 1 ? several : one}.`, rule, "510.4");
  };
  const isDouble = (id: ObjectId): boolean => hasKeyword(game, id, "double strike");
  const strikesFirst = (id: ObjectId): boolean => hasKeyword(game, id, "first strike");
  const [early, late] = [all.filter((id) => first.has(id)), all.filter((id) => !first.has(id))];
  const single = early.filter((id) => !isDouble(id));
  if (step === "first-strike") {
    const [before, both] = [
      "combat damage in a step before the other creatures do",
      "damage in both combat damage steps",
    ];
    tell(single, `has first strike, so it deals ${before}`, `have first strike, so they deal ${before}`, "702.7b");
    tell(
      early.filter(isDouble),
      `has double strike, so it deals ${both}`,
      `have double strike, so they deal ${both}`,
      "702.4b",
    );
  } else if (first.size > 0) {
    const gained = "gained first strike only after the first combat damage step, and so still";
    tell(
      late.filter(strikesFirst),
      `${gained} deals damage in the second`,
      `${gained} deal damage in the second`,
      "702.7c",
    );
    const lost = "dealt damage in the first combat damage step, and without double strike";
    tell(
      single.filter((id) => !strikesFirst(id)),
      `${lost} deals none in the second`,
      `${lost} deal none in the second`,
      "702.7c",
    );
  }
}

/** 120.6: call for a creature with lethal damage. Tells if that was not lethal when it was dealt. */
export function explainOldDamage(game: Game, id: ObjectId): void {
  const object = objectOf(game, id);
  if (lethalTotal(game, id) !== characteristicsOf(game, id).toughness) {
    sayOnce(
      game,
      fact(
        `Because of an effect, lethal damage for ${nameOf(game, id)} goes by its power and not its toughness`,
        "704.5g",
        "101.1",
      ),
    );
    return;
  }
  let moment = game.state.history;
  while (moment && !moment.events.some((event) => event.kind === "damage" && event.to === id)) moment = moment.earlier;
  if (!moment || (characteristicsIn(moment.after, object).toughness ?? 0) <= object.damage) return;
  const { toughness } = characteristicsOf(game, id);
  sayOnce(
    game,
    fact(
      `${nameOf(game, id)} still has ${object.damage} damage on it, and its toughness is now ${toughness}`,
      "120.6",
      "704.5g",
    ),
  );
}
