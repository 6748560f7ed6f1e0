/** The JSON Schema of a scenario, made from the shapes that read one. */
import * as z from "zod/mini";
import { hints } from "../src/scenario/read/fields.ts";
import { scenarioSchema } from "../src/scenario/read/scenario.ts";
import { KEY_HELP } from "./scenario-keys.ts";

type Schema = z.core.JSONSchema.BaseSchema;

function describeKeys({ properties = {} }: Schema): void {
  for (const [key, value] of Object.entries(properties)) {
    const description = KEY_HELP[key];
    if (!description) throw new Error(`Describe the key "${key}" in scripts/scenario-keys.ts.`);
    if (typeof value === "object") properties[key] = { description, ...value };
  }
}

function applyHint({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodType; jsonSchema: Schema }): void {
  const hint = hints.get(zodSchema);
  // A hint of what a word may be takes the place of "any word at all".
  if (hint && !hint.title) {
    delete jsonSchema.anyOf;
    delete jsonSchema.type;
  }
  Object.assign(jsonSchema, hint);
}

export function scenarioJsonSchema(): Schema {
  // Draft 7 is the one that editors know best.
  const inlined = z.toJSONSchema(scenarioSchema, { io: "input", target: "draft-7", override: applyHint });
  const { $schema, definitions: recursive, ...scenario } = inlined;
  const maps: Record<string, Schema> = {};
  /** Each kind of map is defined once, under its name. */
  const defineOnce = (_key: string, value: Schema | null): Schema | null => {
    if (value?.type !== "object") return value;
    describeKeys(value);
    if (!value.title) return value;
    const name = value.title.replace(/^an? |'s|,/g, "").replaceAll(" ", "-");
    maps[name] = value;
    return { $ref: `#/definitions/${name}` };
  };
  // Only the list of steps holds itself.
  const text = JSON.stringify([{ ...scenario, required: ["players"] }, recursive]).replaceAll("__schema0", "steps");
  const [one, lists] = JSON.parse(text, defineOnce);
  return {
    $schema,
    title: "judgecall scenarios",
    anyOf: [one, { type: "array", items: one }],
    definitions: { ...maps, ...lists },
  };
}
