import type { Intersection } from "plywise";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { stepOf, type Tree } from "../tree";
import { download, SVG } from "../ui/download";
import { Recent, undoNew } from "../ui/Recent";
import { Screen } from "../ui/Screen";
import { Targets } from "../ui/Targets";
import { capitalize, legible } from "../ui/text";
import { TreeStepper, Variations } from "../ui/Variations";
import type { PageProps } from "../work";
import { Board } from "./Board";
import { useCountView } from "./CountView";
import type { Collection } from "./collection";
import { GamePanel } from "./GamePanel";
import { type Pick, useGroupView } from "./GroupView";
import { useOthers } from "./Others";
import { usePlayView } from "./PlayView";
import { useProblemView } from "./ProblemView";
import { lengthOf, wholeOf, within } from "./part";
import { RecordPanel } from "./RecordPanel";
import { useReview } from "./Review";
import { END, hidesAnswer, isBlank, type Session, withShape, withTree } from "./session";
import { moveNodes, playableLine, sceneOf, studyOf } from "./study";
import type { Facts } from "./view";

export type GoProps = PageProps<Session> & {
  openFiles: (files: File[]) => void;
  collection: Collection;
};

export function GoPage(props: GoProps): JSX.Element {
  const { session, change, replace } = props;
  const { tree } = session;
  const { moves, report } = studyOf(tree);
  const { game, state } = sceneOf(tree);
  const [pointed, setPointed] = useState<string>();
  const [pick, setPick] = useState<Pick>();
  const under = state.points.find(({ point }) => point === pointed);

  const review = useReview(props);
  const others = useOthers(props);
  const [problem, group, count] = [
    useProblemView(props, under?.point, setPick),
    useGroupView(props, pick, setPick),
    useCountView(props),
  ];
  const special = problem ?? group ?? review.view ?? count;
  const play = usePlayView(props, {
    isShown: !special,
    pointed: under,
    setPick,
    reviewing: review.toggle,
    others: others.marks,
  });
  const view = special ?? play;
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
    const move = moves[node];
    if (stepOf(tree, node) === END) return "No move";
    return move ? `${capitalize(move.color)} ${move.point}` : "Setup";
  };
  const saveSvg = (): void => {
    const { black, white } = report;
    const title = black && white ? legible(`${black} (Black) – ${white} (White)`) : "";
    download("go.svg", SVG, view.toSvg?.(title) ?? game.toSvg({ title }));
  };

  const hasGames = props.collection.loading !== undefined;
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
      onUndoStart={isBlank(session) ? undoNew(props) : undefined}
    />
  );
  return (
    <Screen class="go" topic={view.topic} status={view.status} {...{ board, stepper }}>
      {special !== count && special?.panel}
      {!session.problem && (
        <>
          {!hidesAnswer(session) && (
            <Variations
              {...{ tree, nameOf }}
              movesAt={(node) => moveNodes(tree, node).length}
              onChange={move}
              onPromote={(tree) => change({ ...withShape(session, tree), isRecord: false })}
              onDelete={(tree) => replace(withShape(session, tree))}
            />
          )}
          {review.panel}
          {special === count && count?.panel}
        </>
      )}
      {hasGames && others.panel}
      {!session.problem && <RecordPanel {...props} />}
      {view === play && view.panel}
      <GamePanel {...props} saveSvg={saveSvg} />
      {view === play && play.switches}
      {!hasGames && !session.problem && others.panel}
      <Recent {...props} />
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
