/** What "it" has to be for a verb to make sense of it. A thing that is known not to be that is passed over. */

import type { Characteristics } from "../../ir/card.ts";
import { contains } from "../../oracle/tree.ts";
import type { Clause, Entity, RoleName } from "../meaning.ts";
import { entitiesOf } from "../meaning.ts";
import { faceOf, hasManaAbility, zonesIn } from "../stage/card-facts.ts";
import { isState } from "../verb.ts";
import type { Discourse } from "./discourse.ts";

type Test = (face: Characteristics, entity: Entity) => boolean;

const hasKind = (face: Characteristics, ...kinds: readonly string[]): boolean =>
  contains(face.abilities, ({ kind }) => kinds.includes(`${kind}`));

const isAttachment: Test = (face) =>
  face.subtypes.some((each) => /^(Aura|Equipment|Fortification)$/.test(each)) || hasKind(face, "attach", "enchant");

const isManaSource: Test = (face) => face.types.includes("Land") || hasManaAbility(face);
const hasTwoFaces: Test = (_face, { card }) => card?.printed.card_faces !== undefined;

/** By the verb's name and the role. */
const EXPECTED: Readonly<Record<string, Test>> = {
  "attach object": isAttachment,
  "unattach object": isAttachment,
  "be attached object": isAttachment,
  "add mana doer": isManaSource,
  "add mana means": isManaSource,
  "pay with means": isManaSource,
  "transform object": hasTwoFaces,
};

/** None, unless something that was spoken of passes. A card that a deed was done to may have been made into anything. */
export function unexpectedIn(clause: Clause, role: RoleName, discourse: Discourse): Entity[] {
  return [...unfitFor(clause, role, discourse), ...(role === "object" ? takingIt(clause, discourse) : [])];
}

/** "Has Opt in their graveyard and casts Archaeomancer. Can they return it?": it is not the card that does the returning. */
function takingIt({ verb, doer }: Clause, discourse: Discourse): Entity[] {
  const isWaiting = (entity: Entity): boolean =>
    entity.card !== undefined && !discourse.isInFocus(entity) && !discourse.controlled.includes(entity);
  const isTaken =
    doer?.kind === "subject" && !isState(verb) && !verb.stacks && verb.roles.object?.zones?.includes("graveyard");
  const last = entitiesOf(discourse.stacked.at(-1));
  return isTaken && discourse.mentioned.some(isWaiting)
    ? last.filter((each) => zonesIn(faceOf(each)?.abilities).includes("graveyard"))
    : [];
}

function unfitFor({ verb }: Clause, role: RoleName, discourse: Discourse): Entity[] {
  const test = EXPECTED[`${verb.name} ${role}`];
  const isPossible = (entity: Entity): boolean => {
    const face = faceOf(entity);
    const isChanged = discourse.deeds.some((deed) => deed.verb.name !== "cast" && deed.entities.includes(entity));
    return !face || !test || isChanged || entity.relatives.length > 0 || test(face, entity);
  };
  const failing = discourse.mentioned.filter((entity) => !isPossible(entity));
  const hasFitting = discourse.mentioned.some((entity) => {
    const face = faceOf(entity);
    return face && test?.(face, entity);
  });
  // What has been granted a mana ability is spoken of just after the card that grants it.
  const grants = discourse.mentioned.some((entity) =>
    contains(faceOf(entity)?.abilities, ({ kind }) => kind === "gainAbilities"),
  );
  return hasFitting && !grants ? failing : [];
}
