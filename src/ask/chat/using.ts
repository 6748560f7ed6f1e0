/** "I tap Krenko" names the cost of an ability, and means that it is activated. */

import { opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, bareNoun } from "../grammar/categories.ts";
import { ability, cardName, thing } from "../grammar/nouns.ts";
import { type Clause, type NamedCard, type Noun, SUBJECT, type WhichAbility } from "../meaning.ts";
import { abilitiesIn, hasKind, isOwnArrival } from "../pairs/traits.ts";
import { faceOf, hasCost, targetSlotsIn } from "../stage/card-facts.ts";
import { ACTIVATE, CAST, targeting } from "../verbs/casting.ts";
import { DAMAGE } from "../verbs/life.ts";
import { COPY } from "../verbs/stack.ts";
import { isUsedAsVerb } from "../words/names/endings.ts";
import { cardIn, definite, I, IT, nounsIn, sideOf, spellIn } from "./retell/nouns-in.ts";
import { ACTIVATE_AT } from "./verbs.ts";

const tapping = (of: Noun): Clause => ({
  verb: ACTIVATE,
  doer: SUBJECT,
  object: { kind: "ability", of, which: { word: "{t}" } },
});

/** A permanent's name as a verb: "they Strip Mine my Forest", "I Clone it", "I Skullclamp a token". */
function usingOn(card: NamedCard, target: Noun): Clause | undefined {
  const of = thing("a", { card, qualities: [], number: "one" });
  const face = faceOf({ card });
  if (isUsedAsVerb(card) || !face || target.kind === "ability") return undefined;
  if (hasKind(face.abilities, "becomeCopy") && face.types.includes("Creature"))
    return { verb: CAST, doer: SUBJECT, object: of, details: [{ verb: COPY, doer: SUBJECT, object: target }] };
  const [aimed, second] = abilitiesIn(card).filter((each) => targetSlotsIn(each).length > 0);
  if (!aimed || second || face.types.includes("Creature")) return undefined;
  if (aimed.kind === "triggered" && isOwnArrival(aimed.event))
    return { verb: CAST, doer: SUBJECT, object: of, details: [targeting(target)] };
  const object: Noun = {
    kind: "ability",
    of,
    which: { word: face.subtypes.includes("Equipment") ? "equip" : "target" },
  };
  return aimed.kind === "activated"
    ? { verb: ACTIVATE_AT, doer: SUBJECT, object, details: [targeting(target)] }
    : undefined;
}

/** "Can Krenko tap right away?" is asked of the ability that has {T} in its cost. */
export function withTapAbility(said: Clause): Clause {
  const { verb, subject, object, means, doer, ...rest } = said;
  if (verb.name !== "tap" || object !== SUBJECT || !subject || means || doer) return said;
  const side = (subject.kind === "thing" && sideOf(subject.whose)) || I;
  return { ...rest, ...tapping(subject), subject: side };
}

/** "Can I ping twice?" is asked of the one ability in the story that deals damage. */
export function withPinger(said: Clause, told: readonly Clause[]): Clause {
  const { verb, other, ...rest } = said;
  if (verb !== DAMAGE || said.doer !== SUBJECT || !sideOf(said.subject) || said.means || said.amount) return said;
  const pings = (noun: Noun): boolean =>
    abilitiesIn(cardIn(noun)).some((each) => each.kind === "activated" && hasKind(each, "dealDamage"));
  const [of, second] = nounsIn(told).filter(pings);
  const object: Noun = { kind: "ability", of: of && definite(of), which: { sort: "activated", word: "damage" } };
  return of && !second ? { ...rest, verb: ACTIVATE, object, details: other && [targeting(other)] } : said;
}

/** "Does Ashnod's Altar use the stack?" is asked of its ability, and not of the spell that it once was. */
export function withAbilityMeant(said: Clause): Clause {
  const { verb, subject } = said;
  const isOfAbility =
    verb.name === "get priority" &&
    said.object === SUBJECT &&
    !spellIn(subject) &&
    abilitiesIn(cardIn(subject)).some(({ kind }) => kind === "activated");
  return isOfAbility ? { ...said, subject: { kind: "ability", of: subject, which: { sort: "activated" } } } : said;
}

const loyalty = (of: Noun, which: WhichAbility): Clause => ({
  verb: ACTIVATE,
  doer: SUBJECT,
  object: { kind: "ability", of, which: { sort: "loyalty", ...which } },
});

export const usingWords: Text = [
  rule(active, t`(ult|ultimate) ${opt(bareNoun)}`, (of) => loyalty(of ?? IT, { place: -1 })),
  rule(active, t`${words({ "(uptick|tick up)": "+", "(minus|downtick|tick down)": "-" })} ${bareNoun}`, (word, of) =>
    loyalty(of, { word }),
  ),
  rule(ability, t`(ult|ultimate)`, () => ({ sort: "loyalty", place: -1 })),
  rule(ability, t`(0|zero|0 ability)`, () => ({ sort: "loyalty", word: "0:" })),
  rule(ability, t`${words({ "(minus|minus ability)": "-", uptick: "+" })}`, (word) => ({ sort: "loyalty", word })),
  specific(
    rule(active, t`tap ${bareNoun}`, (of) =>
      of.kind === "thing" && of.whose?.kind !== "opponent" && of.whose?.kind !== "pronoun" && hasCost(cardIn(of), "{t}")
        ? tapping(of)
        : undefined,
    ),
  ),
  rule(active, t`${cardName} ${bareNoun}`, usingOn),
  rule(active, t`tap (it|him|her)`, () => tapping({ kind: "pronoun", word: "it" })),
];
