import { describe, expect, it } from "vitest";
import { runCli } from "./support/cli.ts";

const QUESTION = "I control Soul Warden and cast Grizzly Bears. Do I gain life?";

describe.concurrent("judgecall ask", () => {
  it("takes words without quotes, and tells the play on request", async () => {
    const { code, stdout } = await runCli(["ask", ...QUESTION.split(" "), "--play"]);
    expect(stdout).toMatch(/^Yes\..*\nThe play\n.*casts Grizzly Bears/s);
    expect(code).toBe(0);
  });

  it("prints an object for every line, whatever is wrong with it", async () => {
    const lines = [QUESTION, "", "x".repeat(200_000), "\0\u001b[2J", "Ada glorps Shock.", QUESTION];
    const input = Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le");
    const { code, stdout } = await runCli(["ask", "-", "--json"], { input });
    const statuses = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).status);
    expect(statuses).toEqual(["answered", "unread", "unread", "unread", "unread", "answered"]);
    expect(code).toBe(1);
  });

  it("refuses a flag that it does not know, and takes -1/-1 for a word", async () => {
    const { code, stderr } = await runCli(["ask", "what", "are", "-1/-1", "counters", "--jsno"]);
    expect(stderr).toContain("unknown option '--jsno'");
    expect(code).toBe(2);
  });
});
