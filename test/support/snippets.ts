/** The code blocks of the docs. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shared-data.ts";

export interface Snippet {
  readonly page: string;
  readonly line: number;
  readonly language: string;
  readonly code: string;
  /** What it prints: the next block, if that names no language. A line "…" stands for any lines. */
  readonly output: string | undefined;
}

export function snippets(): Snippet[] {
  const docs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  return ["README.md", ...docs.map((name) => `docs/${name}`)].flatMap((page) => {
    const text = readFileSync(join(ROOT, page), "utf8").replaceAll("\r\n", "\n");
    const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)];
    return blocks.map(({ 1: language = "", 2: code = "", index }, at) => {
      const [, next, output] = blocks[at + 1] ?? [];
      return { page, line: text.slice(0, index).split("\n").length, language, code, output: next ? undefined : output };
    });
  });
}

/** Those that use the package. */
export function programs(): Snippet[] {
  return snippets().filter(({ language, code }) => /^[jt]s$/.test(language) && code.includes('from "judgecall"'));
}

/** The first line of `shown` that is not among the printed ones, in its order. */
export function firstMissing(shown: string | undefined, printed: string): string | undefined {
  const lines = printed.split("\n").map((line) => line.trim());
  let at = 0;
  return (shown ?? "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && line !== "…")
    .find((line) => {
      at = lines.indexOf(line, at) + 1;
      return at === 0;
    });
}
