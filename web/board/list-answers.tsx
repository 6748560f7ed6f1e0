/** The controls for answers that are several players or objects. */
import { Fragment, type JSX } from "preact";
import { badgesOf, objectsOf } from "../../src/board/objects.ts";
import { answerOf, type Pair } from "../../src/board/pairs.ts";
import type { Candidate } from "../../src/game/asked.ts";
import type { View } from "../../src/game/seen.ts";
import { Icon } from "../parts/icon.tsx";
import type { Asked } from "./question-form.tsx";
import { Stepper } from "./stepper.tsx";

/** Where two have one label, each gets what tells it from the other. */
function labelled<T extends Candidate>(view: View, candidates: readonly T[]): T[] {
  const objects = new Map(objectsOf(view).map((object) => [object.id, object]));
  const detailed = candidates.map((candidate) => {
    const object = objects.get(candidate.id);
    const twins = candidates.filter(({ label }) => label === candidate.label);
    if (!object || twins.length === 1) return candidate;
    const isMixed = twins.some(({ id }) => objects.get(id)?.controller !== object.controller);
    const size = object.power !== null && `${object.power}/${object.toughness}`;
    const facts = [
      isMixed && `${view.players[object.controller]?.name}'s`,
      size,
      ...badgesOf(view, object).map(({ text }) => text),
    ];
    const told = facts.filter(Boolean).join(", ");
    return { ...candidate, label: told ? `${candidate.label} (${told})` : candidate.label };
  });
  return detailed.map((candidate) => {
    const twins = detailed.filter(({ label }) => label === candidate.label);
    return twins.length === 1
      ? candidate
      : { ...candidate, label: `${candidate.label} #${twins.indexOf(candidate) + 1}` };
  });
}

export function Listing({ question, view, draft, onAnswer }: Asked<"order" | "target" | "choose">): JSX.Element {
  const { min, max, candidates } = question;
  const { chosen } = draft;
  const wanted = min === max ? `${min}` : `${min} to ${Math.min(max, candidates.length)}`;
  return (
    <>
      {labelled(view, candidates).map(({ id, label }) => (
        <button
          key={id}
          type="button"
          aria-pressed={max === 1 ? undefined : chosen.includes(id)}
          onClick={() => draft.pick(id)}
        >
          {label}
        </button>
      ))}
      {(max > 1 || min === 0) && (
        <button
          type="button"
          class="primary"
          disabled={chosen.length < min || chosen.length > max}
          onClick={() => onAnswer(chosen)}
        >
          {max === 1 ? "None" : `Done (${chosen.length} of ${wanted})`}
        </button>
      )}
    </>
  );
}

export function Ordering({
  question,
  view,
  draft: { chosen, setChosen },
  onAnswer,
}: Asked<"order" | "target" | "choose">): JSX.Element {
  const labels = new Map(labelled(view, question.candidates).map(({ id, label }) => [id, label]));
  const earlier = (id: number, at: number): void => setChosen(chosen.toSpliced(at, 1).toSpliced(at - 1, 0, id));
  return (
    <>
      {chosen.map((id, at) => (
        <button key={id} type="button" title="Put it earlier" onClick={() => at > 0 && earlier(id, at)}>
          {at > 0 && <Icon name="left" />}
          {at + 1}. {labels.get(id)}
        </button>
      ))}
      <button type="button" class="primary" onClick={() => onAnswer(chosen)}>
        In this order
      </button>
    </>
  );
}

export function Dividing({ question, view, draft: { chosen, setChosen }, onAnswer }: Asked<"divide">): JSX.Element {
  const { among, total, atLeast } = question;
  const sum = chosen.reduce((all, share) => all + share, 0);
  return (
    <>
      {labelled(view, among).map(({ id, label }, at) => (
        <Stepper
          key={id}
          label={label}
          value={chosen[at] ?? 0}
          min={atLeast}
          max={total}
          onChange={(share) => setChosen(chosen.with(at, share))}
        />
      ))}
      <button type="button" class="primary" disabled={sum !== total} onClick={() => onAnswer(chosen)}>
        Done ({sum} of {total})
      </button>
    </>
  );
}

export function Declaring({
  question,
  view,
  draft: { pairs, setPairs },
  onAnswer,
}: Asked<"attackers" | "blockers">): JSX.Element {
  const { kind } = question;
  const creatures = labelled(view, question.creatures);
  const all = [...new Map(creatures.flatMap(({ against }) => against).map((each) => [each.id, each])).values()];
  const others = new Map(labelled(view, all).map(({ id, label }) => [id, label]));
  const [verb, does] = kind === "attackers" ? ["Attack", "attacks"] : ["Block", "blocks"];
  const has = (creature: number, other: number): boolean =>
    pairs.some((pair) => pair[0] === creature && pair[1] === other);
  const toggle = (creature: number, other: number): void => {
    // Some creatures can block several attackers, and none attacks twice (508.1b).
    const kept = pairs.filter((pair) => pair[0] !== creature || (kind === "blockers" && pair[1] !== other));
    setPairs(has(creature, other) ? kept : [...kept, [creature, other]]);
  };
  // With one thing to attack or block, there is only who does.
  const isPlain = all.length === 1;
  const everybody = creatures.flatMap(({ id, against: [first] }): Pair[] => (first ? [[id, first.id]] : []));
  const count = new Set(pairs.map(([creature]) => creature)).size;
  return (
    <>
      {creatures.map(({ id, label, against }) => {
        const buttons = against.map((other) => (
          <button
            key={other.id}
            type="button"
            class={isPlain ? undefined : "small"}
            aria-pressed={has(id, other.id)}
            onClick={() => toggle(id, other.id)}
          >
            {isPlain ? label : others.get(other.id)}
          </button>
        ));
        if (isPlain) return <Fragment key={id}>{buttons}</Fragment>;
        return (
          <fieldset key={id} class="row pairing" aria-label={`${label} ${does}`}>
            <span>
              <b>{label}</b> {does}
            </span>
            {buttons}
          </fieldset>
        );
      })}
      {kind === "attackers" && count < creatures.length && creatures.length > 1 && (
        <button type="button" onClick={() => setPairs(everybody)}>
          All of them
        </button>
      )}
      <button type="button" class="primary" onClick={() => onAnswer(answerOf(kind, pairs))}>
        {count === 0 ? `No ${kind}` : `${verb} with ${count}`}
      </button>
    </>
  );
}
