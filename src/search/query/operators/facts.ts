/** `is:`, and the operators that ask about the compiled card. */
import { rebalancedAmong } from "../../../cards/rebalanced.ts";
import { citationResolver, ruleNumbers } from "../../../rules/citation.ts";
import type { RulesEdition } from "../../../rules/edition.ts";
import { PINNED_EDITION, type RuleNumber } from "../../../rules/numbers.ts";
import { memoized } from "../../../text/memoized.ts";
import { LAND_CYCLES, PRINTING_TRAITS, TRAITS } from "../../index/trait-names.ts";
import { MEANING_ALIASES, MEANINGS, type MeaningOperator } from "../../meaning/vocabulary.ts";
import { badValue, type Matcher, needPrintings, not, type Operator, oneOf, where } from "../matcher.ts";

export const IS_VALUES: readonly string[] = [
  ...TRAITS,
  ...LAND_CYCLES,
  ...PRINTING_TRAITS,
  "rebalanced",
  "supported",
  "unsupported",
];

const IS_ALIASES = {
  tdfc: "transform",
  doublefaced: "dfc",
  fetch: "fetchland",
  shock: "shockland",
  dualland: "dual",
  tricycleland: "triome",
  trikeland: "triome",
  battleland: "tangoland",
  battlebondland: "bondland",
  bbdland: "bondland",
  crowdland: "bondland",
  cycleland: "bikeland",
  bicycleland: "bikeland",
  karoo: "bounceland",
  canland: "canopyland",
  horizonland: "canopyland",
  manland: "creatureland",
  snarl: "shadowland",
  revealland: "shadowland",
  verge: "vergeland",
};

export const rebalanced: Matcher = async (rows, column) => {
  const names = rebalancedAmong((await column("name")).values);
  return where("name", (name) => names.has(name))(rows, column);
};

export const is: Operator = (term, context) => {
  const trait = oneOf(term, context, IS_VALUES, IS_ALIASES);
  if (trait.endsWith("supported")) return where("supported", (supported) => supported === (trait === "supported"));
  if (trait === "rebalanced") return rebalanced;
  const isOfPrinting = PRINTING_TRAITS.some((each) => each === trait);
  if (isOfPrinting) needPrintings(term, context);
  return where(isOfPrinting ? "printingTraits" : "traits", (traits) => traits.includes(trait));
};

export const isNot: Operator = (term, context) => not(is(term, context));

export const has: Operator = (term, context) => {
  const part = oneOf(term, context, ["indicator", "flavor", "rulings"], { flavour: "flavor", ruling: "rulings" });
  if (part === "flavor") context.printings.areUseful = true;
  return where(part, Boolean);
};

export function meaning(operator: MeaningOperator): Operator {
  return (term, context) => {
    const wanted = `${operator}:${oneOf(term, context, Object.keys(MEANINGS[operator]), MEANING_ALIASES[operator])}`;
    return where("meanings", (meanings) => meanings.some((candidate) => candidate === wanted));
  };
}

/** 702 holds 702.9, which holds 702.9b but not 702.90. */
function isWithin(number: string, outer: string): boolean {
  if (!number.startsWith(outer)) return false;
  const rest = number.slice(outer.length);
  return rest === "" || outer.length <= 3 || (/\d$/.test(outer) && /^[a-z]/.test(rest));
}

/** Where each of the pinned edition's rules stands in another, if it is there at all. */
const renumbering = memoized((edition: RulesEdition): ReadonlyMap<RuleNumber, string> => {
  const resolve = citationResolver(edition);
  return new Map(
    ruleNumbers().flatMap((cited) => {
      const citation = resolve(cited);
      return "rule" in citation ? [[cited, citation.rule.number] as const] : [];
    }),
  );
});

function numberIn(edition: RulesEdition | undefined, cited: RuleNumber): string | undefined {
  return edition ? renumbering(edition).get(cited) : cited;
}

/** A number means what it does in the imported edition, as on a card's page. */
export const rule: Operator = (term, context) => {
  const number = term.value.toLowerCase().replace(/^cr ?|\.$/g, "");
  if (!/^\d(\d\d(\.\d+[a-z]{0,2})?)?$/.test(number)) {
    badValue(term, context, `"${term.value}" is not a rule's number, such as 106.7, 702.9b or 603.`);
  }
  return async (rows, column) => {
    const edition = await context.edition();
    const numbers = edition ? edition.rules.map((candidate) => candidate.number) : ruleNumbers();
    if (!numbers.some((candidate) => isWithin(candidate, number))) {
      badValue(term, context, `there is no rule ${number}. "judgecall rule WORDS" finds a rule by its text.`);
    }
    const wanted = new Set(ruleNumbers().filter((cited) => isWithin(numberIn(edition, cited) ?? "", number)));
    if (wanted.size === 0) {
      context.notes.add(`The engine follows the rules of ${PINNED_EDITION}, which have nothing like ${number}.`);
    }
    return where("rules", (rules) => rules.some((cited) => wanted.has(cited)))(rows, column);
  };
};
