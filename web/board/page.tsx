import "./board.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { Loading, Problem } from "../parts/notice.tsx";
import { href, type PageProps, useTitle } from "../shell/router.ts";
import { EXAMPLES } from "./examples.ts";
import { GameDialog, ShareDialog } from "./game-dialogs.tsx";
import { OutcomesPanel } from "./outcomes.tsx";
import { Playfield } from "./playfield.tsx";
import { Story } from "./story.tsx";
import { TextEditor } from "./text-editor.tsx";
import { useBoard } from "./use-board.ts";

const PANELS = ["Explanation", "Outcomes", "Text"] as const;

export function BoardPage({ route }: PageProps): JSX.Element {
  const board = useBoard(route);
  const { opened, scene, refusal, change, dismiss } = board;
  const [panel, setPanel] = useState<(typeof PANELS)[number]>("Explanation");
  const [dialog, setDialog] = useState<"game" | "share">();
  const problem = opened && "problem" in opened.showing ? opened.showing.problem : undefined;
  useLayoutEffect(() => {
    if (problem) setPanel("Text");
  }, [problem]);
  useTitle(scene?.title ?? "The board");
  const note = scene?.note ?? EXAMPLES.find(({ text }) => text === opened?.place.text)?.note;
  const show = (next?: typeof dialog): void => {
    dismiss();
    setDialog(next);
  };
  return (
    <div class="page wide board-page">
      <header class="board-head">
        <div>
          <h1>{scene?.title ?? "The board"}</h1>
          {note && <p class="muted">{note}</p>}
        </div>
        <div class="row">
          <a class="button small" href={href("gallery")}>
            Gallery
          </a>
          <a class="button small" href={href("board", "", { new: "1" })}>
            New
          </a>
          <button type="button" class="small" disabled={!scene || !!problem} onClick={() => show("game")}>
            Players
          </button>
          <button type="button" class="small" disabled={!opened} onClick={() => show("share")}>
            <Icon name="link" />
            Share
          </button>
        </div>
      </header>
      {!opened && (refusal ? <Problem>{refusal}</Problem> : <Loading>Setting the board up…</Loading>)}
      {opened && (
        <div class="board-layout">
          <div class="board-main">
            {problem && !scene && <p class="notice warn">The board waits until the scenario's text can be played.</p>}
            {problem && refusal && <Problem>{refusal}</Problem>}
            {scene && (
              <div class="playfield" inert={problem !== undefined}>
                <Playfield
                  {...{ scene }}
                  board={dialog ? { ...board, refusal: undefined } : board}
                  place={opened.place}
                />
              </div>
            )}
          </div>
          <section class="board-side" aria-label="Explanation and text">
            <div class="side-tabs">
              {PANELS.map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={panel === name}
                  disabled={!!problem && name !== "Text"}
                  onClick={() => setPanel(name)}
                >
                  {name}
                </button>
              ))}
            </div>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys */}
            <div class="side-body" tabIndex={0}>
              <h2 class="unseen">{panel}</h2>
              {panel === "Explanation" && scene && <Story scene={scene} go={board.go} />}
              {panel === "Outcomes" && <OutcomesPanel text={opened.place.text} change={change} />}
              {panel === "Text" && <TextEditor text={opened.place.text} problem={problem} write={board.write} />}
            </div>
          </section>
        </div>
      )}
      {dialog === "game" && scene && <GameDialog {...{ scene, change, refusal }} onClose={() => show()} />}
      {dialog === "share" && <ShareDialog onClose={() => show()} />}
    </div>
  );
}
