import type { PrintedFace } from "../../cards/printed.ts";
import { PLAIN, type Style } from "../../scenario/report/style.ts";
import { lines, numbered, opening, section } from "./lines.ts";
import type { CardPage, CardRule, CardRuling } from "./page.ts";

function faceLines(face: PrintedFace, style: Style): string[] {
  const { name, mana_cost, type_line, oracle_text, power, toughness, loyalty, defense } = face;
  const numbers = [
    power !== undefined && `${power}/${toughness ?? "?"}`,
    loyalty !== undefined && `Loyalty ${loyalty}`,
    defense !== undefined && `Defense ${defense}`,
  ];
  return [
    ...lines(`${name}  ${mana_cost ?? ""}`.trimEnd(), 0, style, "bold"),
    ...[type_line, oracle_text, ...numbers].flatMap((text) => (text ? lines(text, 2, style) : [])),
    "",
  ];
}

const STANDINGS = { legal: "Legal in", restricted: "Restricted in", banned: "Banned in" };

function legalityLines({ legalities }: CardPage, style: Style): string[] {
  const formats = Object.keys(legalities);
  const sentences = Object.entries(STANDINGS).flatMap(([standing, words]) => {
    const some = formats.filter((format) => legalities[format] === standing);
    return some.length > 0 ? [`${words} ${some.join(", ")}.`] : [];
  });
  if (sentences.length === 0 && formats.length > 0) return ["Not legal in any format."];
  return sentences.flatMap((sentence) => lines(sentence, 0, style));
}

function ruleLines({ number, text, because, status, heading, see }: CardRule, style: Style, brief: boolean): string[] {
  const title = [heading, status === "missing" && "(not in this edition)"].filter(Boolean).join(" ");
  const first = numbered(number, `${title} ← ${opening(because, 100)}`.trimStart(), 2, style);
  if (brief || status === "not imported") return first;
  const pointer = see === null ? "" : ` See ${see} there.`;
  const body = text ?? `(Not quoted: the imported edition has no such rule.${pointer})`;
  return [...first, ...lines(body, 4, style, "dim")];
}

/** A terminal has no links, so what a ruling points to is listed after it. */
function rulingLines({ published_at, comment, source, links }: CardRuling, style: Style): string[] {
  const pointers = links.flatMap(({ start, end, to, target }) => {
    const words = comment.slice(start, end);
    return to === "card" ? [target] : [/^\d/.test(words) ? `rule ${target}` : `${words} (${target})`];
  });
  return [
    ...numbered(published_at ?? "undated", source === "scryfall" ? `(Scryfall's note) ${comment}` : comment, 2, style),
    ...(pointers.length > 0 ? lines(`See: ${[...new Set(pointers)].join("; ")}`, 4, style, "dim") : []),
  ];
}

/** A card's page as text. With `brief`, the rules are listed without their text. */
export function cardLines(
  page: CardPage,
  style: Style = PLAIN,
  { brief = false }: { readonly brief?: boolean | undefined } = {},
): string[] {
  const { faces, supported, refusals, notes, rules, rulings, edition } = page;
  const listed = rules.flatMap((rule) => ruleLines(rule, style, brief));
  return [
    ...faces.flatMap((face) => faceLines(face, style)),
    ...legalityLines(page, style),
    ...(supported ? [style.paint("green", "The engine supports this card.")] : []),
    ...notes.flatMap((note) => lines(note, 0, style, "yellow")),
    ...refusals.flatMap(({ message }) => lines(`Not understood: ${message}`, 0, style)),
    ...section(
      edition.effective ? `Rules (edition of ${edition.effective})` : "Rules",
      listed.length > 0 ? listed : ["  None but those that hold for every card."],
      style,
    ),
    ...section(
      "Rulings",
      rulings.flatMap((ruling) => rulingLines(ruling, style)),
      style,
    ),
  ];
}
