// A problem, played out against the solver with its answer hidden.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useSearch } from "../search/client";
import { goTo, pathTo } from "../tree";
import { Button, Section, Thinking } from "../ui/controls";
import { useReply } from "../ui/reply";
import { capitalize } from "../ui/text";
import { TreeStepper } from "../ui/Variations";
import type { PageProps } from "../work";
import { certainty, fateWords } from "./fate";
import type { Pick } from "./GroupView";
import { LastMove, Marks, PreviewMarks } from "./marks";
import { playMove } from "./PlayView";
import { partAround } from "./part";
import { stonesOf } from "./position";
import type { Ruling, Task } from "./referee";
import { Heading, previewWords } from "./Status";
import { playableLine, positionOf, type Session, sceneOf, studyOf, withTree } from "./session";
import type { View } from "./view";

export function useProblemView(
  props: PageProps<Session>,
  pointed: string | undefined,
  setPick: (pick: Pick) => void,
): View | undefined {
  const { session, change } = props;
  const { tree, problem: group } = session;
  const { game, state } = sceneOf(tree);
  const attempt = useMemo(
    () => group && { group, positions: pathTo(tree).map((node) => positionOf(tree, node)) },
    [tree, group],
  );
  const ruling = useSearch("goAttempt", attempt);
  const judged = ruling?.kind === "unposed" ? undefined : ruling;
  useReply(judged?.reply, (point) => playMove(props, point));
  // The task stays on show while a move is judged.
  const posed = useRef<{ group?: string[]; task?: Task }>({});
  if (ruling) posed.current = { group, task: judged?.task };
  const task = posed.current.group === group ? posed.current.task : undefined;
  const root = useMemo(() => group && studyOf(tree).record.replay(0).state(), [group]);
  if (!attempt || !root) return undefined;

  const mover = attempt.positions[0]?.toMove ?? "black";
  const isOwnTurn = state.to_move === mover;
  const preview = isOwnTurn && pointed ? game.whatIf(pointed) : undefined;
  const isEmpty = preview && (preview.legal || preview.reason !== "occupied");
  const start = goTo(tree, 0);
  const reveal = (): void => {
    change({ ...withTree(session, start), problem: undefined });
    const stone = task?.group[0] ?? attempt.group[0];
    if (stone) setPick({ tree: start, stone, first: mover });
  };
  const defender = task?.defender;
  const stones = defender ? stonesOf(state, defender) : [];
  const marked = task?.group.filter((point) => stones.includes(point)) ?? [];
  const line = playableLine(tree);
  return {
    topic: "problem",
    part: partAround([root, state]),
    status: (
      <>
        <Heading color={mover}>{title(ruling, task) ?? `${capitalize(mover)} to play`}</Heading>
        <p>{detail(ruling, tree.at === 0, isOwnTurn)}</p>
        {isEmpty && <p class="note">{previewWords(game, preview)}</p>}
      </>
    ),
    // The solver would answer again at once, so Undo takes back its move too.
    stepper: (
      <TreeStepper
        tree={tree}
        line={line.filter((node, depth) => depth % 2 === 0 || node === line.at(-1))}
        name={`Move ${state.move}`}
        onChange={(tree) => change(withTree(session, tree))}
      />
    ),
    panel: (
      <Section title="Problem">
        <div class="row">
          <Button onClick={() => change(withTree(session, start))}>Try again</Button>
          <Button disabled={!isOwnTurn} onClick={() => playMove(props, "pass")}>
            Pass
          </Button>
          <Button onClick={reveal}>{task ? "Show the answer" : "Leave the problem"}</Button>
        </div>
        <p class="note">
          The solver takes the other side. A link shares the problem, not the answer.
        </p>
      </Section>
    ),
    marks: (
      <>
        <Marks shape="triangle" on={defender} points={marked} />
        <LastMove state={state} />
        {isEmpty && <PreviewMarks preview={preview} color={mover} />}
      </>
    ),
    facts: [["in question", marked]],
    press: ({ point }) => isOwnTurn && playMove(props, point),
    needsPreview: () => true,
  };
}

function title(ruling: Ruling | undefined, task: Task | undefined): string | undefined {
  if (ruling?.kind === "unposed") return "Not a problem";
  if (ruling?.kind === "solved") return "Solved";
  if (ruling?.kind === "failed") return "Not solved";
  return task && `${capitalize(task.mover)} to ${task.mover === task.defender ? "live" : "kill"}`;
}

function detail(
  ruling: Ruling | undefined,
  isStart: boolean,
  isOwnTurn: boolean,
): JSX.Element | string {
  if (!ruling) return <Thinking>The solver is reading</Thinking>;
  if (ruling.kind === "unposed") return `${capitalize(ruling.cause)}.`;
  const fate = `${capitalize(ruling.task.defender)} ${fateWords(ruling.fate)} (${certainty(ruling.fate)})`;
  switch (ruling.kind) {
    case "solved":
      return `${fate}.`;
    case "failed":
      return `${ruling.slip === "pass" ? "Passing" : ruling.slip} was a mistake. ${fate}.`;
    case "unjudged":
      return "The solver could not judge this move in time. Undo it to go on.";
    case "open":
      if (isStart) return "It is about the stones with triangles. The best may be a ko or a seki.";
      return isOwnTurn ? "Right so far. Go on." : <Thinking>The solver replies</Thinking>;
  }
}
