import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { starterCards } from "../../src/cards/starter.ts";
import { importData } from "../../src/node/import/import-data.ts";
import { tablePath } from "../../src/node/store/format.ts";
import { runCli } from "./cli.ts";
import { jsonLines } from "./invented-data.ts";
import { pool, sharedCards, sharedHome } from "./shared-data.ts";

/** Imports the real starter cards, the hundred most played and those named, with all the rules and rulings. */
export async function importFewCards(home: string, names: readonly string[] = []): Promise<void> {
  const named = [...starterCards.map(({ name }) => name), ...names].flatMap((name) => sharedCards().find(name) ?? []);
  const played = pool().filter(
    ({ name, edhrec_rank = 101 }) => edhrec_rank <= 100 && !named.some((card) => card.name === name),
  );
  const path = join(home, "cards.jsonl");
  writeFileSync(path, jsonLines(...[...named, ...played].map((card) => ({ object: "card", ...card }))));
  await importData(home, { cards: { path, origin: path } });
  for (const kind of ["rules", "rulings"] as const) copyFileSync(tablePath(sharedHome(), kind), tablePath(home, kind));
}

export async function exportTo(folder: string, home: string): Promise<void> {
  const { code, stderr } = await runCli(["serve", "--export", folder], { env: { JUDGECALL_HOME: home } });
  if (code !== 0 || stderr !== "") throw new Error(`The export ended with ${code}: ${stderr}`);
}
