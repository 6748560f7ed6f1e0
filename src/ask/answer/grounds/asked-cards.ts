/** What the cards that are asked about are, where that is easily mistaken. */

import { KEYWORDS } from "../../../compile/keywords.ts";
import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { manaValueFact } from "../../../engine/characteristics/words/facts.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { whyFalse } from "../../../engine/characteristics/words/quotes.ts";
import { contextFor } from "../../../engine/context.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import type { GameObject } from "../../../engine/state/object.ts";
import { exists, isIn, objectOf, objectsIn, permanents } from "../../../engine/state/read.ts";
import { functions } from "../../../engine/state/sorted-abilities.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import { kindsIn } from "../../../ir/node.ts";
import { hasKind } from "../../../oracle/tree.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { askersName } from "../../play/askers-name.ts";
import { everyObject } from "../../verbs/core.ts";
import { zoneText } from "../../verbs/zones.ts";
import type { Finding } from "../finding.ts";
import { bearingOf } from "../relevance/bearing.ts";
import { castOf, eventsIn, originsOf, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";
import { permissionGrounds } from "./permitted.ts";

/** What a card of several parts is while it is neither a spell nor a permanent. */
const AT_REST: Readonly<Record<string, readonly [string, RuleNumber]>> = {
  split: ["the characteristics of both halves together", "709.4"],
  adventure: ["only its normal characteristics, and not those of its inset spell", "715.4"],
  modal_dfc: ["only the characteristics of its front face", "712.8a"],
  transform: ["only the characteristics of its front face", "712.8a"],
};

function atRest({ trace: { paused: game, final } }: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  const isEverInPlay = (origin: ObjectId): boolean =>
    final.state.objects.some((each) => each.origin === origin && each.zone === "battlefield");
  return everyObject(game).flatMap((id): Ground[] => {
    const { origin, zone, card } = objectOf(game, id);
    const [what, rule] = (card && AT_REST[card.layout]) ?? [];
    if (!rule || !asked.has(origin) || zone === "stack" || isEverInPlay(origin)) return [];
    const text = `While ${nameOf(game, id)} is ${zoneText(zone, "in")}, it has ${what}.`;
    return [{ text, rules: [rule], about: [id], force: zone === "hand" ? "usual" : "particular" }];
  });
}

/** 113.6c: an ability of its own gives it another card type where it is. */
function typedByItself({ trace: { scenes } }: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  const game = scenes[0]?.game;
  if (!game) return [];
  return everyObject(game).flatMap((id): Ground[] => {
    const { origin, zone, base } = objectOf(game, id);
    const hasOwn = base.abilities.some(
      (each) =>
        each.kind === "static" && !each.defining && !functions(each, "battlefield") && hasKind(each, "addTypes"),
    );
    if (!hasOwn || zone === "battlefield" || !asked.has(origin)) return [];
    const [type] = characteristicsOf(game, id).types.filter((each) => !base.types.includes(each));
    const text = `By its own ability, ${nameOf(game, id)} is a ${type?.toLowerCase()} card everywhere but on the battlefield.`;
    return type ? [{ text, rules: ["113.6c", "604.1"], about: [id], force: "deciding" }] : [];
  });
}

/** 202.2d: its color is asked for, and its cost can be paid with other mana or none. */
function howeverPaid({ trace: { final }, traits }: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  return [...(traits?.includes("colors") ? asked : [])]
    .filter((id) => manaCostText(objectOf(final, id).base.manaCost ?? []).includes("/"))
    .map((id) => {
      const text = `${nameOf(final, id)} has every color of its hybrid and Phyrexian mana symbols, however they are paid.`;
      return { text, rules: ["202.2d"], about: [id], force: "particular" };
    });
}

/** 604.3 */
function definedEverywhere({ trace: { resolved: game }, focus, traits }: Finding): Ground[] {
  return focus.filter(isObject).flatMap((id): Ground[] => {
    const isAway = traits !== undefined && exists(game, id) && !isIn(game, id, "battlefield");
    const own = isAway && abilitiesOf(game, id).static.find(({ defining }) => defining);
    if (!own) return [];
    const text = `A characteristic-defining ability works in every zone, and ${nameOf(game, id)} says “${own.text}”`;
    return [{ text, rules: ["604.3"], about: [id], force: "deciding" }];
  });
}

/** 702.16: something befell it in spite of its protection. */
function despiteProtection({ scenes }: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  return scenes.flatMap((scene) => {
    const game = scene.earlier?.game ?? scene.game;
    return eventsIn(scene, "move").flatMap(({ object, from, because }) => {
      const isProtected =
        from === "battlefield" && characteristicsOf(game, object).abilities.some(({ rule }) => rule === "702.16a");
      if (!isProtected || because || !asked.has(objectOf(game, object).origin)) return [];
      const text = `the protection of ${nameOf(game, object)} stops only damage, attaching, blocking and targeting`;
      return [groundAt(scene, "deciding", [object], text, "702.16")];
    });
  });
}

/** 708.2, 707.2: it is not what is printed on it. */
function disguised({ trace: { resolved: game }, traits }: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  return [...permanents(game), ...objectsIn(game, "stack")].flatMap((id): Ground[] => {
    const { origin, faceDown } = objectOf(game, id);
    const [own, now] = [askersName(game, id), nameOf(game, id)];
    if (!asked.has(origin)) return [];
    if (faceDown)
      return [
        {
          text: `${now} has no name, mana cost, color or text of its own.`,
          rules: ["708.2", ...(isIn(game, id, "stack") ? ["708.4"] : [])],
          about: [id],
          force: traits ? "particular" : "usual",
        },
      ];
    if (own === now || objectOf(game, id).nature === "token") return [];
    return [
      {
        text: `${own} is a copy, and has the copiable values of what it copies in the place of its own.`,
        rules: ["707.2"],
        about: [id],
        force: "usual",
      },
    ];
  });
}

/** 730.2a, 730.2e: it is several cards. */
function merged({ trace: { resolved: game } }: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  return permanents(game).flatMap((id): Ground[] => {
    const { marks, faceDown } = objectOf(game, id);
    if (!marks.components?.some(({ origin }) => asked.has(origin))) return [];
    const text = faceDown
      ? "A merged permanent is face down if its top card is, and then has none of its cards' characteristics."
      : `${nameOf(game, id)} is on top, so the merged permanent has its characteristics, with the abilities of the cards under it.`;
    return [
      {
        text,
        rules: faceDown ? ["730.2e", "708.2"] : ["730.2a", "702.140e"],
        about: [id],
        force: faceDown ? "deciding" : "particular",
      },
    ];
  });
}

/** 118.9: its own other way to be cast has a condition that is not met. */
function wayClosed({ trace: { final: game }, verdict, clause }: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  const cards =
    verdict === false && !clause ? everyObject(game).filter((id) => asked.has(objectOf(game, id).origin)) : [];
  return cards.flatMap((id) =>
    abilitiesOf(game, id).static.flatMap((ability): Ground[] => {
      const ctx = contextFor(game, id, objectOf(game, id).owner, ability);
      const isOfWay =
        ability.effects.some(({ kind }) => kind === "ownWay") && objectOf(game, id).zone !== "battlefield";
      if (!isOfWay || !ability.condition || holds(ctx, ability.condition)) return [];
      const { text, rules } = whyFalse(ctx, ability.condition);
      return [
        {
          text: `The condition for casting ${nameOf(game, id)} that way is not met, because ${text}.`,
          rules: ["118.9", ...rules],
          about: [id],
          force: "deciding",
          isNegative: true,
        },
      ];
    }),
  );
}

/** 202.3: the mana value that is asked for is not just that of the cost in the corner. */
function manaValues({ trace: { resolved: game, entries }, rules, focus }: Finding): Ground[] {
  if (rules?.includes("202.3") && entries.some((each) => each.rules.includes("118.9"))) {
    const text = "A mana value comes from the mana cost, whatever is paid for the spell.";
    if (!entries.some((each) => each.rules.some((rule) => /^(708|702\.37|718|702\.160|709|712|715)\b/.test(rule))))
      return [{ text, rules: ["202.3", "118.9c"], about: focus, force: "deciding" }];
  }
  return focus.filter(isObject).flatMap((id): Ground[] => {
    const found = rules?.includes("202.3") && exists(game, id) ? manaValueFact(game, id, "present") : undefined;
    return found && found.rules[0] !== "202.3"
      ? [{ text: `${found.text}.`, rules: found.rules, about: [id], force: "deciding" }]
      : [];
  });
}

/** 702.26b: a spell or ability that does nothing resolves while it is phased out. */
function phasedOut(finding: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  const { trace } = finding;
  const away = trace.paused.state.objects.filter(
    ({ phasedOut, presence, origin }) =>
      phasedOut && presence === "present" && castOf(trace).named.has(origin) && !asked.has(origin),
  );
  if (away.length > 0)
    return away.map(({ id, base }) => ({
      text: `${base.name} is phased out, and so is treated as though it did not exist.`,
      rules: ["702.26b"],
      about: [id],
      force: "particular",
      isOfBystander: true,
    }));
  return stretchesOf(finding.trace).flatMap(({ scenes, resolving }) => {
    const scene = scenes.find(({ notice }) => notice.kind === "resolving");
    const away = scene?.game.state.objects.find(
      ({ origin, phasedOut, presence }) => phasedOut && presence === "present" && asked.has(origin),
    );
    if (!scene || !away || resolving === undefined || !objectOf(finding.trace.final, away.id).phasedOut) return [];
    const text = `${nameOf(scene.game, away.id)} is phased out and so is treated as though it did not exist, and ${nameOf(scene.game, resolving)} can't affect it`;
    return groundAt(scene, "deciding", [away.id, resolving], text, "702.26b");
  });
}

/** 701.26: a spell or ability would tap a target that is tapped, or untap one that is not. */
function alreadyTapped(finding: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  return (bearingOf(finding).isMissed ? finding.trace.scenes : []).flatMap((scene) => {
    const { notice, game } = scene;
    const parts = notice.kind === "resolving" ? (objectOf(game, notice.object).stack?.parts ?? []) : [];
    const kinds = kindsIn(parts);
    if (kinds.has("tap") === kinds.has("untap") || !/tap|trigger/.test(finding.clause?.verb.name ?? "")) return [];
    const [word, rule] = kinds.has("tap") ? (["tapped", "701.26a"] as const) : (["untapped", "701.26b"] as const);
    return parts
      .flatMap(({ targets }) => targets.flat())
      .filter(isObject)
      .filter((id) => isIn(game, id, "battlefield") && objectOf(game, id).tapped === kinds.has("tap"))
      .map((id) => ({
        ...groundAt(
          scene,
          "deciding",
          [id, ...asked],
          `${nameOf(game, id)} is ${word} already, so it does not become ${word}`,
          "603.2e",
          rule,
        ),
        isNegative: true,
      }));
  });
}

/** 604.3: a keyword such as changeling or devoid defines what a named card is, and another card looks at that. */
function definedByKeyword({ trace }: Finding): Ground[] {
  const { final } = trace;
  const named = [...castOf(trace).named].map((id) => objectOf(final, id));
  return named.flatMap(({ id, base }) =>
    base.abilities.flatMap((ability): Ground[] => {
      const facts = ability.kind === "keyword" ? KEYWORDS.get(ability.keyword) : undefined;
      if (!facts?.defines) return [];
      const { what, seenBy, isMinor } = facts.defines;
      const isWatching = (each: GameObject): boolean => !isMinor || each.zone === "battlefield";
      const others = named.filter(
        (each) => each.id !== id && isWatching(each) && hasKind(each.base.abilities, ...seenBy),
      );
      const text = `${base.name} has ${facts.name}, so it is ${what} in every zone.`;
      return others.length > 0
        ? [
            {
              text,
              rules: [facts.rules[0], "604.3"],
              about: [id, ...others.map((each) => each.id)],
              force: isMinor ? "usual" : "deciding",
              isOfBystander: true,
            },
          ]
        : [];
    }),
  );
}

export function askedCardGrounds(finding: Finding): Ground[] {
  const asked = originsOf(finding.trace, finding.focus);
  return [
    ...permissionGrounds(finding),
    ...atRest(finding, asked),
    ...typedByItself(finding, asked),
    ...definedEverywhere(finding),
    ...definedByKeyword(finding),
    ...howeverPaid(finding, asked),
    ...despiteProtection(finding, asked),
    ...disguised(finding, asked),
    ...(finding.stateIn || finding.verdict === false ? merged(finding, asked) : []),
    ...wayClosed(finding, asked),
    ...manaValues(finding),
    ...phasedOut(finding, asked),
    ...alreadyTapped(finding, asked),
  ];
}
