/** What a spell is while it is cast, and the order in which that is done (601.2). */

import { characteristicsOf, manaValueOf } from "../../../engine/characteristics/view.ts";
import { typeLine } from "../../../engine/characteristics/words/layer-words.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import type { Ability } from "../../../ir/ability.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import { COLOR_NAMES } from "../../../ir/terms.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { hasKind } from "../../pairs/traits.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { article } from "../say.ts";
import { castOf, eventsIn, originsOf, type Stretch, stretchesOf, stretchWith } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

/** The rule by which only the part of a card that is cast counts. */
const RULE_OF_PART: Readonly<Record<string, RuleNumber>> = {
  split: "709.3a",
  adventure: "715.3a",
  modal_dfc: "712.11c",
  transform: "712.8c",
};

function partCast(scene: Scene): Ground[] {
  const { game } = scene;
  return eventsIn(scene, "cast").flatMap(({ spell }) => {
    const { card, face } = objectOf(game, spell);
    const rule = card && RULE_OF_PART[card.layout];
    if (!card || !rule || (face === 0 && card.layout !== "split")) return [];
    const now = characteristicsOf(game, spell);
    const text = `only the part of the card that is cast counts, and ${now.name} is ${article([...now.colors.map((color) => COLOR_NAMES[color]), typeLine(now)].join(" "))}`;
    return [groundAt(scene, "particular", [spell], text, rule, "601.3e")];
  });
}

/** A permanent leaves to pay for something, whose legality, targets and cost were settled while it was there. */
function paidLast({ scenes, resolving }: Stretch): Ground[] {
  const start = scenes.findIndex(({ notice }) => notice.kind === "paying");
  const end = scenes.findLastIndex((scene) => eventsIn(scene, "cast").length + eventsIn(scene, "activate").length > 0);
  const { notice } = scenes[start] ?? {};
  const last = scenes[end];
  if (resolving !== undefined || notice?.kind !== "paying" || !last) return [];
  const gone = scenes
    .slice(0, end)
    .flatMap((scene) => eventsIn(scene, "move"))
    .filter(({ from }) => from === "battlefield")
    .map(({ object }) => object);
  if (gone.length === 0) return [];
  const what = `${eventsIn(last, "cast").length > 0 ? "" : "the ability of "}${nameOf(last.game, notice.source)}`;
  const text = `costs are paid last, so ${namesOf(last.game, gone)} ${gone.length > 1 ? "are" : "is"} still there when ${what} is checked for legality and its cost is locked in, and gone before anyone can respond`;
  const top = objectsIn(last.game, "stack").at(-1);
  const parts = top === undefined ? [] : (objectOf(last.game, top).stack?.parts ?? []);
  const target = gone.find((id) => parts.some(({ targets }) => targets.flat().includes(id)));
  if (target !== undefined) {
    const why = `targets are chosen before costs are paid, so ${nameOf(last.game, target)} can be a target of ${what}, though it is an illegal one by the time that resolves`;
    return [groundAt(last, "deciding", [notice.source, target], why, "601.2c", "601.2h", "608.2b")];
  }
  const ofAbility: RuleNumber[] = eventsIn(last, "cast").length > 0 ? [] : ["602.1a", "602.2b"];
  const isForMana =
    scenes.slice(0, end).some((scene) => eventsIn(scene, "activate").some(({ source }) => source !== notice.source)) &&
    gone.some((id) => id !== notice.source);
  // It makes a difference only to what has a static ability, or is counted for a cost or a condition.
  const isCounted =
    hasKind(objectOf(last.game, notice.source).base.abilities, "ownCostChange", "ownRestriction") ||
    eventsIn(last, "activate").some(({ ability }) => ability.onlyIf);
  const matters =
    isCounted ||
    gone.some(
      (id) => id !== notice.source && objectOf(last.game, id).base.abilities.some(({ kind }) => kind === "static"),
    );
  return [
    groundAt(
      last,
      isForMana ? "deciding" : matters ? "particular" : "story",
      [notice.source, ...gone],
      text,
      isForMana ? "601.2g" : "601.2h",
      ...ofAbility,
    ),
  ];
}

/** 202.3: where some card asks about mana value, and the spell was not cast for just what is printed on it. */
function manaValue(trace: Trace, scene: Scene): Ground[] {
  const { game } = scene;
  const asks = (ability: Ability): boolean =>
    ability.kind !== "spell" &&
    ability.kind !== "keyword" &&
    hasKind(ability, "manaValue") &&
    hasKind(ability, "casts", "spell") &&
    !hasKind(ability, "cast");
  const askers = [...castOf(trace).named].filter((id) => objectOf(game, id).base.abilities.some(asks));
  return eventsIn(scene, "cast").flatMap(({ spell }) => {
    const { cast, origin } = objectOf(game, spell);
    const others = askers.filter((id) => id !== origin);
    if (!cast || others.length === 0) return [];
    const has = `${nameOf(game, spell)} has mana value ${manaValueOf(game, spell)} on the stack`;
    if (cast.x > 0)
      return [groundAt(scene, "deciding", [spell, ...others], `${has}, where X counts as ${cast.x}`, "202.3e")];
    const said = trace.entries.slice(stretchWith(trace, scene)?.from, scene.said);
    const isOtherwise = Object.keys(cast.paid ?? {}).length > 0 && said.some(({ rules }) => rules.includes("118.9"));
    return [
      groundAt(
        scene,
        isOtherwise || said.some(({ sort }) => sort === "change of cost") ? "deciding" : "usual",
        [spell, ...others],
        `${has}, whatever is paid for it`,
        "202.3",
        ...(isOtherwise ? ["118.9c" as const] : []),
      ),
    ];
  });
}

