import { everyRow, valueAt } from "../../src/search/index/columns.ts";
import { printedText } from "../../src/search/index/faces.ts";
import type { FoundCard } from "../../src/search/query/found.ts";
import type { CardSearch } from "../../src/search/query/search.ts";
import { cards, preload } from "./data.ts";

/**
 * The found cards with their text, from their own pieces: the index's columns for that are megabytes. Undefined if a
 * name and a type line do not tell which card one of them is.
 */
export async function withTexts(found: readonly FoundCard[], search: CardSearch): Promise<FoundCard[] | undefined> {
  if (found.length === 0) return [];
  const [names, types] = await Promise.all([search.column("name"), search.column("typeLine")]);
  const wanted = new Set(found.map(({ name }) => name));
  const rows = everyRow(names).filter((row) => wanted.has(valueAt(names, row)));
  const isOwnerOfName = ({ name, type_line }: FoundCard): boolean => {
    // The index has the card with the best claim to a name first.
    const [first, ...others] = rows.filter((row) => valueAt(names, row) === name).map((row) => valueAt(types, row));
    return first === type_line && !others.includes(type_line);
  };
  if (!found.every(isOwnerOfName)) return undefined;
  await preload(wanted);
  const told = found.flatMap((each) => {
    const card = cards.find(each.name);
    return card?.name === each.name ? { ...each, oracle_text: printedText(card) } : [];
  });
  return told.length === found.length ? told : undefined;
}
