import type { Ability, KeywordAbility } from "../../../ir/ability.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { KeywordName } from "../../../ir/keyword-names.ts";
import { kindsIn } from "../../../ir/node.ts";
import { CARD_TYPES, COLOR_NAMES, COLORS } from "../../../ir/terms.ts";
import { memoized } from "../../../text/memoized.ts";
import type { Context } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import { chosenWords } from "../evaluate/chosen.ts";
import { listed } from "../words/names.ts";

const SPOKEN = /the (chosen [a-z ]*(color|type|name)|[a-z ]+ of your choice)/;

function filterFor(slot: string, word: string): Filter {
  const color = COLORS.find((each) => COLOR_NAMES[each] === word);
  const type = CARD_TYPES.find((each) => each === word);
  if (slot === "name") return { kind: "named", name: word };
  return color ? { kind: "color", color } : type ? { kind: "type", type } : { kind: "subtype", subtype: word };
}

/** The same objects each time, since an ability is known by its identity. */
const variantsOf = memoized(({ byChosenType = {}, ...ability }: KeywordAbility) => {
  const named = (keyword: KeywordName): Ability => {
    const text = ability.text.replace(`${ability.keyword} of the chosen type`, keyword);
    return { ...ability, keyword, text, abilities: ability.abilities.map((part) => ({ ...part, text })) };
  };
  return new Map(Object.entries(byChosenType).map(([type, keyword]) => [type, named(keyword)]));
});

/** A keyword under the name that the chosen type gives it. */
export function namedByChoice(ctx: Context, ability: Ability): Ability {
  if (ability.kind !== "keyword" || !ability.byChosenType) return ability;
  return variantsOf(ability).get(chosenWords(ctx, "type")[0] ?? "") ?? ability;
}

/** An ability that a resolving effect grants, with the word that was chosen in place of "the chosen color". */
export function withChoicesFixed(ctx: Context, ability: Ability): Ability {
  const kinds = kindsIn(ability);
  if (!kinds.has("chosen") || kinds.has("chooseWord") || kinds.has("chooseName")) return ability;
  const spoken = listed(flatMap(["color", "type", "name"] as const, (slot) => chosenWords(ctx, slot)));
  const fix = (key: string, value: unknown): unknown => {
    if (key === "text" && typeof value === "string") return value.replace(SPOKEN, () => spoken);
    const slot = typeof value === "object" && value !== null && "slot" in value ? value.slot : undefined;
    if (slot !== "color" && slot !== "type" && slot !== "name") return value;
    return { kind: "or", of: chosenWords(ctx, slot).map((word) => filterFor(slot, word)) };
  };
  return JSON.parse(JSON.stringify(ability), fix);
}
