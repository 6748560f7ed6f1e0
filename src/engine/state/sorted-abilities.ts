/** Lists of abilities, apart from any object that has them. */
import type {
  Ability,
  ActivatedAbility,
  KeywordName,
  SpellAbility,
  StaticAbility,
  TriggeredAbility,
} from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import { OWN_KINDS } from "../../ir/casting.ts";
import type { Static } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";

/** A list of abilities by sort, with each keyword opened up into what it stands for. */
export interface SortedAbilities {
  readonly keywords: KeywordName[];
  readonly spell: SpellAbility[];
  readonly activated: ActivatedAbility[];
  readonly triggered: TriggeredAbility[];
  readonly static: StaticAbility[];
  /** Whether a static one changes what objects are, and whether one changes the rules or any is triggered. */
  modifies: boolean;
  isIndexed: boolean;
}

const sorted = new WeakMap<readonly Ability[], SortedAbilities>();

function sortInto(result: SortedAbilities, abilities: readonly Ability[]): SortedAbilities {
  for (const ability of abilities) {
    if (ability.kind === "spell") result.spell.push(ability);
    else if (ability.kind === "activated") result.activated.push(ability);
    else if (ability.kind === "triggered") result.triggered.push(ability);
    else if (ability.kind === "static") result.static.push(ability);
    else {
      result.keywords.push(ability.keyword);
      sortInto(result, ability.abilities);
    }
  }
  return result;
}

export function sortAbilities(abilities: readonly Ability[]): Readonly<SortedAbilities> {
  let result = sorted.get(abilities);
  if (!result) {
    result = sortInto(
      { keywords: [], spell: [], activated: [], triggered: [], static: [], modifies: false, isIndexed: false },
      abilities,
    );
    result.modifies = result.static.some(modifies);
    result.isIndexed = result.triggered.length > 0 || result.static.some(changesRules);
    sorted.set(abilities, result);
  }
  return result;
}

/** 113.6 */
export function functions(ability: ActivatedAbility | TriggeredAbility | StaticAbility, zone: Zone): boolean {
  if (ability.kind === "static" && ability.defining) return true;
  return ability.zones ? ability.zones.includes(zone) : zone === "battlefield";
}

const ABOUT_CASTING_IT: ReadonlySet<string> = new Set([...OWN_KINDS, "helpsPay", "specialAction"]);

/** Such an effect is looked for on its own card when that is cast (113.6d, 113.6e), and is in no index. */
export function isAboutCastingIt({ kind }: Static): boolean {
  return ABOUT_CASTING_IT.has(kind);
}

/** Whether it has a triggered ability, or a static one that is not about casting it, that functions in that zone. */
export function functionsIn(abilities: Readonly<SortedAbilities>, zone: Zone): boolean {
  for (const ability of abilities.static)
    if (functions(ability, zone) && !ability.effects.every(isAboutCastingIt)) return true;
  for (const ability of abilities.triggered) if (functions(ability, zone)) return true;
  return false;
}

/** Adds the abilities that these characteristics bring with their types, unless they are there already. */
export function withIntrinsicAbilities(game: Game, characteristics: Characteristics): Characteristics {
  const missing = intrinsicAbilities(game, characteristics).filter((each) => !characteristics.abilities.includes(each));
  if (missing.length === 0) return characteristics;
  return { ...characteristics, abilities: [...missing, ...characteristics.abilities] };
}

export function intrinsicAbilities(game: Game, characteristics: Characteristics): Ability[] {
  return flatMap(game.rules.hooks.intrinsicAbilities, (hook) => hook(characteristics));
}

export function modifies(ability: StaticAbility): boolean {
  return ability.effects.some((node) => node.kind === "modify");
}

export function changesRules(ability: StaticAbility): boolean {
  return ability.effects.some((node) => node.kind !== "modify" && !isAboutCastingIt(node));
}
