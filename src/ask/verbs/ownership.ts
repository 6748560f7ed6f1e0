/** Who owns an object. */

import { objectOf } from "../../engine/state/read.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, complement, noun, qualities, relative, someone, whose } from "../grammar/categories.ts";
import { actorOf, type Clause, entitiesOf, type Noun, SUBJECT } from "../meaning.ts";
import { type Draft, placementOf, replacing } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import type { StateVerb } from "../verb.ts";
import { everyObject } from "./core.ts";
import { CONTROL, fromTheStart } from "./states.ts";

const OWN: StateVerb = {
  name: "own",
  roles: { doer: { wants: "player" }, object: { wants: "object", introduces: true } },
  says: "{player} owns {object}",
  rule: "108.3",
  holdsIn: (game) => everyObject(game).map((object) => ({ object, player: objectOf(game, object).owner })),
  *ways(stage, draft, said): Generator<Draft> {
    const owner = actorOf(said) ?? "";
    if (entitiesOf(said.object).some((entity) => !placementOf(draft, entity)))
      return yield* fromTheStart(stage, draft, said, () => [{ zone: "battlefield", player: owner }]);
    const owning = (sofar: Draft, entity: Parameters<typeof placementOf>[1]): Draft =>
      replacing(sofar, entity, ({ zone, entry }) =>
        zone === "battlefield" ? { entry: { ...entry, owner } } : { player: owner },
      );
    yield* setting((_stage, ready) => entitiesOf(said.object).reduce(owning, ready))(stage, draft, said);
  },
};

const owned = (doer: Noun): Clause => ({ verb: OWN, doer, object: SUBJECT });

export const ownershipVerbs: Text = [
  rule(active, t`own ${noun}`, (object) => ({ verb: OWN, doer: SUBJECT, object })),
  rule(complement, t`owned by ${someone}`, owned),
  rule(relative, t`owned by ${someone}`, owned),
  rule(relative, t`[that|which] ${someone} own`, owned),
  rule(qualities, t`${whose} commander`, (owner) =>
    owner.kind === "pronoun" || owner.kind === "player" ? [{ kind: "commander" }] : undefined,
  ),
  rule(active, t`belong to ${someone}`, owned),
  rule(complement, t`under ${whose} control`, (doer) =>
    doer.kind === "who" ? undefined : { verb: CONTROL, doer, object: SUBJECT },
  ),
];
