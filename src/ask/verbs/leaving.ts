/** Ways to speak of a zone change by where it is from. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, zone } from "../grammar/categories.ts";
import { SUBJECT } from "../meaning.ts";
import type { EventVerb } from "../verb.ts";
import { PERMANENT } from "./core.ts";
import { moves } from "./zone-changes.ts";
import { LEAVE, MOVE } from "./zones.ts";

const LEAVE_ZONE: EventVerb = {
  ...MOVE,
  name: "leave a zone",
  roles: { object: { wants: "object", zones: ["graveyard"] } },
  says: "{object} leaves that zone",
  seenIn: moves(() => true),
  effect: ({ from }) => (from === "graveyard" ? "Exile target card from a graveyard." : undefined),
};

/** Whatever takes it off the battlefield. */
const REMOVE: EventVerb = {
  ...LEAVE,
  roles: { object: PERMANENT },
  seenIn: (scene) =>
    LEAVE.seenIn(scene).map(({ source = scene.cause, ...seen }) => ({
      ...seen,
      source,
      player: source === undefined ? seen.player : controllerOf(scene.game, source),
    })),
  effect: undefined,
};

export const leavingVerbs: Text = [
  rule(active, t`leave ${zone}`, ({ zone: from }) =>
    from === "battlefield" || from === "stack" ? undefined : { verb: LEAVE_ZONE, object: SUBJECT, from },
  ),
  rule(active, t`(remove|get rid of|take out) ${bareNoun} (with|using|via) ${bareNoun}`, (object, means) =>
    object.kind === "thing" || object.kind === "pronoun" ? { verb: REMOVE, doer: SUBJECT, object, means } : undefined,
  ),
];
