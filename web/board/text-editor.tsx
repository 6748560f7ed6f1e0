import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Problem } from "../parts/notice.tsx";
import type { Board } from "./use-board.ts";

const PAUSE_MS = 250;

export interface TextEditorProps extends Pick<Board, "write"> {
  readonly text: string;
  readonly problem?: string;
}

export function TextEditor({ text, problem, write }: TextEditorProps): JSX.Element {
  /** What has been typed and is not yet the board's text. */
  const [typed, setTyped] = useState<string>();
  const typing = useRef<{ timer?: number; isGoingOn: boolean }>({ isGoingOn: false }).current;
  const area = useRef<HTMLTextAreaElement>(null);
  const send = async (value: string): Promise<void> => {
    clearTimeout(typing.timer);
    const { isGoingOn } = typing;
    Object.assign(typing, { timer: undefined, isGoingOn: true });
    if (await write(value, isGoingOn)) setTyped((now) => (now === value ? undefined : now));
  };
  const line = Number(/^Line (\d+)/.exec(problem ?? "")?.[1]);
  const select = (): void => {
    const lines = text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.current?.focus();
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  };
  return (
    <div class="stack">
      <textarea
        ref={area}
        class="scenario-text"
        aria-label="Scenario text"
        aria-invalid={problem !== undefined}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={typed ?? text}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          clearTimeout(typing.timer);
          typing.timer = window.setTimeout(() => send(value), PAUSE_MS);
        }}
        onBlur={({ currentTarget: { value } }) => {
          if (typing.timer !== undefined) void send(value);
          typing.isGoingOn = false;
        }}
      />
      {problem && <Problem>{problem}</Problem>}
      <div class="row">
        {line > 0 && (
          <button type="button" class="small" onClick={select}>
            Go to line {line}
          </button>
        )}
        <a
          class="button small"
          download="scenario.yaml"
          href={`data:text/yaml;charset=utf-8,${encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd"))}`}
        >
          Save as a file
        </a>
      </div>
      <p class="muted">
        The board follows the text, and the text follows the board. <code>judgecall run</code> plays the same file.
      </p>
    </div>
  );
}
