// A problem, played out against its file's tree or the solver, with its answer hidden.

import type { GoRecord, RecordMark, Ruling } from "plywise";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useSearch } from "../search/client";
import { goTo } from "../tree";
import { Button, Section, Thinking } from "../ui/controls";
import { useReply } from "../ui/reply";
import { capitalize } from "../ui/text";
import { TreeStepper } from "../ui/Variations";
import type { PageProps } from "../work";
import { ofGame, posed } from "./file";
import type { Pick } from "./GroupView";
import { PreviewMarks, Sign } from "./marks";
import { markupOf } from "./markup";
import { playMove } from "./PlayView";
import { partAround } from "./part";
import { parse } from "./position";
import { Heading, previewWords } from "./Status";
import { type Problem, type Session, withTree } from "./session";
import { moveNodes, playableLine, sceneOf, studyOf, treeOf } from "./study";
import type { View } from "./view";

const TITLES: Partial<Record<Ruling["standing"], string>> = {
  solved: "Solved",
  failed: "Not solved",
  unjudged: "Not judged",
  unposed: "Not a problem",
};

/** The file's marks after `moves`, which its comment there may name. */
function marksAfter(solution: GoRecord, moves: string[]): RecordMark[] {
  let node = solution.node(0);
  for (const point of moves) {
    const children = node.children.map((child) => solution.node(child));
    const next = children.find(({ move }) => move?.point === point);
    if (!next) return [];
    node = next;
  }
  return node.marks;
}

export function useProblemView(
  props: PageProps<Session>,
  pointed: string | undefined,
  setPick: (pick: Pick) => void,
): View | undefined {
  const { session, change, replace, attempt } = props;
  const { tree, problem, source } = session;
  const { game, state } = sceneOf(tree);
  const { record, moves: played } = studyOf(tree);
  const root = useMemo(() => {
    const alone = problem && { nodes: tree.nodes.slice(0, 1), at: 0, end: 0 };
    return (
      alone && {
        state: sceneOf(alone).state,
        sgf: problem.solution ?? studyOf(alone).record.toSgf(),
        solution: problem.solution === undefined ? undefined : parse(problem.solution),
      }
    );
  }, [problem, tree.nodes[0]?.step]);
  const moves = moveNodes(tree, tree.at).flatMap((node) => played[node]?.point ?? []);
  const found = useSearch(
    "goAttempt",
    problem && root && { sgf: root.sgf, group: problem.group, moves },
  );
  const ruling = found && "standing" in found ? found : undefined;
  useReply(ruling?.reply ?? undefined, (point) => playMove(props, point));
  // The task stays on show while a move is judged.
  const last = useRef<{ problem?: Problem; ruling?: Ruling }>({});
  if (ruling) last.current = { problem, ruling };
  const known = last.current.problem === problem ? last.current.ruling : undefined;
  if (!problem || !root) return undefined;

  const mover = root.state.to_move;
  const isOwnTurn = state.to_move === mover;
  const preview = isOwnTurn && pointed ? game.whatIf(pointed) : undefined;
  const isEmpty = preview && (preview.legal || preview.reason !== "occupied");
  const start = goTo(tree, 0);
  const group = known?.group ?? problem.group;
  const marked = state.points.filter(
    ({ point, stone }, index) => group.includes(point) && stone === root.state.points[index]?.stone,
  );
  const markup = markupOf(root.solution ? marksAfter(root.solution, moves) : [], state);
  const reveal = (): void => {
    const isRecord = problem.solution !== undefined;
    const own = (): Session => ({ game: "go", tree: treeOf(parse(root.sgf)), isRecord });
    const answer = source ? ofGame(source.file, source.index) : own();
    replace({ ...answer, showsAnswer: true });
    if (!isRecord && group[0]) setPick({ tree: answer.tree, stone: group[0], first: mover });
  };
  const next =
    source &&
    source.index + 1 < source.file.records.length &&
    (() =>
      attempt("The next problem cannot be opened", () =>
        replace(posed(ofGame(source.file, source.index + 1))),
      ));
  const detail = (): JSX.Element | string => {
    if (!found) return <Thinking>Judging the position</Thinking>;
    if ("refusal" in found) return `${capitalize(found.refusal)}.`;
    if (found.standing !== "open") return found.text;
    if (!isOwnTurn) return <Thinking>{capitalize(state.to_move)} replies</Thinking>;
    return `${tree.at === 0 && marked.length > 0 ? "It is about the stones with triangles. " : ""}${found.text}`;
  };
  const line = playableLine(tree);
  return {
    topic: "problem",
    part: partAround([root.state, state]),
    status: (
      <>
        <Heading color={mover}>
          {(ruling && TITLES[ruling.standing]) ?? known?.task ?? `${capitalize(mover)} to play`}
        </Heading>
        <p>{detail()}</p>
        {ruling?.dispute && <p class="dispute">{ruling.dispute}</p>}
        {isEmpty && <p class="note">{previewWords(game, preview)}</p>}
        <div class="row last">
          <Button onClick={() => change(withTree(session, start))}>Try again</Button>
          {next && <Button onClick={next}>Next problem</Button>}
        </div>
      </>
    ),
    // The other side would answer again at once, so Undo takes back its move too.
    stepper: (
      <TreeStepper
        tree={tree}
        line={line.filter(
          (node, depth) => depth % 2 === 0 || node === tree.at || node === line.at(-1),
        )}
        name={`Move ${state.move}`}
        onChange={(tree) => change(withTree(session, tree))}
      />
    ),
    panel: (
      <Section
        title={
          source && source.file.records.length > 1
            ? `Problem ${source.index + 1} of ${source.file.records.length}`
            : "Problem"
        }
      >
        {ruling?.comment && <p class="comment">{ruling.comment}</p>}
        <div class="row">
          <Button disabled={!isOwnTurn} onClick={() => playMove(props, "pass")}>
            Pass
          </Button>
          <Button onClick={reveal}>
            {ruling?.standing === "unposed" ? "Leave the problem" : "Show the answer"}
          </Button>
        </div>
        <p class="note">
          {problem.solution
            ? "The file's own tree takes the other side, and the solver where that ends."
            : "The solver takes the other side."}{" "}
          A link shares the problem, and shows no answer.
        </p>
      </Section>
    ),
    marks: (
      <>
        {markup.lastMove}
        {markup.marks}
        {marked.map((at) => (
          <Sign key={at.point} at={at} shape="triangle" />
        ))}
        {isEmpty && <PreviewMarks preview={preview} color={mover} />}
      </>
    ),
    facts: [["in question", marked.map(({ point }) => point)], ...markup.facts],
    press: ({ point }) => isOwnTurn && playMove(props, point),
    needsPreview: () => true,
    toSvg: (title) => record.nodeSvg(tree.at, title),
  };
}
