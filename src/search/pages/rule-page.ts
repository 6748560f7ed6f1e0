import { isRuleNumber } from "../../rules/citation.ts";
import { type GlossaryEntry, parentOf, type Rule, type RulesEdition } from "../../rules/edition.ts";
import { PINNED_EDITION } from "../../rules/numbers.ts";
import { UserError } from "../../text/user-error.ts";
import { numberLinks } from "./links.ts";
import type { GlossaryPage, LinkedText, NumberPage, RuleMention, RulePage, RuleText } from "./page.ts";
import { editionNote, HOW_TO_IMPORT_RULES, isTitle, type RulesText, rulesText } from "./rules-text.ts";
import { searchRules } from "./search-rules.ts";

export interface RuleOptions {
  /** Search the text even for a glossary term. */
  readonly search?: boolean | undefined;
  /** How many matches a search gives. */
  readonly limit?: number | undefined;
}

/** "603.4", "CR 702.19B.", "rule 704.5 (j)", "§ 106". */
const NUMBER = /^(?:(?:cr|rules?|section|§) ?)?(\d+)(?:[.,](\d+)[. ]?\(?([a-z]{0,2})\)?)?\.?$/;

/** "601.2f–h" is read on the page of 601.2. */
const RANGE = /(?<=\.\d+)[a-z] ?[-–] ?[a-z]$/;

const singular = (words: string): string => words.replace(/ies$/i, "y").replace(/s$/i, "");

/** People leave the last word off "Summoning Sickness Rule" and "Treasure Token". */
function entryFor(words: string, rules: RulesText): GlossaryEntry | undefined {
  const longer = ["rule", "clause", "order", "token", "variant"].map((last) => `${words} ${last}`);
  return [words, singular(words), ...longer].flatMap((term) => rules.entry(term) ?? [])[0];
}

/** The page of a number or a glossary term, or else a search of the rules' text. */
export function rulePage(asked: string, edition: RulesEdition | undefined, options: RuleOptions = {}): RulePage {
  if (!edition) throw new UserError(`The Comprehensive Rules are not imported. ${HOW_TO_IMPORT_RULES}`);
  const query = asked.slice(0, 500).normalize("NFKC").replace(/\s+/g, " ").trim();
  if (query === "") throw new UserError('Give a rule\'s number, such as 603.4, or words, such as "first strike".');
  const rules = rulesText(edition);
  const [, section, rule, letter = ""] = NUMBER.exec(query.toLowerCase().replace(RANGE, "")) ?? [];
  if (section && !options.search) return numberPage(rule ? `${section}.${rule}${letter}` : section, rules);
  const entry = options.search ? undefined : entryFor(query, rules);
  if (entry) return glossaryPage(entry, rules);
  return {
    kind: "search",
    query,
    ...searchRules(query, rules, options.limit ?? 10),
    edition: editionNote(edition),
    notes: [],
  };
}

const linked = (text: string, rules: RulesText): LinkedText => ({ text, links: numberLinks(text, rules) });

function ruleText({ number, text, examples }: Rule, rules: RulesText): RuleText {
  return { number, ...linked(text, rules), examples: examples.map((example) => linked(example, rules)) };
}

/** A number means the rule that the imported edition has under it. Only one that it lacks is followed to where it moved. */
function numberPage(asked: string, rules: RulesText): NumberPage {
  const citation = !rules.rule(asked) && isRuleNumber(asked) ? rules.resolve(asked) : undefined;
  const moved = citation && "rule" in citation ? citation.rule : undefined;
  const rule = rules.rule(asked) ?? moved;
  if (!rule) throw new UserError(noSuchRule(asked, rules));
  const { number } = rule;
  const cited = rules.citedAs(number) ?? null;
  const notes = [
    moved &&
      `This edition has no rule ${asked}. What has that number in the edition of ${PINNED_EDITION} is ${number} here.`,
    cited === null &&
      number.length > 1 &&
      `This rule is not in the edition of ${PINNED_EDITION}, which the engine follows.`,
  ];
  const mention = ({ number, text }: Rule): RuleMention => ({ number, heading: rules.heading(number), text });
  const own = ruleText(rule, rules);
  const under = rules.under(number);
  const subrules = (number.length === 1 ? under.filter((each) => each.number.length === 3) : under).map((each) =>
    ruleText(each, rules),
  );
  const inside = new Set([number, ...under.map((each) => each.number)]);
  const targets = [own, ...subrules].flatMap((each) => [each, ...each.examples]).flatMap(({ links }) => links);
  const pointsHere = ({ text }: Rule): boolean =>
    text.includes(number) &&
    numberLinks(text, rules).some(({ target }) => target === number || (number.length > 3 && inside.has(target)));
  return {
    kind: "rule",
    ...own,
    parents: rules.parents(number).map(mention),
    subrules,
    refersTo: [...new Set(targets.map(({ target }) => target))]
      .flatMap((target) => (inside.has(target) ? [] : (rules.rule(target) ?? [])))
      .map(mention),
    referredToBy: rules.edition.rules.filter((each) => !inside.has(each.number) && pointsHere(each)).map(mention),
    previous: rules.beside(number, -1)?.number ?? null,
    next: rules.beside(number, 1 + under.length)?.number ?? null,
    cited,
    edition: editionNote(rules.edition),
    notes: notes.filter((note) => typeof note === "string"),
  };
}

function noSuchRule(number: string, rules: RulesText): string {
  const { effective } = rules.edition;
  const lacks = `The rules${effective ? ` of ${effective}` : ""} have no rule ${number}.`;
  if (isRuleNumber(number)) {
    return `${lacks} The edition of ${PINNED_EDITION} has one, and nothing in this edition is like it.`;
  }
  const parent = rules.parents(number).at(-1);
  const last = parent && rules.under(parent.number).findLast((each) => parentOf(each.number) === parent.number);
  if (!parent) return `${lacks} A number looks like 603, 603.4 or 603.10a.`;
  return last
    ? `${lacks} The last under ${parent.number} is ${last.number}.`
    : `${lacks} Rule ${parent.number} has no subrules.`;
}

function glossaryPage({ term, text }: GlossaryEntry, rules: RulesText): GlossaryPage {
  const definition = linked(text, rules);
  const pointed = [...new Set(definition.links.map(({ target }) => target))].flatMap((each) => rules.rule(each) ?? []);
  const isKeyword = (rule: Rule): boolean => rule.number.includes(".") && isTitle(rule);
  const isNamesake = (rule: Rule): boolean => isTitle(rule) && entryFor(rule.text, rules)?.term === term;
  const defining = pointed.find(isNamesake) ?? (pointed.length === 1 ? pointed[0] : undefined);
  // A section that an entry merely points into is about much else.
  const isAbout = defining && (defining.number.includes(".") || isNamesake(defining));
  return {
    kind: "glossary",
    term,
    ...definition,
    rules: pointed
      .flatMap((rule) => [rule, ...(isKeyword(rule) ? rules.under(rule.number) : [])])
      .map((rule) => ruleText(rule, rules)),
    rule: isAbout ? defining.number : null,
    cited: (isAbout && rules.citedAs(defining.number)) || null,
    edition: editionNote(rules.edition),
    notes: [],
  };
}
