import { Fragment, type JSX } from "preact";
import type { Line } from "../../src/board/scene.ts";
import type { ExplainedEvent } from "../../src/game/told.ts";
import { STEP_NAMES } from "../../src/scenario/report/answer.ts";
import { Cited } from "../parts/citation.tsx";

/** For a message that ends in its rules, as "[601.2c, 115.1]". */
export function CitedMessage({ message }: { readonly message: string }): JSX.Element {
  const [, text = message, rules] = /^(.*) \[(\d{3}[\d.a-z, ]*)\]$/s.exec(message) ?? [];
  return <Cited text={text} rules={rules?.split(", ") ?? []} />;
}

export interface LinesProps {
  readonly lines: readonly Line[];
  /** The lines that come before these, after which a step of the turn is not named again. */
  readonly after?: readonly Line[];
  /** Their turn is named above them. */
  readonly isOneTurn?: boolean;
  readonly onChange?: (number: number) => void;
  /** Whether a false check is a fault. To whoever has changed a question by clicking, it is only how things now differ. */
  readonly isStrict?: boolean;
}

function Told({
  line,
  onChange,
  isStrict,
}: { readonly line: Line } & Pick<LinesProps, "onChange" | "isStrict">): JSX.Element {
  if (line.kind === "event") {
    const { event, times } = line;
    return (
      <li class={event.assumed ? "assumed" : undefined}>
        <Cited text={times > 1 ? `${event.text} (${times} times)` : event.text} rules={event.rules} />
      </li>
    );
  }
  if (line.kind === "check") {
    const { held, expected, actual, because } = line.check;
    const other = isStrict
      ? `✗ Expected: ${expected}. Actual: ${actual}`
      : `Not so on this board: ${expected}. Instead: ${actual}`;
    const text = held ? `✓ ${expected}${because ? `: ${because}` : ""}` : other;
    return (
      <li class={held ? "held" : isStrict ? "broken" : "muted"}>
        <CitedMessage message={text} />
      </li>
    );
  }
  return (
    <li class={`choice${line.isAssumed ? " assumed" : ""}`}>
      <span>
        <Cited text={line.isAssumed ? `Assumed: ${line.text}` : line.text} rules={line.rules} />
      </span>
      <button type="button" class="small" aria-label={`Change: ${line.text}`} onClick={() => onChange?.(line.number)}>
        Change
      </button>
    </li>
  );
}

export function Lines({ lines, after = [], isOneTurn, onChange, isStrict }: LinesProps): JSX.Element {
  const momentOf = ({ turn, active, step }: ExplainedEvent): string =>
    isOneTurn ? STEP_NAMES[step] : `Turn ${turn} (${active}), ${STEP_NAMES[step]}`;
  const before = after.findLast((line) => line.kind === "event");
  let last = before && momentOf(before.event);
  return (
    <ul class="plain-list lines">
      {lines.map((line, at) => {
        const moment = line.kind === "event" ? momentOf(line.event) : last;
        const isNew = moment !== last;
        last = moment;
        return (
          <Fragment key={at}>
            {isNew && <li class="eyebrow">{moment}</li>}
            <Told {...{ line, onChange, isStrict }} />
          </Fragment>
        );
      })}
    </ul>
  );
}
