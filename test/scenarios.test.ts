import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";
import { cardList } from "../src/cards/names.ts";
import { starterCards } from "../src/cards/starter.ts";
import { runAll } from "./support/run-all.ts";
import { describeShared, sharedCards, sharedPath } from "./support/shared.ts";
import { ROOT } from "./support/shared-data.ts";

function scenarioFiles(folder: string): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".yaml")).map((name) => join(ROOT, folder, name));
}

describe("the examples, on the starter set alone", () => {
  const starter = cardList(starterCards);
  runAll(scenarioFiles("examples"), () => starter);
});

describeShared("the examples, on the real cards", () => runAll(scenarioFiles("examples"), sharedCards));
describeShared("the core cases", () => runAll([sharedPath("cases", "core.yaml")], sharedCards));
describeShared("the hard cards", () => runAll([sharedPath("cases", "hard-cards.yaml")], sharedCards));
describeShared("the cases about reasons", () => runAll([sharedPath("cases", "reasons.yaml")], sharedCards));
describeShared("the points of official rulings", () => runAll(scenarioFiles("test/rulings"), sharedCards));
describeShared("the scenarios beside the code", () => runAll(scenarioFiles("src"), sharedCards));
