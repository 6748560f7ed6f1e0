/** Moves that have a name of their own: manifest, bounce, reanimate, flicker, cease to exist. */
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { adjunct, zone } from "../grammar/categories.ts";
import { doing, happening, transitive } from "../grammar/frames.ts";
import { hasQualities } from "../play/denote.ts";
import type { EventVerb } from "../verb.ts";
import { on, PERMANENT } from "./core.ts";
import { REVEAL } from "./searching.ts";
import { moves } from "./zone-changes.ts";
import { MOVE } from "./zones.ts";

const BOUNCE: EventVerb = {
  ...MOVE,
  name: "bounce",
  roles: { object: PERMANENT },
  seenIn: moves(({ from, to }) => from === "battlefield" && to === "hand"),
  effect: () => "Return target permanent to its owner's hand.",
};

const REANIMATE: EventVerb = {
  ...MOVE,
  name: "reanimate",
  roles: { object: { wants: "object", zones: ["graveyard"], holder: "either" } },
  seenIn: moves(({ from, to }) => from === "graveyard" && to === "battlefield"),
  effect: () => "Put target creature card from a graveyard onto the battlefield under your control.",
};

const MANIFEST: EventVerb = {
  ...MOVE,
  name: "manifest",
  roles: { object: { wants: "object", zones: ["library"] } },
  says: "{player} puts {object} onto the battlefield face down",
  rule: "701.40a",
  seenIn: (scene) =>
    moves(({ from, to }) => from !== "stack" && to === "battlefield")(scene).filter(
      ({ result }) => result !== undefined && hasQualities(scene.game, result, [{ kind: "faceDown" }]),
    ),
};

const FLICKER: EventVerb = {
  ...BOUNCE,
  name: "flicker",
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  // A token is flickered too, though it does not come back (111.8).
  seenIn: moves(({ from, to }) => from === "battlefield" && to === "exile"),
  effect: () => "Exile target permanent, then return it to the battlefield under its owner's control.",
};

const CEASE_TO_EXIST: EventVerb = {
  name: "cease to exist",
  roles: { object: { wants: "object" } },
  says: "{object} ceases to exist",
  rule: "704.5d",
  seenIn: on("ceaseToExist", ({ object }) => ({ object })),
};

export const namedMoves: Text = [
  transitive(MANIFEST, "manifest|cloak"),
  doing(MANIFEST, "manifest the top card of their|my library"),
  rule(
    adjunct,
    t`(from|off|off of) [the] top of ${zone}`,
    (from) => (said) =>
      from.zone === "library" && !said.from && said.verb.roles.object?.zones?.includes("library")
        ? { ...said, from: said.verb === REVEAL ? undefined : from.zone }
        : undefined,
  ),
  transitive(BOUNCE, "bounce"),
  transitive(REANIMATE, "reanimate"),
  transitive(FLICKER, "flicker|blink"),
  happening(CEASE_TO_EXIST, "cease to exist"),
];
