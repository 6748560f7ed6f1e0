/** What the cards that are asked about are, where that is easily mistaken. */
import { nameOf } from "../../../engine/explain.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { characteristicsOf } from "../../../engine/view/view.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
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

export function askedCardGrounds(finding: Finding): Ground[] {
  const asked = originsOf(finding.trace, finding.focus);
  return [...atRest(finding, asked), ...despiteProtection(finding, asked)];
}
