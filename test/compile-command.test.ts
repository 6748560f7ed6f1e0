import { describe, expect, it } from "vitest";
import { runCli } from "./support/cli.ts";

describe("judgecall compile", () => {
  it("shows the IR of a wording", async () => {
    const { code, stdout, stderr } = await runCli(["compile", "--text", "Draw two cards."]);
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout).toContain("kind: draw");
  });

  it("points at the words that it cannot read", async () => {
    const { code, stdout } = await runCli(["compile", "--text", "When ~ dies, draw a sandwich."]);
    expect(code).toBe(1);
    expect(stdout).toContain("  When ~ dies, draw a sandwich.\n                      ^^^^^^^^");
  });

  it("warns of what a designer is unlikely to mean, in text and in JSON", async () => {
    const aura = [
      "compile",
      "--text",
      "Enchanted creature has flying.",
      "--type",
      "Enchantment — Aura",
      "--cost",
      "{U}",
    ];
    const [text, json] = await Promise.all([runCli(aura), runCli([...aura, "--json"])]);
    expect([text.code, text.stderr]).toEqual([
      0,
      expect.stringContaining("warning: Custom Card: This Aura has no enchant"),
    ]);
    expect(JSON.parse(json.stdout)).toMatchObject({ ok: true, warnings: [{ cause: "no enchant ability" }] });
  });

  it("suggests a name", async () => {
    const { code, stderr } = await runCli(["compile", "Lightening", "Bolt"]);
    expect(code).toBe(2);
    expect(stderr).toContain('Did you mean "Lightning Bolt"?');
  });
});

describe("judgecall coverage", () => {
  it("lists the supported cards that match", async () => {
    const { stdout } = await runCli(["coverage", "--list", "--match", "^Lightning Bolt$"]);
    expect(stdout).toBe("Lightning Bolt\n");
  });

  it("explains a bad pattern", async () => {
    const { code, stderr } = await runCli(["coverage", "--match", "("]);
    expect(code).toBe(2);
    expect(stderr).toContain("not a regular expression");
  });
});
