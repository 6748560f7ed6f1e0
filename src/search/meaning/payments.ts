/** What a cost asks for, in the words of `cost:`. */
import type { CostPart } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Payment } from "./vocabulary.ts";

function paidBy(effect: Effect): Payment[] {
  switch (effect.kind) {
    case "sacrifice":
    case "discard":
    case "mill":
    case "reveal":
    case "exert":
    case "tap":
    case "untap":
      return [effect.kind];
    case "payLife":
      return ["life"];
    case "tapWithPower":
      return ["tap"];
    case "payWithTotal":
      return [effect.as === "evidence" ? "exile" : "tap"];
    case "behold":
      return ["reveal"];
    case "forage":
      return ["exile", "sacrifice"];
    case "putCounters":
      return ["put-counters"];
    case "removeCounters":
      return [effect.counter === "energy" ? "energy" : "remove-counters"];
    case "move":
      return effect.to === "exile" ? ["exile"] : effect.to === "hand" ? ["bounce"] : [];
    case "pay":
      return effect.cost.flatMap(paymentsOf);
    case "sequence":
    case "simultaneously":
      return effect.effects.flatMap(paidBy);
    case "either":
      return effect.options.flatMap((option) => paidBy(option.effect));
    default:
      return "effect" in effect ? paidBy(effect.effect) : [];
  }
}

export function paymentsOf(part: CostPart): Payment[] {
  switch (part.kind) {
    case "mana":
    case "itsManaCost":
    case "waterbend":
      return ["mana"];
    case "tapSymbol":
      return ["tap"];
    case "untapSymbol":
      return ["untap"];
    case "loyalty":
      return ["loyalty"];
    case "action":
      return paidBy(part.effect);
  }
}
