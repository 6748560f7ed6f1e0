import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Edit, Inspection, Place, Scene, WayOut } from "../../src/board/scene.ts";
import type { ObjectView } from "../../src/game/seen.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Loading, Problem } from "../parts/notice.tsx";
import { messageOf } from "../shell/failure.ts";
import { cardHref } from "../shell/router.ts";
import { CardSheet, Offered, Reasons, Refused } from "./card-face.tsx";
import { CitedMessage } from "./lines.tsx";
import { CardSetUpControls } from "./set-up/card.tsx";
import { type Board, engine, PATIENCE } from "./use-board.ts";

export interface CardDialogProps extends Pick<Board, "change" | "refusal"> {
  readonly place: Place;
  readonly scene: Scene;
  readonly object: ObjectView;
  readonly onClose: () => void;
}

/** Whether the card may have another origin afterwards. */
const isMove = (edit: Edit): boolean =>
  edit.kind === "several" ? edit.edits.some(isMove) : ["moveCard", "addCard"].includes(edit.kind);

export function CardDialog({ place, scene, object, change, refusal, onClose }: CardDialogProps): JSX.Element {
  const [{ found, error }, setLook] = useState<{ found?: Inspection; error?: string }>({});
  // The worker answers in order, so the last answer is to the last question.
  useLayoutEffect(() => {
    engine.call("inspect", { place, id: object.id }, PATIENCE).then(
      (next) => setLook({ found: next }),
      (thrown: unknown) => setLook({ error: messageOf(thrown) }),
    );
  }, [place, object.id]);
  const why = useCallback(async () => found?.why ?? [], [found]);
  const whyNot = useCallback(() => engine.call("whyNot", { place, id: object.id }, PATIENCE), [place, object.id]);
  const finish = async (edit: Edit): Promise<void> => {
    if (await change(edit)) onClose();
  };
  const take = ({ edit }: WayOut): unknown => (isMove(edit) ? finish(edit) : change(edit));
  const problem = refusal ?? error;
  const isReal = object.card !== null && object.nature === "card" && !scene.customNames.includes(object.card);
  return (
    <Dialog title={object.name} onClose={onClose}>
      <div class="stack">
        <CardSheet view={scene.view} object={object}>
          {!found && !error && <Loading />}
          {found?.offers.map(
            ({ label, edit }, at) => edit && <Offered key={at} label={label} onClick={() => finish(edit)} />,
          )}
          {scene.later > 0 && found?.offers.some(({ edit }) => edit) && (
            <p class="muted">
              Acting here replaces the {scene.later > 1 ? `${scene.later} steps that follow` : "step that follows"}.
            </p>
          )}
          {found?.offers.map(
            ({ label, refused, wayOut }, at) =>
              refused && (
                <Refused key={at} label={label} {...refused}>
                  {wayOut && (
                    <button type="button" class="way-out" onClick={() => take(wayOut)}>
                      {wayOut.label}
                    </button>
                  )}
                </Refused>
              ),
          )}
          {found?.idle && <Refused {...found.idle} />}
        </CardSheet>
        {problem && (
          <Problem>
            <CitedMessage message={problem} />
          </Problem>
        )}
        <div>
          {found && found.why.length > 0 && (
            <>
              <Reasons title="Why is it what it is?" load={why} />
              <Reasons title="Why didn't it trigger or apply?" load={whyNot} />
            </>
          )}
          {found?.setUp && (
            <details class="fold" open={scene.stops.length === 1}>
              <summary>How it starts</summary>
              <CardSetUpControls setUp={found.setUp} {...{ scene, change, finish }} />
            </details>
          )}
          {isReal && (
            <a class="fold" href={cardHref(object.card)}>
              Its rules and rulings
            </a>
          )}
        </div>
      </div>
    </Dialog>
  );
}
