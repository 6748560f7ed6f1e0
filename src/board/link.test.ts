import fc from "fast-check";
import { expect, it } from "vitest";
import { packScenario, unpackScenario } from "./link.ts";

it("gives back any text", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme" }), async (text) => {
      const word = await packScenario(text);
      expect(word).toMatch(/^1\.[\w-]+$/);
      expect(await unpackScenario(word)).toBe(text);
    }),
  );
});

it("reads a link of format 1, also with a sentence's punctuation after it", async () => {
  expect(await unpackScenario("1.eJwryEmsTC0qtlKodrRSqK7VUXACUbUAYSYHxg).")).toBe("players: {A: {}, B: {}}");
});

it("refuses a link that is cut short, changed, too large or of a later format", async () => {
  const word = await packScenario("players: {A: {hand: [Shock]}, B: {life: 2}}");
  for (let length = 0; length < word.length; length++)
    await expect(unpackScenario(word.slice(0, length))).rejects.toThrow("cut short or damaged");
  await expect(unpackScenario(`${word.slice(0, 20)}AAAA${word.slice(24)}`)).rejects.toThrow("damaged");
  await expect(unpackScenario(await packScenario(" ".repeat(4_000_000)))).rejects.toThrow("holds more than");
  await expect(unpackScenario(word.replace("1.", "2."))).rejects.toThrow("has format 2");
});
