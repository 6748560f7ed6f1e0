/** What other people's programs depend on, as files that are committed. A test fails when one is out of date. */
import { readFileSync } from "node:fs";
import { Command, type Option } from "commander";
import { z } from "zod";
import { commands } from "../src/cli/commands.ts";
import { TOOLS } from "../src/mcp/tools.ts";
import { publicTypes, withoutComments } from "./public-types.ts";
import { scenarioJsonSchema } from "./scenario-schema.ts";

/** Each command, with the words that start it. */
export function allCommands(program: Command = new Command("judgecall")): [name: string, command: Command][] {
  for (const register of commands) register(program);
  const under = (parent: Command, words: string): [string, Command][] =>
    parent.commands.flatMap((each) => [[`${words} ${each.name()}`, each], ...under(each, `${words} ${each.name()}`)]);
  return under(program, program.name()).sort(([a], [b]) => a.localeCompare(b, "en"));
}

function flagLine({ flags, mandatory, argChoices, defaultValue, envVar }: Option): string {
  const fallback = defaultValue !== undefined && `default ${JSON.stringify(defaultValue)}`;
  return `  ${[flags, mandatory && "required", argChoices?.join("|"), fallback, envVar].filter(Boolean).join("  ")}\n`;
}

function flags(): string {
  const lines = allCommands().flatMap(([name, command]) => [
    `${`${name} ${command.usage().replace("[options]", "").trim()}`.trim()}\n`,
    ...command.options.filter(({ hidden }) => !hidden).map(flagLine),
  ]);
  return lines.join("");
}

/** Read from the source, since the query's names are not in the router's table. */
function routes(): string {
  const handlers = readFileSync("src/server/routes.ts", "utf8").split(/\bapp\./);
  const lines = handlers.flatMap((handler) => {
    const [, method, path] = /^(get|post|put|delete)\(\s*["`]([^"`]+)/.exec(handler) ?? [];
    const names = Array.from(handler.matchAll(/(?:\(context, |\.query\()"(\w+)"/g), ([, name]) => name);
    return method ? `${[method.toUpperCase(), path, ...new Set(names)].join(" ")}\n` : [];
  });
  return lines.sort().join("");
}

function tools(): string {
  const lines = Object.entries(TOOLS).flatMap(([name, { input }]) => {
    const { properties = {}, required = [] } = z.toJSONSchema(input, { io: "input" });
    const shown = (shape: unknown): string =>
      JSON.stringify(shape, (key, value) => (key === "description" ? undefined : value));
    return [
      name,
      ...Object.entries(properties).map(
        ([key, shape]) => `  ${key}${required.includes(key) ? "" : "?"} ${shown(shape)}`,
      ),
    ];
  });
  return `${lines.join("\n")}\n`;
}

export const SURFACE_FILES: Readonly<Record<string, () => string>> = {
  "test/surface/types.txt": () => withoutComments(publicTypes()),
  "test/surface/flags.txt": flags,
  "test/surface/routes.txt": routes,
  "test/surface/mcp-tools.txt": tools,
  "scenario.schema.json": () => `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`,
};
