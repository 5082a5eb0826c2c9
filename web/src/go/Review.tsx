// The review of the main line: the graph of the lead, each player's mistakes, and what can be saved.

import type { Color, GoFinding } from "plywise";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useErrand, useSearch } from "../search/client";
import { goTo, lastOnMainLine, leafUnder, parentOf, type Tree } from "../tree";
import { Button, Section, Thinking } from "../ui/controls";
import { download, HTML, SGF } from "../ui/download";
import { revealBoard } from "../ui/reveal";
import { capitalize, count, legible } from "../ui/text";
import type { PageProps } from "../work";
import { StoneIcon } from "./Board";
import { type Shown, useFindingView } from "./FindingView";
import { fromBytes, posed } from "./file";
import { Graph } from "./Graph";
import type { Progress } from "./jobs";
import { COLORS } from "./position";
import { type Session, toSgf, withTree } from "./session";
import { moveNodes, sceneOf, studyOf } from "./study";
import type { View } from "./view";

export interface Review {
  /** Its switch, which two passes also turn on. */
  toggle: { value: boolean; onChange: (isOn: boolean) => void };
  panel?: JSX.Element;
  view?: View;
}

export function useReview(props: PageProps<Session>): Review {
  const { session, change } = props;
  const { tree, problem } = session;
  const { record, report } = studyOf(tree);
  const main = useMemo(() => {
    const last = leafUnder(tree, 0);
    return { sgf: record.lineTo(last).toSgf(), moves: moveNodes(tree, last) };
  }, [tree.nodes]);

  const [isAsked, setAsked] = useState(false);
  const hasEnded = !problem && tree.at === main.moves.at(-1) && sceneOf(tree).state.is_over;
  useLayoutEffect(() => {
    if (hasEnded) setAsked(true);
  }, [hasEnded]);
  // It would be run again after each move of the next game.
  useLayoutEffect(() => {
    if (main.moves.length === 0) setAsked(false);
  }, [main.moves.length === 0]);
  const isOn = isAsked && !problem;
  const toggle = { value: isOn, onChange: setAsked };

  const progress = useSearch("goReview", isOn && main.moves.length > 0 ? main.sgf : undefined);
  const [picked, setShown] = useState<Shown>();
  const shown = isOn && picked?.tree === tree ? picked : undefined;
  const view = useFindingView(props, shown, setShown);
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    top.current?.scrollIntoView({ block: "nearest" });
  }, [isOn]);
  if (!isOn) return { toggle };

  const nodeOf = (move: number): number => main.moves[move - 1] ?? 0;
  const place = (node: number): Tree<string> => goTo({ ...tree, end: leafUnder(tree, 0) }, node);
  const onFinding = (finding: GoFinding): void => {
    const before = place(parentOf(tree, nodeOf(finding.move)));
    change(withTree(session, before));
    // A pass leaves nothing to draw.
    const line = finding.point === "pass" && finding.better ? "better" : "played";
    setShown({ tree: before, finding, line });
  };
  const onMove = (move: number): void => {
    change(withTree(session, place(nodeOf(move))));
    revealBoard();
  };
  const { leads = [], findings = [] } = progress ?? {};
  const panel = (
    <Section title="Review">
      <div ref={top}>
        {main.moves.length > 0 && (
          <Graph
            {...{ leads, findings, onMove, onFinding }}
            moves={main.moves.length}
            at={shown?.finding.move ?? moveNodes(tree, lastOnMainLine(tree)).length}
          />
        )}
        <p class="note" role="status">
          {main.moves.length > 0 ? summary(progress) : "There are no moves to review yet."}
        </p>
      </div>
      {findings.length > 0 &&
        COLORS.map((color) => (
          <Mistakes
            key={color}
            {...{ color, findings, onFinding }}
            name={report[color]}
            shown={shown?.finding}
          />
        ))}
      {progress?.complete && <Files {...props} {...{ progress }} sgf={main.sgf} />}
      <div class="row">
        <Button onClick={() => setAsked(false)}>Close the review</Button>
      </div>
    </Section>
  );
  return { toggle, panel, view };
}

function summary(progress: Progress | undefined): JSX.Element | string {
  if (!progress) return <Thinking>Reviewing</Thinking>;
  const { findings, moves, total, complete } = progress;
  if (!complete) {
    return (
      <Thinking>{moves < total ? `Reviewing move ${moves + 1}` : "Finding the reasons"}</Thinking>
    );
  }
  return (
    `${findings.length > 0 ? count(findings.length, "mistake") : "No mistakes"} found in ` +
    `${count(moves, "move")} of the main line. The lead and every cost are estimates.`
  );
}

/** One player's, the costliest first. */
function Mistakes(props: {
  color: Color;
  name: string | null;
  findings: GoFinding[];
  shown?: GoFinding;
  onFinding: (finding: GoFinding) => void;
}): JSX.Element {
  const { color, name, shown, onFinding } = props;
  const own = props.findings.filter((finding) => finding.color === color);
  return (
    <div class="mistakes">
      <h3>
        <StoneIcon color={color} /> {capitalize(color)}
        {name && (
          <>
            , <bdi>{legible(name)}</bdi>
          </>
        )}
        {own.length === 0 && <span class="note"> has none</span>}
      </h3>
      <ol class="entries" aria-label={`${capitalize(color)}'s mistakes`}>
        {own.map((finding) => (
          <li key={finding.move}>
            <button
              type="button"
              aria-current={finding.move === shown?.move}
              onClick={() => onFinding(finding)}
            >
              <span>
                <b>
                  Move {finding.move}, {finding.point}: {finding.summary}.
                </b>{" "}
                {finding.text}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The page to print, the record with its findings, and the problems. */
function Files(props: PageProps<Session> & { progress: Progress; sgf: string }): JSX.Element {
  const { session, replace, say, progress, sgf } = props;
  const ifAny = (use: (problems: string) => void) => (problems: string) =>
    problems
      ? use(problems)
      : say({ text: "No mistake makes a problem with a proved answer.", isProblem: false });
  const [annotate, isAnnotating] = useErrand("goAnnotated", (sgf) =>
    download("review.sgf", SGF, sgf),
  );
  const [save, isSaving] = useErrand(
    "goProblems",
    ifAny((sgf) => download("problems.sgf", SGF, sgf)),
  );
  const [solve, isPosing] = useErrand(
    "goProblems",
    ifAny((sgf) => replace(posed(fromBytes(new TextEncoder().encode(sgf))))),
  );
  return (
    <div class="row">
      <Button icon="save" onClick={() => download("review.html", HTML, progress.html)}>
        Page to print
      </Button>
      <Button icon="save" disabled={isAnnotating} onClick={() => annotate(toSgf(session))}>
        {isAnnotating ? <Thinking>Adding the mistakes</Thinking> : "SGF with the mistakes"}
      </Button>
      {progress.findings.some(({ proved }) => proved) && (
        <>
          <Button disabled={isPosing} onClick={() => solve(sgf)}>
            {isPosing ? <Thinking>Making them</Thinking> : "Solve its problems"}
          </Button>
          <Button icon="save" disabled={isSaving} onClick={() => save(sgf)}>
            {isSaving ? <Thinking>Making them</Thinking> : "SGF of its problems"}
          </Button>
        </>
      )}
    </div>
  );
}
