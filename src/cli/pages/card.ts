import { openCards, openRules, openRulings } from "../../node/open.ts";
import { Store } from "../../node/store/store.ts";
import { cardPage } from "../../search/pages/card-page.ts";
import { cardLines } from "../../search/pages/card-text.ts";
import { requireCard } from "../../search/pages/find-card.ts";
import { jsonLine, printWarning, terminalStyle, write } from "../output.ts";

export interface CardFlags {
  readonly brief?: boolean;
  readonly json?: boolean;
}

export async function showCard(name: string, { brief, json }: CardFlags): Promise<void> {
  const store = new Store();
  const cards = openCards(store);
  const { card, guessed } = requireCard(name, cards);
  if (guessed) printWarning(`No card is named "${name}". This is ${card.name}.`);
  const page = cardPage(card, { rulings: openRulings(store)?.of(card), edition: openRules(store), cards });
  await write(json ? jsonLine(page) : cardLines(page, terminalStyle(), { brief }).join("\n"));
}
