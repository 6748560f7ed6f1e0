import { site } from "../shell/fetching.ts";
import "./custom.css";
import type { ComponentChildren, JSX } from "preact";
import type { PrintedCard } from "../../src/cards/printed.ts";
import type { Fault } from "../../src/site/check-draft.ts";
import { cardOf, DRAFT_FIELDS, type Draft, type DraftField, numbersOf } from "../../src/site/draft.ts";
import { CardFrame } from "../parts/card-frame.tsx";
import { Icon } from "../parts/icon.tsx";
import { Symbols } from "../parts/mana.tsx";
import { Problem } from "../parts/notice.tsx";
import { navigate, type PageProps, tryCustomHref, useTitle } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { Engine } from "../worker/engine.ts";
import type { Checks } from "./custom.worker.ts";
import { useDraft } from "./use-draft.ts";

const compiler = new Engine<Checks>("custom");

const LABELS: Readonly<Record<DraftField, readonly [label: string, example: string]>> = {
  name: ["Name", "Tollgate Owl"],
  mana_cost: ["Mana cost", "1W"],
  type_line: ["Type line", "Creature - Bird"],
  oracle_text: ["Rules text", "Flying\nWhenever an opponent casts a spell, you gain 2 life."],
  power: ["Power", "1"],
  toughness: ["Toughness", "2"],
  loyalty: ["Loyalty", ""],
  defense: ["Defense", ""],
};
const EXAMPLE: Draft = Object.fromEntries(DRAFT_FIELDS.map((field) => [field, LABELS[field][1]]));

export function CustomPage({ route }: PageProps): JSX.Element {
  useTitle("Custom card");
  const { draft, change, clear } = useDraft(route.params);
  const card = cardOf(draft);
  const isBlank = DRAFT_FIELDS.every((field) => !draft[field]);
  const { value, error, pending } = useAsync(
    async () => ({
      card,
      ...(await compiler.call("checkDraft", { ...card, new_words: (await site()).newWords }, { seconds: 60 })),
    }),
    [JSON.stringify(card)],
    80,
  );
  // Marks stay while more is typed, as long as the words up to their end are the same.
  const faults = (isBlank ? [] : (value?.faults ?? [])).filter(({ field, end }) =>
    (card[field] ?? "").startsWith(value?.card[field]?.slice(0, end) ?? ""),
  );
  const isUnderstood = value?.faults.length === 0 && !isBlank;

  const control = (field: DraftField): JSX.Element => {
    const shared = {
      value: draft[field] ?? "",
      placeholder: isBlank ? LABELS[field][1] : undefined,
      "aria-invalid": faults.some((fault) => fault.field === field),
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
        change({ ...draft, [field]: currentTarget.value }),
    };
    return (
      <div key={field} class={`field custom-${field}`}>
        <span>
          <label for={field}>{LABELS[field][0]}</label>
        </span>
        {field === "oracle_text" ? (
          <textarea id={field} rows={4} {...shared} />
        ) : (
          <input id={field} type="text" autocomplete="off" spellcheck={false} {...shared} />
        )}
      </div>
    );
  };
  return (
    <div class="page custom-page">
      <header>
        <h1>Custom card</h1>
        <p class="muted">
          Word it as a real card would be, with an ability on each line. Write symbols as <code>{"{T}"}</code> and{" "}
          <code>{"{G}"}</code>, and the card itself as its name or <code>~</code>.
        </p>
      </header>
      <div class="stack">
        <div class="custom-fields">
          {(["name", "mana_cost", "type_line"] as const).map(control)}
          {numbersOf(draft.type_line || "Creature").map(control)}
          {control("oracle_text")}
        </div>
        <div role="status">
          {error ? (
            <Problem>{error}</Problem>
          ) : isUnderstood && value.warnings.length > 0 ? (
            <Warnings warnings={value.warnings} />
          ) : isUnderstood ? (
            <div class="notice good">
              <b>Understood.</b> The engine reads every word, and can play this card.
            </div>
          ) : (
            value && !isBlank && <Faults faults={value.faults} />
          )}
        </div>
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={!isUnderstood || pending}
            onClick={() => navigate(tryCustomHref(card))}
          >
            <Icon name="play" />
            Put it on the board
          </button>
          <button type="button" onClick={() => (isBlank ? change(EXAMPLE) : clear())}>
            {isBlank ? "Fill in an example" : "New card"}
          </button>
        </div>
      </div>
      <div class="custom-preview">
        <CardFrame face={card} draw={(field, start, end) => marked(card, faults, field, start, end)} />
      </div>
    </div>
  );
}

function Warnings({ warnings }: { readonly warnings: readonly string[] }): JSX.Element {
  return (
    <div class="notice warn">
      <b>Is this what you meant?</b> The engine reads every word, and will play the card as it is written.
      <ul class="plain-list">
        {warnings.map((message) => (
          <li key={message}>
            <Symbols text={message} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Faults({ faults }: { readonly faults: readonly Fault[] }): JSX.Element {
  return (
    <div class="notice warn">
      <b>Not understood yet.</b>
      <ul class="plain-list">
        {faults.map(({ words, reason, suggestion }, at) => (
          <li key={at}>
            {words && (
              <>
                “<Symbols text={words} />
                ”:{" "}
              </>
            )}
            {words ? reason : reason.replace(/^i/, "I")}.
            {suggestion && <Symbols text={` Did you mean “${suggestion}”?`} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

function marked(
  card: PrintedCard,
  faults: readonly Fault[],
  field: DraftField,
  start: number,
  end: number,
): ComponentChildren {
  const own = faults.filter((fault) => fault.field === field);
  const inside = own.flatMap((fault) => [fault.start, fault.end]).filter((at) => start < at && at < end);
  const cuts = [...new Set([start, ...inside, end])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, at) => {
    const from = cuts[at] ?? start;
    const words = <Symbols key={from} text={card[field]?.slice(from, to) ?? ""} />;
    const isUnread = own.some((fault) => fault.start <= from && to <= fault.end);
    return isUnread ? (
      <mark key={from} class="unread">
        {words}
      </mark>
    ) : (
      words
    );
  });
}
