import type { Intersection } from "plywise";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Tree } from "../tree";
import { download, SVG } from "../ui/download";
import { Screen } from "../ui/Screen";
import { Targets } from "../ui/Targets";
import { capitalize } from "../ui/text";
import { TreeStepper, Variations } from "../ui/Variations";
import type { PageProps } from "../work";
import { Board } from "./Board";
import { useCountView } from "./CountView";
import { GamePanel } from "./GamePanel";
import { type Pick, useGroupView } from "./GroupView";
import { usePlayView } from "./PlayView";
import { useProblemView } from "./ProblemView";
import { lengthOf, wholeOf, within } from "./part";
import { RecordPanel } from "./RecordPanel";
import { useReview } from "./ReviewView";
import {
  isBlank,
  movesAt,
  playableLine,
  type Session,
  sceneOf,
  studyOf,
  withTree,
} from "./session";
import type { Facts } from "./view";

export type GoProps = PageProps<Session> & { openFile: (file: File) => void };

export function GoPage(props: GoProps): JSX.Element {
  const { session, change, replace, replaced } = props;
  const { tree } = session;
  const { record, report } = studyOf(tree);
  const { game, state } = sceneOf(tree);
  const [pointed, setPointed] = useState<string>();
  const [pick, setPick] = useState<Pick>();
  const under = state.points.find(({ point }) => point === pointed);

  const [isReviewing, setReviewing] = useState(false);
  const review = useReview(props, isReviewing && !session.problem);
  const play = usePlayView(props, under, setPick, { value: isReviewing, onChange: setReviewing });
  const others = [
    useProblemView(props, under?.point, setPick),
    useGroupView(props, pick, setPick),
    review.view,
    useCountView(props),
  ];
  const view = others.find(Boolean) ?? play;
  const shown = view.state ?? state;
  const part = view.part ?? wholeOf(shown);
  const points = within(shown.points, shown, part);
  const labels = useMemo(
    () => describe(points, view.facts),
    [shown, JSON.stringify([part, view.facts])],
  );
  const at = (index: number): Intersection => points[index] as Intersection;

  const move = (tree: Tree<string>): void => change(withTree(session, tree));
  const nameOf = (node: number): string => {
    const { move } = record.node(node);
    return move ? `${capitalize(move.color)} ${move.point}` : "Setup";
  };
  const saveSvg = (): void => {
    const { black, white } = report;
    const title = black && white ? `${black} (Black) – ${white} (White)` : "";
    download("go.svg", SVG, view.toSvg?.(title) ?? game.toSvg({ title }));
  };

  const board = (
    <Board state={shown} part={part} marks={view.marks}>
      <Targets
        name="Points"
        width={lengthOf(part.columns)}
        labels={labels}
        pointed={points.findIndex(({ point }) => point === pointed)}
        needsPreview={(index) => view.needsPreview?.(at(index)) ?? false}
        onPoint={(index) => setPointed(points[index ?? -1]?.point)}
        onPress={(index) => view.press(at(index))}
      />
    </Board>
  );
  const stepper = view.stepper ?? (
    <TreeStepper
      tree={tree}
      line={playableLine(tree)}
      name={`Move ${state.move}`}
      onChange={move}
      onUndoStart={replaced && isBlank(session) ? () => replace(replaced.session) : undefined}
    />
  );
  return (
    <Screen class="go" topic={view.topic} status={view.status} {...{ board, stepper }}>
      {view !== play && view.panel}
      {!session.problem && (
        <>
          <Variations
            {...{ tree, nameOf }}
            movesAt={(node) => movesAt(tree, node)}
            onChange={move}
            onDelete={(tree) => replace(withTree(session, tree), "Bring back the variation")}
          />
          {review.panel}
          <RecordPanel {...props} />
        </>
      )}
      {view === play && view.panel}
      <GamePanel {...props} saveSvg={saveSvg} />
    </Screen>
  );
}

/** Each point for a screen reader. */
function describe(points: Intersection[], facts: Facts): string[] {
  const labels = new Map(
    points.map(({ point, stone }) => [point, `${point}: ${stone ?? "empty"}`]),
  );
  for (const [words, points] of facts) {
    for (const point of points) labels.set(point, `${labels.get(point)}, ${words}`);
  }
  return [...labels.values()].slice(0, points.length);
}
