import type { PrintedCard, PrintedFace, Ruling } from "../../cards/printed.ts";
import { compileCard, describeRefusal } from "../../compile/compile.ts";
import { renumberingFor } from "../../rules/citation.ts";
import type { RulesEdition } from "../../rules/edition.ts";
import { PINNED_EDITION } from "../../rules/numbers.ts";
import { type Renumbering, renumbered } from "../../rules/renumber.ts";
import type { AppliedRule } from "../applies/applied-rule.ts";
import { rulesThatApply } from "../applies/applies.ts";
import { foldText } from "../index/fold.ts";
import { abilitiesIn } from "../meaning/facts.ts";
import { meaningsOf } from "../meaning/meanings.ts";
import { numberLinks } from "./links.ts";
import type { CardPage, CardRule } from "./page.ts";
import { editionNote, HOW_TO_IMPORT_RULES, type RulesText, rulesText } from "./rules-text.ts";
import { type CardNames, rulingLinks } from "./ruling-links.ts";

/** What a page is made from, besides the card. It says so where a part is missing. */
export interface PageSources {
  /** The card's own rulings. Undefined if none are imported. */
  readonly rulings?: readonly Ruling[] | undefined;
  readonly edition?: RulesEdition | undefined;
  /** For linking the names of other cards. */
  readonly cards?: CardNames | undefined;
}

export function cardPage(card: PrintedCard, { rulings, edition, cards }: PageSources = {}): CardPage {
  const compilation = compileCard(card);
  const text = edition && rulesText(edition);
  const numbered = edition ? { renumbering: (): Renumbering => renumberingFor(edition) } : {};
  const rules = rulesThatApply(card).map((rule) => quoted(rule, text));
  const notes = [
    !compilation.ok &&
      "The engine does not support this card. Its rules come from the lines that are understood and from its " +
        "keywords, types and symbols, so some may be missing.",
    !edition && `The text of the rules is not imported. ${HOW_TO_IMPORT_RULES}`,
    rules.some(({ status }) => status === "missing") &&
      `The engine follows the rules of ${PINNED_EDITION}. The imported edition lacks some of them, which are shown ` +
        "under their numbers of that day and are not quoted.",
    !rulings && 'Rulings are not imported. Run "judgecall data update", or "judgecall data import --rulings FILE".',
  ];
  return {
    name: card.name,
    layout: card.layout ?? "normal",
    faces: (card.card_faces ?? [card]).map(faceOnly),
    legalities: card.legalities ?? {},
    supported: compilation.ok,
    refusals: (compilation.ok ? [] : compilation.refusals).map((refusal) => ({
      face: refusal.face,
      words: refusal.words,
      message: renumbered(describeRefusal(refusal), numbered),
    })),
    rules,
    rulings: eachOnce(rulings ?? []).map(({ published_at, comment, source }) => ({
      published_at: published_at ?? null,
      comment,
      source: source ?? null,
      links: rulingLinks(comment, card, cards, text),
    })),
    meanings: meaningsOf(abilitiesIn(compilation)),
    edition: editionNote(edition),
    notes: notes.filter((note) => note !== false),
  };
}

/** Oldest first. A ruling that was given again with a reprint stands once, under its latest date. */
function eachOnce(rulings: readonly Ruling[]): Ruling[] {
  const dated = rulings.toSorted((a, b) => (a.published_at ?? "").localeCompare(b.published_at ?? ""));
  const words = dated.map(({ comment }) => foldText(comment).replace(/\s+/g, " ").trim());
  return dated.filter((_, at) => words.lastIndexOf(words[at] ?? "") === at);
}

function faceOnly(face: PrintedFace): PrintedFace {
  const { name, mana_cost, type_line, oracle_text, power, toughness, loyalty, defense, colors, color_indicator } = face;
  return { name, mana_cost, type_line, oracle_text, power, toughness, loyalty, defense, colors, color_indicator };
}

function quoted({ number: cited, because, places }: AppliedRule, rules: RulesText | undefined): CardRule {
  const citation = rules?.resolve(cited);
  if (!rules || !citation || !("rule" in citation)) {
    const status = citation?.status ?? "not imported";
    const title = rules?.titleOver(cited);
    return {
      number: cited,
      text: null,
      because,
      cited,
      status,
      heading: title?.text ?? null,
      see: title?.number ?? null,
      links: [],
      places,
    };
  }
  const { number, text } = citation.rule;
  const { status } = citation;
  return {
    number,
    text,
    because,
    cited,
    status,
    heading: rules.heading(number),
    see: null,
    links: numberLinks(text, rules),
    places,
  };
}
