import { expect, it } from "vitest";
import { compileCard } from "../src/compile/compile.ts";
import { exercise } from "./exercise/exercise.ts";
import { describeShared, pool } from "./support/shared.ts";

/** `npm run exercise` takes every card. A fixed slice keeps this quick. */
const EVERY = 12;

describeShared("supported cards on a generated board", () => {
  it("are played without a crash or a broken invariant, and most of their abilities resolve", () => {
    const results = pool()
      .filter((_card, index) => index % EVERY === 0)
      .flatMap((printed) => {
        const compiled = compileCard(printed);
        if (!compiled.ok) return [];
        const { fault, abilities, resolved } = exercise(compiled.card, true);
        return [{ name: printed.name, fault, abilities, resolved }];
      });
    expect(results.filter(({ fault }) => fault).map(({ name, fault }) => `${name}: ${fault}`)).toEqual([]);
    const total = (field: "abilities" | "resolved") => results.reduce((sum, each) => sum + each[field], 0);
    expect(total("resolved") / total("abilities")).toBeGreaterThan(0.75);
  });
});
