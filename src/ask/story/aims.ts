/** What "it" can't be in "casts Jump on it", by what the spell can target. */
import { type Entity, entitiesOf, type Referent } from "../meaning.ts";
import { faceOf, targetSlotsIn, zonesIn } from "../stage/card-facts.ts";
import { partsOf } from "../stage/plain-cards.ts";

/** Other permanents may have become creatures, so only what is attached to one is ruled out. */
export function beyondItsAim(spell: Referent | undefined, mentioned: readonly Entity[]): Entity[] {
  const abilities = entitiesOf(spell).flatMap((entity) => faceOf(entity)?.abilities ?? []);
  const slots = targetSlotsIn(abilities);
  if (slots.length === 0 || zonesIn(slots).some((zone) => zone !== "battlefield")) return [];
  const wantsCreature = slots.every(({ filter }) =>
    partsOf([filter]).some((part) => part.kind === "type" && part.type === "Creature"),
  );
  return mentioned.filter((entity) => {
    const { types = [], subtypes = [] } = faceOf(entity) ?? {};
    if (entity.qualities.length > 0 || types.includes("Creature")) return false;
    const isAttachment = subtypes.includes("Aura") || subtypes.includes("Equipment");
    return (
      types.includes("Instant") ||
      types.includes("Sorcery") ||
      (wantsCreature && isAttachment && entity.relatives.length === 0)
    );
  });
}
