/**
 * A spell's targets and costs are judged with its card gone from where it was (601.2a). A cast that is only supposed
 * leaves the card in place, and this is the one file that makes up for that.
 */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { CostPart } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { isKind } from "../../ir/node.ts";
import { memoized } from "../../text/memoized.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { anyPermanentWith } from "../characteristics/by-trait.ts";
import { domainOf } from "../characteristics/evaluate/fits.ts";
import type { LayerEffect } from "../characteristics/layers/layer-effects.ts";
import { readsOf } from "../characteristics/reads.ts";
import { lastKnownInformation, possiblyInForce, viewOf } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import { onTrial } from "../game.ts";
import { isManaAbility, mentions } from "../mana/abilities.ts";
import { factsOf } from "../mana/ability-facts.ts";
import type { ObjectId } from "../state/ids.ts";
import { partOfZone } from "../state/parts.ts";
import { objectOf } from "../state/read.ts";
import type { SortedAbilities } from "../state/sorted-abilities.ts";
import { changesRules, functions, functionsIn } from "../state/sorted-abilities.ts";
import { trait } from "../state/traits.ts";
import { removeObject } from "../state/write.ts";
import type { Proposed } from "./proposal.ts";

/** The verbs of costs that are known to take nothing from a hand. */
const LEAVE_HANDS_ALONE: readonly Effect["kind"][] = [
  "sacrifice",
  "payLife",
  "tap",
  "untap",
  "putCounters",
  "removeCounters",
];

/** Whether a piece of IR speaks of cards in a hand, or has a cost that may take one from there. */
const involvesHand = memoized((tree: object): boolean =>
  mentions(
    tree,
    (node) =>
      node.zone === "hand" ||
      (isKind<CostPart<"action">>(node, "action") && !LEAVE_HANDS_ALONE.includes(node.effect.kind)),
  ),
);

const involvesCommandZone = memoized((tree: object): boolean => mentions(tree, ({ zone }) => zone === "command"));

const MANA_INVOLVES_HAND = trait((_characteristics, { activated }) =>
  activated.some((each) => isManaAbility(each) && !each.timing && involvesHand([each.cost, each.onlyIf, each.body])),
);

/** Whether its costs or targets involve a hand, or it has an ability that works from there. */
const castInvolvesHand = memoized(({ activated, spell, static: statics }: Readonly<SortedAbilities>): boolean => {
  const targetsOf = (body: Instructions | Modal): object =>
    "modes" in body ? body.modes.map(targetsOf) : body.targets;
  return (
    activated.some((ability) => isManaAbility(ability) && functions(ability, "hand")) ||
    spell.some(({ body }) => involvesHand(targetsOf(body))) ||
    statics.some(
      (ability) =>
        (functions(ability, "hand") && changesRules(ability)) ||
        involvesHand([ability.condition, ability.effects.filter(({ kind }) => kind !== "ownWay")]),
    )
  );
});

const NO_EFFECTS: readonly LayerEffect[] = [];

/** The effects whose results may change as the card leaves its zone. */
function effectsThatMissIt(game: Game, card: ObjectId): readonly LayerEffect[] {
  const { zone } = objectOf(game, card);
  const { reads, effects } = viewOf(game);
  if ((reads & partOfZone(zone)) === 0) return NO_EFFECTS;
  const looksThere = (part: object): boolean =>
    readsOf(game, part).filters.some((filter) => domainOf(filter).includes(zone));
  return effects.filter(
    ({ node, ability }) => looksThere(node.changes) || (ability?.condition && looksThere(ability.condition)),
  );
}

const manaInvolvesItsHand = (game: Game, card: ObjectId): boolean =>
  objectOf(game, card).zone === "hand" && anyPermanentWith(game, MANA_INVOLVES_HAND);

/** Whether the mana that can be made, or what some permanent is, may change as the card leaves its zone. */
export function boardDependsOnLeaving(game: Game, card: ObjectId): boolean {
  return manaInvolvesItsHand(game, card) || effectsThatMissIt(game, card).length > 0;
}

const addsFixedAmount = (ability: ActivatedAbility): boolean =>
  factsOf(ability).isUnrestricted && typeof factsOf(ability).adding?.amount === "number";

const MANA_MAY_READ_SIZE = trait(
  (_characteristics, { activated, triggered }) =>
    triggered.some(isManaAbility) || activated.some((each) => isManaAbility(each) && !addsFixedAmount(each)),
);

/** The same for the mana alone. Most effects that count cards change only power and toughness, which few mana abilities read. */
export function manaDependsOnLeaving(game: Game, card: ObjectId): boolean {
  const mayChangeMana = ({ byLayer }: LayerEffect): boolean =>
    byLayer.changed.some((all) => all.some((each) => each !== "power and toughness")) ||
    anyPermanentWith(game, MANA_MAY_READ_SIZE);
  return manaInvolvesItsHand(game, card) || effectsThatMissIt(game, card).some(mayChangeMana);
}

/** 903.8: only an ability that works in the command zone, or one that looks there, can miss a commander that is being cast. */
function leavingCommandMayMatter(game: Game, card: ObjectId): boolean {
  const looksThere = (tree: object | undefined): boolean => tree !== undefined && involvesCommandZone(tree);
  const abilities = abilitiesOf(game, card);
  return (
    functionsIn(abilities, "command") ||
    looksThere(abilities) ||
    possiblyInForce(game, "spellCostChange").some(({ node, condition }) => looksThere(node) || looksThere(condition)) ||
    viewOf(game).effects.some(({ ability }) => looksThere(ability ?? undefined))
  );
}

function leavingMayMatter(game: Game, { card, manner }: Proposed, spell: ObjectId): boolean {
  if (objectOf(game, card).zone === "command") return leavingCommandMayMatter(game, card);
  return (
    objectOf(game, card).zone !== "hand" ||
    involvesHand(manner) ||
    castInvolvesHand(abilitiesOf(game, spell)) ||
    castInvolvesHand(abilitiesOf(game, card)) ||
    possiblyInForce(game, "spellCostChange").some(
      ({ node, condition }) => involvesHand(node) || (condition && involvesHand(condition)),
    ) ||
    boardDependsOnLeaving(game, card)
  );
}

/** Does the work as if the card of a supposed spell had left its zone. */
export function withCardGone<T>(game: Game, proposed: Proposed, spell: ObjectId, work: () => T): T {
  if (game.usesCaches && !leavingMayMatter(game, proposed, spell)) return work();
  return onTrial(game, game.agent, () => {
    const known = lastKnownInformation(game, proposed.card, game.state.clock);
    removeObject(game, proposed.card, { known, next: spell });
    return work();
  });
}
