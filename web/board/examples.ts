/** The gallery's questions, which are also files for `judgecall run`. */
import combat from "../../examples/gallery/combat.yaml";
import layers from "../../examples/gallery/layers.yaml";
import mana from "../../examples/gallery/mana.yaml";
import stack from "../../examples/gallery/stack.yaml";
import triggers from "../../examples/gallery/triggers.yaml";

export interface Example {
  readonly id: string;
  readonly title: string;
  /** The answer. It is kept out of the text, since a change to the board may make it untrue. */
  readonly note: string;
  readonly text: string;
}

export interface Topic {
  readonly name: string;
  /** The mana symbol that is its emblem. */
  readonly colour: string;
  readonly examples: readonly Example[];
}

/** Each label is one plain line, so the page needs no YAML parser to list them. */
function topic(name: string, colour: string, file: string): Topic {
  const examples = file.split(/^---\r?\n/m).map((text) => {
    const label = (key: string): string => new RegExp(`^${key}: (.+)`, "m").exec(text)?.[1] ?? "";
    return {
      id: label("id"),
      title: label("title"),
      note: label("note"),
      text: text.replace(/^(id|note): .*\r?\n/gm, ""),
    };
  });
  return { name, colour, examples };
}

export const TOPICS: readonly Topic[] = [
  topic("The stack", "U", stack),
  topic("Combat", "R", combat),
  topic("Triggers and replacements", "B", triggers),
  topic("Continuous effects", "W", layers),
  topic("Mana", "G", mana),
];

export const EXAMPLES: readonly Example[] = TOPICS.flatMap(({ examples }) => examples);
