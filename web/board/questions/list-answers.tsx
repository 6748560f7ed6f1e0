/** The controls for answers that are several players or objects. */
import type { JSX } from "preact";
import { type Group, groupsOf, labelled } from "../../../src/board/groups.ts";
import type { Pair } from "../../../src/board/pairs.ts";
import { Icon } from "../../parts/icon.tsx";
import { Stepper } from "../stepper.tsx";
import type { Asked } from "./question-form.tsx";

interface ChipProps extends Group {
  /** How many of the group are picked. Undefined if a click answers at once. */
  readonly picked?: number;
  readonly note?: string;
  readonly onClick: () => void;
}

function Chip({ ids, label, picked, note, onClick }: ChipProps): JSX.Element {
  const count = ids.length > 1 && (picked ? `${picked} of ${ids.length}` : `×${ids.length}`);
  return (
    <button type="button" aria-pressed={picked === undefined ? undefined : picked > 0} onClick={onClick}>
      {label}
      {count && <small> {count}</small>}
      {note && <small> {note}</small>}
    </button>
  );
}

export function Listing({ question, view, draft, inSight = [] }: Asked<"order" | "target" | "choose">): JSX.Element {
  const { max, candidates } = question;
  const listed = candidates.filter(({ id }) => !inSight.includes(id));
  return (
    <>
      {groupsOf(view, listed).map((group) => (
        <Chip
          key={group.ids[0]}
          {...group}
          picked={max > 1 || draft.confirms ? group.ids.filter((id) => draft.chosen.includes(id)).length : undefined}
          onClick={() => draft.pick(...group.ids)}
        />
      ))}
    </>
  );
}

export function Ordering({
  question,
  view,
  draft: { chosen, set },
}: Asked<"order" | "target" | "choose">): JSX.Element {
  const labels = new Map(labelled(view, question.candidates).map(({ id, label }) => [id, label]));
  const earlier = (id: number, at: number): void =>
    set({ chosen: chosen.toSpliced(at, 1).toSpliced(Math.max(0, at - 1), 0, id), latest: id });
  return (
    <>
      {chosen.map((id, at) => (
        <button key={id} type="button" title="Put it earlier" onClick={() => earlier(id, at)}>
          {at > 0 && <Icon name="left" />}
          {at + 1}. {labels.get(id)}
        </button>
      ))}
    </>
  );
}

export function Dividing({ question, view, draft: { chosen, set } }: Asked<"divide">): JSX.Element {
  const { among, total, atLeast } = question;
  return (
    <>
      {labelled(view, among).map(({ id, label }, at) => (
        <Stepper
          key={id}
          label={label}
          value={chosen[at] ?? 0}
          min={atLeast}
          max={total}
          onChange={(share) => set({ chosen: chosen.with(at, share) })}
        />
      ))}
    </>
  );
}

/** First what is attacked or blocked, where there is a choice, and then who does it. */
export function Declaring({ question, view, draft }: Asked<"attackers" | "blockers">): JSX.Element {
  const { kind, creatures } = question;
  const { pairs, aim = -1 } = draft;
  const aims = labelled(view, [
    ...new Map(creatures.flatMap(({ against }) => against).map((each) => [each.id, each])).values(),
  ]);
  const able = creatures.filter(({ against }) => against.some(({ id }) => id === aim));
  const free = able.filter(({ id }) => !pairs.some(([creature]) => creature === id));
  const noteOf = (own: readonly Pair[]): string | undefined => {
    const others = aims.filter(({ id }) => own.some(([, against]) => against === id)).map(({ label }) => label);
    return aims.length > 1 && others.length > 0 ? `→ ${others.join(", ")}` : undefined;
  };
  return (
    <>
      {aims.length > 1 && (
        <fieldset class="row aims" aria-label={kind === "attackers" ? "Whom to attack" : "What to block"}>
          <span class="eyebrow">{kind === "attackers" ? "Attack" : "Block"}</span>
          {aims.map(({ id, label }) => (
            <button key={id} type="button" aria-pressed={id === aim} onClick={() => draft.pick(id)}>
              {label}
            </button>
          ))}
        </fieldset>
      )}
      {groupsOf(view, able).map((group) => {
        const own = pairs.filter(([creature]) => group.ids.includes(creature));
        const picked = new Set(own.map(([creature]) => creature)).size;
        return (
          <Chip
            key={group.ids[0]}
            {...group}
            picked={picked}
            note={noteOf(own)}
            onClick={() => draft.pick(...group.ids)}
          />
        );
      })}
      {kind === "attackers" && free.length > 0 && able.length > 1 && (
        <button
          type="button"
          onClick={() => draft.set({ pairs: [...pairs, ...free.map(({ id }): Pair => [id, aim])] })}
        >
          {pairs.length > 0 ? "The rest" : "All of them"}
        </button>
      )}
    </>
  );
}
