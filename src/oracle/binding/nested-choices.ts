/** 608.2d: a choice inside a description, as in "an Equipment attached to a creature of your choice", is made once. */
import { isForSeveralPlayers } from "./discourse.ts";
import { nearest, type Site } from "./sites.ts";

/** The description that a choice is a part of, if it is. */
export function describedBy(site: Site): Site | undefined {
  if (site.node.kind !== "choose") return undefined;
  const edge = nearest(site, ({ key, facts }) => key === "filter" || facts.as === "instruction");
  return edge?.key === "filter" ? edge.parent : undefined;
}

/** The instruction just before which such a choice is made. Undefined where no one player can make it then. */
export function madeBefore(choice: Site): Site | undefined {
  const verb = nearest(
    choice,
    ({ key, facts }) => facts.as === "instruction" || ["said", "event", "condition"].includes(key),
  );
  if (verb?.facts.as !== "instruction") return undefined;
  return nearest(verb, ({ node }) => isForSeveralPlayers(node) || node.kind === "simultaneously") ? undefined : verb;
}