/** 118.9d: it is cast for an alternative cost, and something more is paid. */
function onTopOfAlternative({ entries }: Trace, { from, to, scenes }: Stretch): Ground[] {
  const told = entries.slice(from, to);
  const about = told.flatMap((each) => (each.sort === "change of cost" ? each.about : []));
  const isAdded = told.some(({ text }) => text.includes(" will pay for "));
  if (!told.some(({ rules }) => rules.includes("118.9")) || !(about.length > 0 || isAdded)) return [];
  return scenes.flatMap((scene) =>
    eventsIn(scene, "cast").map(({ spell }) => {
      const text = `an alternative cost replaces only the mana cost of ${nameOf(scene.game, spell)}, so additional costs, increases and reductions still apply`;
      return groundAt(scene, "particular", [spell, ...about], text, "118.9d", "601.2f");
    }),
  );
}

/** 702.103b */
function bestowed(scene: Scene): Ground[] {
  const { game } = scene;
  return eventsIn(scene, "cast")
    .filter(
      ({ spell }) =>
        objectOf(game, spell).base.types.includes("Creature") &&
        characteristicsOf(game, spell).subtypes.includes("Aura"),
    )
    .map(({ spell }) =>
      groundAt(
        scene,
        "particular",
        [spell],
        `cast bestowed, ${nameOf(game, spell)} is an Aura spell and not a creature spell`,
        "702.103b",
      ),
    );
}

/** 107.4h */
function snow(scene: Scene): Ground[] {
  const { game } = scene;
  const text = "{S} is paid with one mana from a snow source, whatever gives that source its mana ability";
  return eventsIn(scene, "cast")
    .filter(({ spell }) => characteristicsOf(game, spell).manaCost?.some(({ symbol }) => symbol === "snow"))
    .map(({ spell }) => groundAt(scene, "deciding", [spell], text, "107.4h"));
}

/** 107.4c: a card lets mana be spent as any color, and the cost that is asked about has {C}. */
function colorless(trace: Trace, asked: ReadonlySet<ObjectId>): Ground[] {
  const { final } = trace;
  const helpers = [...castOf(trace).named].filter((id) =>
    hasKind(objectOf(final, id).base.abilities, "spendsAsThough"),
  );
  const spells = [...asked].filter((id) => manaCostText(objectOf(final, id).base.manaCost ?? []).includes("{C}"));
  const text = "{C} can be paid only with colorless mana, and colorless is not a color.";
  return helpers.length > 0 && spells.length > 0
    ? [{ text, rules: ["107.4c", "105.4"], about: [...spells, ...helpers], force: "deciding" }]
    : [];
}

/** 118.11: what is done to pay a cost is changed by a replacement effect. */
function stillPaid({ scenes, resolving }: Stretch): Ground[] {
  const start = scenes.findIndex(({ notice }) => notice.kind === "paying");
  const end = scenes.findLastIndex((scene) => eventsIn(scene, "cast").length + eventsIn(scene, "activate").length > 0);
  const paying = scenes[start]?.notice;
  if (resolving !== undefined || paying?.kind !== "paying") return [];
  return scenes.slice(start, Math.max(start, end)).flatMap((scene) => {
    const { notice, game } = scene;
    if (notice.kind !== "replaced" || notice.event.kind === "addMana" || notice.event.kind === "putCounters") return [];
    const text = `the cost of ${nameOf(game, paying.source)} counts as paid, even though ${nameOf(game, notice.by)} changes what happens as it is paid`;
    return groundAt(scene, "particular", [paying.source, notice.by], text, "118.11");
  });
}

export function castingGrounds(trace: Trace, asked: ReadonlySet<ObjectId>): Ground[] {
  const isAsked = ({ about }: Ground): boolean => [...originsOf(trace, about)].some((id) => asked.has(id));
  return [
    ...trace.scenes
      .flatMap((scene) => [...partCast(scene), ...manaValue(trace, scene), ...snow(scene)])
      .filter(isAsked),
    ...trace.scenes.flatMap(bestowed),
    ...stretchesOf(trace).flatMap((each) => [
      ...paidLast(each),
      ...stillPaid(each),
      ...onTopOfAlternative(trace, each),
    ]),
    ...colorless(trace, asked),
  ];
}
