/** How attacks are declared, and how combat damage is assigned and dealt. */

import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { affecting } from "../../../engine/combat/effects.ts";
import { attackingCreatures, attackOf } from "../../../engine/combat/state.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { hasKind } from "../../pairs/traits.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { castOf, eventsIn, type Stretch, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

/** 702.19b: damage that was assigned with trample is then prevented or changed. */
function trampling(trace: Trace, { from, to }: Stretch): Ground[] {
  const told = trace.entries.slice(from, to);
  const trample = told.find(({ rules }) => rules[0] === "702.19b");
  const change = told.find(
    ({ rules, about, text }) =>
      rules.some((rule) => /^(615\.|614\.1|702\.16e)/.test(rule)) &&
      text.includes("damage") &&
      about.some((id) => trample?.about.includes(id)),
  );
  if (!trample || !change) return [];
  const text =
    "The lethal damage that a blocker must be assigned goes by its toughness, and takes no account of effects that prevent or change the damage.";
  return [{ text, rules: ["702.19b"], about: change.about, at: from + told.indexOf(trample), force: "deciding" }];
}

/** 508.1f: an attacker that was tapped has vigilance by the time the attack is declared in full. */
function tappedFirst({ scenes }: Stretch): Ground[] {
  const declared = scenes.find((scene) => eventsIn(scene, "attack").length > 0);
  return scenes.flatMap((scene) =>
    eventsIn(scene, "tap").flatMap(({ object }) => {
      const isAttacker = declared && eventsIn(declared, "attack").some(({ attacker }) => attacker === object);
      if (!isAttacker || !hasKeyword(declared.game, object, "vigilance")) return [];
      const text = `attackers are tapped before any costs to attack are paid, and ${nameOf(scene.game, object)} does not have vigilance yet`;
      return hasKeyword(scene.game, object, "vigilance")
        ? []
        : groundAt(scene, "deciding", [object], text, "508.1f", "508.1j");
    }),
  );
}

/** 510.1a: all of a creature's power is dealt, where less would have been lethal and the amount matters to its lifelink. */
function overkill(scene: Scene): Ground[] {
  const game = scene.earlier?.game ?? scene.game;
  return eventsIn(scene, "damage").flatMap(({ source, to, amount, combat }) => {
    const toughness = isObject(to) ? characteristicsOf(game, to).toughness : null;
    if (!combat || toughness === null || amount <= toughness || !hasKeyword(game, source, "lifelink")) return [];
    const text = `${nameOf(game, source)} deals all ${amount} of its damage, though the toughness of ${nameOf(game, to)} is only ${toughness}`;
    return groundAt(scene, "particular", [source, to], text, "510.1a", "702.15b");
  });
}

/** 120.3f: the life from lifelink is gained before state-based actions look at a creature or a player that it has saved. */
function gainedInTime({ scenes }: Stretch): Ground[] {
  const [dealing, last] = [
    scenes.find((scene) => eventsIn(scene, "damage").some(({ combat }) => combat)),
    scenes.at(-1),
  ];
  const before = dealing?.earlier?.game;
  const [gain] = scenes.flatMap((scene) => eventsIn(scene, "gainLife")).filter(({ source }) => source !== undefined);
  if (!dealing || !before || !last || !gain) return [];
  const dealtTo = (id: number): number =>
    eventsIn(dealing, "damage").reduce((sum, { to, amount }) => (to === id ? sum + amount : sum), 0);
  const saved = eventsIn(dealing, "damage")
    .map(({ to }) => to)
    .filter((id) =>
      isObject(id)
        ? isIn(last.game, id, "battlefield") &&
          (characteristicsOf(before, id).toughness ?? Infinity) <= dealtTo(id) &&
          (characteristicsOf(last.game, id).toughness ?? 0) > dealtTo(id)
        : id === gain.player && (before.state.players[id]?.life ?? Infinity) <= dealtTo(id),
    );
  const text =
    "all combat damage is dealt at once, and the life from lifelink is gained as part of that, before state-based actions are checked";
  return saved.length > 0
    ? [groundAt(dealing, "deciding", [...saved, gain.source ?? gain.player], text, "510.2", "120.3f", "704.3")]
    : [];
}

/** 508.4: it is attacking without having been declared, and a named card speaks of attacks. */
function neverDeclared(trace: Trace, { from, to }: Stretch): Ground[] {
  const { entries, final } = trace;
  const isWatched = [...castOf(trace).named].some((id) =>
    hasKind(objectOf(final, id).base.abilities, "attacks", "attacksOnlyAlone", "cantAttack", "combatCost"),
  );
  return entries.slice(from, isWatched ? to : from).flatMap(({ rules, about: [id], tone }, at): Ground[] => {
    if (rules[0] !== "508.4" || tone !== "happened" || id === undefined) return [];
    const text = `${nameOf(final, id)} is put onto the battlefield attacking, so it never attacked, and nothing about declaring attackers applies to it.`;
    return [{ text, rules: ["508.4", "508.4c"], about: [id], at: from + at, force: "deciding", isOfBystander: true }];
  });
}

/** 702.22j, 702.22k */
function banding(scene: Scene): Ground[] {
  const { notice, game } = scene;
  const isDividing =
    notice.kind === "chose" &&
    notice.decision.kind === "divide" &&
    game.state.turn.step.match(/^(damage|first-strike)$/);
  const bands = isDividing
    ? notice.decision.among.filter(isObject).filter((id) => hasKeyword(game, id, "banding"))
    : [];
  return bands.slice(0, 1).map((id) => {
    const [other, rule] = attackOf(game, id)
      ? (["that blocks it", "702.22k"] as const)
      : (["that it blocks", "702.22j"] as const);
    const text = `${nameOf(game, id)} has banding, so its controller divides the combat damage of the creature ${other}`;
    return { ...groundAt(scene, "deciding", [id], text, rule), isOfBystander: true };
  });
}

/** 506.4a, 702.20b: an attacker has come to have what matters only as attackers are declared. */
function declaredAlready(trace: Trace): Ground[] {
  const scene = trace.scenes.findLast(({ game }) => attackingCreatures(game).length > 0);
  if (!scene) return [];
  const { game } = scene;
  const barred = affecting(game, "cantAttack");
  return attackingCreatures(game).flatMap((id): Ground[] => {
    const name = nameOf(game, id);
    const declared = trace.scenes.find((each) =>
      eventsIn(each, "attack").some(({ attacker }) => attacker === id),
    )?.game;
    const gains = (keyword: "defender" | "vigilance"): boolean =>
      hasKeyword(game, id, keyword) && !(declared && hasKeyword(declared, id, keyword));
    if (!declared) return [];
    if (gains("vigilance") && objectOf(game, id).tapped)
      return [
        {
          text: `Vigilance only keeps a creature from tapping as it is declared as an attacker, so it does not untap ${name}.`,
          rules: ["702.20b"],
          about: [id],
          force: "deciding",
        },
      ];
    const isBarred = gains("defender") || (barred(id).length > 0 && affecting(declared, "cantAttack")(id).length === 0);
    const text = `Restrictions on attacking are checked only as attackers are declared, so ${name} stays in combat.`;
    return isBarred ? [{ text, rules: ["508.1c", "506.4a"], about: [id], force: "deciding" }] : [];
  });
}

/** 702.15f */
function lifelinkTwice(scene: Scene): Ground[] {
  const { game } = scene;
  return eventsIn(scene, "damage").flatMap(({ source }) => {
    const own = characteristicsOf(game, source).abilities.filter(
      (each) => each.kind === "keyword" && each.keyword === "lifelink",
    );
    const text = `${nameOf(game, source)} has lifelink more than once, but further instances of it do nothing`;
    return own.length > 1 ? groundAt(scene, "deciding", [source], text, "702.15f") : [];
  });
}

export function combatGrounds(trace: Trace): Ground[] {
  return [
    ...declaredAlready(trace),
    ...stretchesOf(trace).flatMap((stretch) => [
      ...stretch.scenes.flatMap(banding),
      ...stretch.scenes.flatMap(lifelinkTwice),
      ...neverDeclared(trace, stretch),
      ...trampling(trace, stretch),
      ...tappedFirst(stretch),
      ...gainedInTime(stretch),
      ...stretch.scenes.flatMap(overkill),
    ]),
  ];
}
