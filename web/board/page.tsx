import "./board.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { Loading, Problem } from "../parts/notice.tsx";
import { ShareDialog } from "../parts/share.tsx";
import { href, type PageProps, useTitle } from "../shell/router.ts";
import { EXAMPLES } from "./examples.ts";
import { OutcomesPanel } from "./outcomes.tsx";
import { Playfield } from "./playfield.tsx";
import { Story } from "./story.tsx";
import { TextEditor } from "./text-editor.tsx";
import { useBoard } from "./use-board.ts";

/** In characters. A whole question is set smaller than a heading. */
const LONG_TITLE = 70;
const PANELS = ["Explanation", "Outcomes", "Text"] as const;

export function BoardPage({ route }: PageProps): JSX.Element {
  const board = useBoard(route);
  const { opened, scene, refusal, change } = board;
  const [panel, setPanel] = useState<(typeof PANELS)[number]>("Explanation");
  const [hasOpenedText, setOpenedText] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const problem = opened && "problem" in opened.showing ? opened.showing.problem : undefined;
  const showPanel = (name: typeof panel): void => {
    setPanel(name);
    if (name === "Text") setOpenedText(true);
  };
  useTitle(scene?.title ?? "The board");
  const note = scene?.note ?? EXAMPLES.find(({ text }) => text === opened?.place.text)?.note;
  return (
    <div class="page wide board-page">
      <header class="board-head">
        <h1 class={(scene?.title?.length ?? 0) > LONG_TITLE ? "long" : undefined}>{scene?.title ?? "The board"}</h1>
        <div class="row">
          <a class="button quiet" href={href("gallery")}>
            Gallery
          </a>
          <a class="button quiet" href={href("board", "", { new: "1" })}>
            New
          </a>
          <button type="button" class="quiet" disabled={!opened} onClick={() => setSharing(true)}>
            <Icon name="link" />
            Share
          </button>
        </div>
        {note && <p class="muted">{note}</p>}
      </header>
      {!opened && (refusal ? <Problem>{refusal}</Problem> : <Loading>Setting the board up…</Loading>)}
      {opened && (
        <div class="board-layout">
          <div class="board-main stack">
            {problem && panel !== "Text" && (
              <>
                <Problem>{problem.plain}</Problem>
                <div class="row">
                  <a class="button primary" href={href("board", "", { new: "1" })}>
                    Start a new board
                  </a>
                  <button type="button" onClick={() => showPanel("Text")}>
                    Open its text
                  </button>
                </div>
              </>
            )}
            {problem && panel === "Text" && !scene && (
              <p class="notice warn">The board waits until its text can be played.</p>
            )}
            {problem && refusal && <Problem>{refusal}</Problem>}
            {scene && (
              <div class="playfield" inert={problem !== undefined}>
                <Playfield {...{ scene, board }} place={opened.place} />
              </div>
            )}
          </div>
          <section class="board-side" aria-label="Explanation and text" hidden={!!problem && panel !== "Text"}>
            <div class="side-tabs">
              {PANELS.map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={panel === name}
                  disabled={!!problem && name !== "Text"}
                  onClick={() => showPanel(name)}
                >
                  {name}
                </button>
              ))}
            </div>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys */}
            <div class="side-body" tabIndex={0}>
              <h2 class="unseen">{panel}</h2>
              {panel === "Explanation" && scene && <Story scene={scene} go={board.go} isStrict={hasOpenedText} />}
              {panel === "Outcomes" && !problem && <OutcomesPanel text={opened.place.text} change={change} />}
              {panel === "Text" && (
                <TextEditor text={opened.place.text} problem={problem?.inText} write={board.write} />
              )}
            </div>
          </section>
        </div>
      )}
      {isSharing && <ShareDialog title="Share this board" holds="the whole board" onClose={() => setSharing(false)} />}
    </div>
  );
}
