import { chosenWords } from "../../../engine/characteristics/evaluate/chosen.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf, controllerOf } from "../../../engine/characteristics/view.ts";
import { listed, namesOf } from "../../../engine/characteristics/words/names.ts";
import { withArticle } from "../../../engine/characteristics/words/nouns.ts";
import type { Context } from "../../../engine/context.ts";
import { flatMap } from "../../../engine/lists.ts";
import { isManaAbility } from "../../../engine/mana/abilities.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { sortAbilities } from "../../../engine/state/sorted-abilities.ts";
import type { Ability, ActivatedAbility } from "../../../ir/ability.ts";
import { isLoyaltyAbility } from "../../../ir/ability.ts";
import { gain } from "../../../ir/build.ts";
import type { Modification } from "../../../ir/static.ts";
import { memoized } from "../../../text/memoized.ts";
import { commanderIdentity, commandersIn } from "../../variants/commander/commanders.ts";
import type { AbilitySort } from "./ir.ts";
import { LANDWALKS } from "./ir.ts";
import { isUnrevealedTop } from "./unrevealed-top.ts";

function ofSort(abilities: readonly Ability[], sort: AbilitySort): readonly Ability[] {
  if (sort === "protection" || sort === "hexproof" || sort === "landwalk") {
    const names: readonly string[] = sort === "landwalk" ? LANDWALKS : [sort];
    return abilities.filter((each) => each.kind === "keyword" && names.includes(each.keyword));
  }
  const { activated, triggered } = sortAbilities(abilities);
  if (sort === "loyalty") return activated.filter(isLoyaltyAbility);
  if (sort === "mana") return [...activated, ...triggered].filter(isManaAbility);
  return sort === "activated" ? activated : triggered;
}

const loansByStaticAbilities = memoized((_ability: ActivatedAbility) => new Map<ObjectId, Ability>());

/** 602.5c, 400.7: a limit on an ability's use holds only for that ability as it was had from that object. */
function asLentBy({ stackObject: by }: Context, lender: Id, ability: Ability): Ability {
  if (ability.kind !== "activated" || !ability.limit || !isObject(lender)) return ability;
  if (by !== null) return { ...ability, loan: { lender, by } };
  // Views tell abilities apart by identity, so a static ability lends the same one each time.
  const loans = loansByStaticAbilities(ability);
  const loan = loans.get(lender) ?? { ...ability, loan: { lender, by } };
  loans.set(lender, loan);
  return loan;
}

/** A limit of its own of once in all is the stricter. */
const limitedToOnceATurn = memoized(
  (ability: ActivatedAbility): ActivatedAbility =>
    ability.limit?.per === "object" ? ability : { ...ability, limit: { times: 1, per: "turn" } },
);

const chosenAbilities = (ctx: Context): Ability[] =>
  flatMap(chosenWords(ctx, "option"), (words) => ctx.game.rules.abilitiesFrom(words));

function borrowed(ctx: Context, { of, sorts, except, onceEachTurn }: Modification<"gainAbilitiesOf">): Ability[] {
  const lenders = inspect(ctx, of).filter((id) => !isUnrevealedTop(ctx.game, id));
  const all = flatMap(lenders, (id) => {
    const { abilities } = characteristicsOf(ctx.game, id);
    const barred = except ? ofSort(abilities, except) : [];
    return flatMap(sorts, (sort) => ofSort(abilities, sort))
      .filter((ability) => !barred.includes(ability))
      .map((ability) =>
        asLentBy(ctx, id, onceEachTurn && ability.kind === "activated" ? limitedToOnceATurn(ability) : ability),
      );
  });
  // More instances of one of these keywords add nothing (702.16m).
  return all.filter((ability, at) => ability.kind !== "keyword" || all.indexOf(ability) === at);
}

export const abilityChanges = {
  modifications: {
    loseStaticAbility: {
      reads: [],
      holdsText: true,
      changes: ["abilities"],
      layer: "6",
      apply: (_ctx, node, old) => {
        const lost = node.abilities.map(({ effects }) => JSON.stringify(effects));
        const isLost = (each: Ability): boolean =>
          each.kind === "static" && !each.condition && lost.includes(JSON.stringify(each.effects));
        return { ...old, abilities: old.abilities.filter((each) => !isLost(each)) };
      },
      phrase: (_ctx, { abilities }) => `loses ${listed(abilities.map(({ text }) => `“${text}”`))}`,
    },
    gainAbilitiesOf: {
      reads: ({ of }) => (of.kind === "topOfLibrary" ? ["abilities", "source", "history"] : ["abilities", "source"]),
      changes: ["abilities"],
      layer: "6",
      apply: (ctx, node, old) => ({ ...old, abilities: [...old.abilities, ...borrowed(ctx, node)] }),
      lock: (ctx, node) => gain(borrowed(ctx, node)),
      phrase: (ctx, { of, sorts }) => `has the ${listed(sorts)} abilities of ${namesOf(ctx.game, inspect(ctx, of))}`,
    },
    gainChosenAbilities: {
      reads: ["source", "marks"],
      changes: ["abilities"],
      layer: "6",
      apply: (ctx, _node, old) => ({ ...old, abilities: [...old.abilities, ...chosenAbilities(ctx)] }),
      lock: (ctx) => gain(chosenAbilities(ctx)),
      phrase: (ctx) => `has ${listed(chosenWords(ctx, "option"))}`,
    },
    keepOnlyAbilities: {
      reads: [],
      changes: ["abilities"],
      layer: "6",

      apply: (_ctx, { sort }, old) => ({ ...old, abilities: ofSort(old.abilities, sort) }),
      phrase: (_ctx, { sort }) => `loses all but its ${sort} abilities`,
    },
  },
  filters: {
    outsideIdentity: {
      reads: ["source", "marks", "controller", "colors"],
      test: ({ game, grantor, source }, _node, id) => {
        const player = controllerOf(game, grantor ?? source);
        // 903.4f
        if (!commandersIn(game).some(({ origin }) => objectOf(game, origin).owner === player)) return false;
        const identity = commanderIdentity(game, player);
        return characteristicsOf(game, id).colors.some((color) => !identity.includes(color));
      },
      words: () => ["has", "a colour outside the commander's color identity", "903.4"],
    },
    hasAbility: {
      reads: ["abilities"],
      test: (ctx, { sort }, id) => ofSort(characteristicsOf(ctx.game, id).abilities, sort).length > 0,
      words: (_ctx, { sort }) => ["has", withArticle(`${sort} ability`)],
    },
  },
} satisfies Mechanic;
