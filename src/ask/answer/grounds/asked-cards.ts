/** What the cards that are asked about are, where that is easily mistaken. */

import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { whyFalse } from "../../../engine/characteristics/words/quotes.ts";
import { contextFor } from "../../../engine/context.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, permanents } from "../../../engine/state/read.ts";
import type { Step } from "../../../ir/terms.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { STEP_NAMES } from "../../../scenario/report/answer.ts";
import { askersName } from "../../play/askers-name.ts";
import { everyObject } from "../../verbs/core.ts";
import { zoneText } from "../../verbs/zones.ts";
import type { Finding } from "../finding.ts";
import { eventsIn, originsOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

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

/** 702.16: something befell it in spite of its protection. */
function despiteProtection({ scenes }: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  return scenes.flatMap((scene) => {
    const game = scene.earlier?.game ?? scene.game;
    return eventsIn(scene, "move").flatMap(({ object, from, because }) => {
      const isProtected =
        from === "battlefield" &&
        characteristicsOf(game, object).abilities.some(
          ({ rule, text }) => rule?.startsWith("702.16") && /protection/i.test(text),
        );
      if (!isProtected || because || !asked.has(objectOf(game, object).origin)) return [];
      const text = `the protection of ${nameOf(game, object)} stops only damage, attaching, blocking and targeting`;
      return [groundAt(scene, "deciding", [object], text, "702.16")];
    });
  });
}

/** 708.2, 707.2: it is not what is printed on it. */
function disguised({ trace: { resolved: game } }: Finding, asked: ReadonlySet<ObjectId>): Ground[] {
  return permanents(game).flatMap((id): Ground[] => {
    const { origin, faceDown } = objectOf(game, id);
    const [own, now] = [askersName(game, id), nameOf(game, id)];
    if (!asked.has(origin)) return [];
    if (faceDown)
      return [
        {
          text: `While it is face down, ${now} has none of its own characteristics.`,
          rules: ["708.2"],
          about: [id],
          force: "usual",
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

/** The rule by which players get priority in a step of combat. */
const PRIORITY_IN: Partial<Record<Step, RuleNumber>> = {
  "begin-combat": "507.2",
  attackers: "508.2",
  blockers: "509.2",
  "end-combat": "511.1",
};

/** Why it can be done just then. */
function inTime({ scenes, verdict, clause, trace }: Finding): Ground[] {
  // A finding without a clause is of what can be done.
  if (verdict !== true || clause) return [];
  return scenes.flatMap((scene) => {
    const { game } = scene;
    const { step } = game.state.turn;
    const rule = PRIORITY_IN[step];
    const attackers = eventsIn(scene, "attack")
      .map(({ attacker }) => attacker)
      // That is worth saying only of one that has just become a creature, or come back.
      .filter(
        (id) =>
          !objectOf(game, id).summoningSick &&
          (!objectOf(game, id).base.types.includes("Creature") ||
            trace.draft.steps.some(({ cast, activate }) => cast ?? activate)),
      );
    if (attackers.length > 0)
      return [
        groundAt(
          scene,
          "particular",
          attackers,
          `its controller has controlled ${namesOf(game, attackers)} since the turn began`,
          "302.6",
          "508.1a",
        ),
      ];
    const isAction = eventsIn(scene, "cast").length + eventsIn(scene, "activate").length > 0;
    return rule && isAction && scene.cause === undefined
      ? [groundAt(scene, "usual", [], `players get priority in the ${STEP_NAMES[step]}`, rule)]
      : [];
  });
}

export function askedCardGrounds(finding: Finding): Ground[] {
  const asked = originsOf(finding.trace, finding.focus);
  return [
    ...atRest(finding, asked),
    ...despiteProtection(finding, asked),
    ...disguised(finding, asked),
    ...(finding.stateIn || finding.verdict === false ? merged(finding, asked) : []),
    ...wayClosed(finding, asked),
    ...inTime(finding),
  ];
}
