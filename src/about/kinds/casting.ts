import type { CostChange, Manner } from "../../ir/casting.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { About, DoesTerm } from "../about.ts";
import type { Site } from "../site.ts";

export function manner({ manner: how }: { readonly manner?: Manner }, at: Site): void {
  if (how?.cost) {
    if (at.inField("effects")) at.citeEvenIfImplied(["118.9", "118.9c"]);
    else at.cite(["118.9", "118.9c"]);
    if (how.cost.length === 0) at.cite("107.3b");
  }
  if (how?.additional) at.cite("118.8", how.additional[0]);
  if (how?.anyMana) at.cite(how.anyMana === "type" ? ["609.4b", "118.14"] : "609.4b");
  if (how?.flash) at.cite("609.4");
}

function costChange({ change }: { readonly change: CostChange }, at: Site): void {
  at.citeEvenIfImplied("601.2f");
  if (change.change !== "less") return;
  const isGeneric = change.mana.length > 0 && change.mana.every(({ symbol }) => symbol === "generic");
  at.cite(isGeneric ? "118.7a" : "118.7");
}

export function changingCost({ change }: CostChange): DoesTerm {
  return change === "less" ? "cost-less" : "cost-more";
}

const costChangeTerms = ({ change }: { readonly change: CostChange }): DoesTerm[] => [changingCost(change)];

export const about = {
  kinds: {
    waterbend: { page: "701.67a", cost: ["mana"] },
    ownWay: {
      page(node, at) {
        manner(node, at);
        if (node.from) at.cite("601.3");
      },
      does: [],
    },
    alternativeCost: { page: manner, does: [] },
    mayPlay: {
      page(node, at) {
        manner(node, at);
        if (node.what !== "lands") at.cite("601.3");
        if (node.what === "both") at.cite("701.18b");
        if (node.what !== "spells") at.cite("305.2");
      },
      does: ["cast"],
    },
    ownAdditionalCost: {
      page({ optional }, at) {
        const cited: readonly RuleNumber[] = optional ? ["118.8", "118.8b", "601.2b"] : ["118.8", "601.2f"];
        if (!at.cite(cited) && at.isImplied && at.isOwn) at.whole(cited);
      },
      does: [],
    },
    ownCostChange: { page: costChange, does: costChangeTerms },
    spellCostChange: { page: costChange, does: costChangeTerms },
    alternativeAbilityCost: { page: "118.9", does: [] },
    specialCostChange: { page: "118.7", does: [] },
    oneMoreActivation: { page: "602.5b", does: [] },
    moreLoyaltyActivations: { page: "606.3", does: [] },
    cantPayWith: { page: "118.3", does: [] },
    lifeForMana: { page: "119.4", does: [] },
    manaCostOf: { page: "118.6", cost: [] },
    mustTarget: { page: "601.2c", does: [] },
    abilityCostChange: {
      page(node, at) {
        costChange(node, at);
        at.cite("602.2b");
      },
      does: costChangeTerms,
    },
    ownRestriction: { page: "601.3", does: [] },
    ownFlash: { page: "609.4", does: [] },
    asThoughFlash: { page: ["609.4", "702.8a"], does: [] },
    activateAsThough: { page: "609.4", does: [] },
    additionalLands: { page: ["305.2", "305.2a"], does: ["extra-land"] },
    itsManaCost: { cost: ["mana"] },
  },
  withoutFacts: ["ownLeastX", "ownMostX"],
  terms: {
    does: {
      "cost-less": "makes a spell or ability cost less",
      "cost-more": "makes a spell or ability cost more",
      "extra-land": "lets a player play additional lands",
    },
  },
} satisfies About;
