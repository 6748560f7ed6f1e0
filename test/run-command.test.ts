import { describe, expect, it } from "vitest";
import { runCli } from "./support/cli.ts";
import { describeShared, sharedHome } from "./support/shared.ts";

const EXAMPLE = "examples/scourge-of-the-throne.yaml";
const PLAYERS = "players: {A: {}, B: {}}";
const MIXED = [
  `id: good\n${PLAYERS}`,
  `id: false\ntitle: Wrong life\n${PLAYERS}\nsteps: [{expect: [{player: A, life: 1}]}]`,
  "id: unread\ncards: [{name: Odd, type_line: Sorcery, oracle_text: Juggle.}]\nplayers: {A: {hand: [Odd]}, B: {}}",
  "id: unknown\nplayers: {A: {hand: [Black Lotus]}, B: {}}",
].join("\n---\n");

describe("judgecall run", () => {
  it("explains the example on the starter set, without colour in a pipe", async () => {
    const { code, stdout, stderr } = await runCli(["run", EXAMPLE]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toMatch(/Turn 1 \(A\), declare attackers step\n.*603\.4.*Final board.*B: 11 life.*Passed/s);
    expect(stdout).not.toContain("\u001b");
  });

  it("prints a line of JSON for each scenario, goes on after faults, and exits with the highest code", async () => {
    const { code, stdout } = await runCli(["run", "--json", "no-such-file.yaml", "-"], { input: MIXED });
    const results = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(results.map(({ id, status }) => [id, status])).toEqual([
      [undefined, "invalid"],
      ["good", "passed"],
      ["false", "failed"],
      ["unread", "unsupported"],
      ["unknown", "invalid"],
    ]);
    expect(results[1]).toMatchObject({ title: "standard input", events: [] });
    expect(results[1]).not.toHaveProperty("message");
    expect(results[4].message).toContain("judgecall data update");
    expect(code).toBe(3);
  });

  it("picks scenarios with --only, and keeps to a line each with --quiet", async () => {
    const { code, stdout } = await runCli(["run", "-", "--quiet", "--only", "wrong LIFE"], { input: MIXED });
    expect(stdout.split("\n")).toEqual([
      expect.stringMatching(/^failed false Wrong life: /),
      "1 scenario: 1 failed.",
      "",
    ]);
    expect(code).toBe(1);
  });

  it("says how to get the rules that --rules would quote", async () => {
    const { code, stderr } = await runCli(["run", "--rules", EXAMPLE]);
    expect(stderr).toContain("judgecall data update");
    expect(code).toBe(0);
  });
});

describeShared("judgecall run with the real data", () => {
  it("quotes each cited rule once", async () => {
    const { stdout } = await runCli(["run", "--rules", EXAMPLE], { env: { JUDGECALL_HOME: sharedHome() } });
    expect(stdout.match(/^ {2}603\.4 \w.{100}/gm)).toHaveLength(1);
  });
});
