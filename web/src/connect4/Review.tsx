import type { Connect4State, GradedMove, Review } from "plywise";
import type { JSX } from "preact";
import { useSearch } from "../search/client";
import { Thinking } from "../ui/controls";
import { count } from "../ui/text";
import { PieceIcon, pieceClass, pieceName } from "./pieces";
import type { Playing } from "./session";

interface Props {
  session: Playing;
  pieces: Connect4State["pieces"];
  onStep: (at: number) => void;
}

/** The whole game's value, plotted, and the moves that were not best. */
export function ReviewPanel({ session: { rows, moves, at }, pieces, onStep }: Props): JSX.Element {
  const review = useSearch("review", moves ? { rows, moves } : undefined);
  if (!review) {
    return (
      <p class="note">
        {moves ? <Thinking>Grading each move</Thinking> : "There are no moves to review yet."}
      </p>
    );
  }
  return (
    <div class="review">
      <Plot {...{ review, at, pieces, onStep }} />
      {(["first", "second"] as const).map((player) => (
        <p key={player} class="note">
          {pieceName(pieces[player])}: {review[player].perfect} of{" "}
          {count(review[player].moves, "move")} best, {count(review[player].mistakes, "mistake")}.
        </p>
      ))}
      <ol class="entries" aria-label="Moves that were not best">
        {review.moves.map(
          (graded, index) =>
            graded.better !== null && (
              <li key={graded.move}>
                <button type="button" aria-current={index === at} onClick={() => onStep(index)}>
                  <PieceIcon symbol={pieces[graded.player]} />
                  <Remark graded={graded} name={pieceName(pieces[graded.player])} />
                </button>
              </li>
            ),
        )}
      </ol>
    </div>
  );
}

function Remark({ graded, name }: { graded: GradedMove; name: string }): JSX.Element {
  return (
    <span>
      <b class={graded.grade}>
        Move {graded.move}, {name}: {graded.grade.replace("-", " ")}
      </b>
      Column {graded.column} {graded.verdict}; column {graded.better} {graded.best_verdict}.
    </span>
  );
}

const [PLOT_WIDTH, HALF_HEIGHT, LABEL_HEIGHT] = [340, 44, 16];

type PlotProps = Omit<Props, "session"> & { review: Review; at: number };

/** A bar for each move: up if the first player is then winning, and longer the sooner. */
function Plot({ review, at, pieces, onStep }: PlotProps): JSX.Element {
  const step = PLOT_WIDTH / Math.max(review.values.length, 12);
  const most = Math.max(...review.values.map(Math.abs), 1);
  const top = HALF_HEIGHT + LABEL_HEIGHT;
  const turning = review.turning_move ? ` The last mistake was move ${review.turning_move}.` : "";
  return (
    <svg
      class="plot"
      viewBox={`0 ${-top} ${PLOT_WIDTH} ${2 * top}`}
      role="img"
      aria-label={`The value of the game after each move.${turning}`}
    >
      {at > 0 && <rect class="now" x={(at - 1) * step} y={-top} width={step} height={2 * top} />}
      <text x="6" y={-top + 13}>
        ↑ {pieceName(pieces.first)} wins
      </text>
      <text x="6" y={top - 6}>
        ↓ {pieceName(pieces.second)} wins
      </text>
      <path class="axis" d={`M0 0H${PLOT_WIDTH}`} />
      {review.values.map((value, index) => {
        const length = value === 0 ? 0 : 8 + ((HALF_HEIGHT - 10) * Math.abs(value)) / most;
        return (
          <g
            key={index}
            transform={`translate(${index * step})`}
            onPointerUp={() => onStep(index + 1)}
          >
            <rect class="reach" y={-top} width={step} height={2 * top} />
            <rect
              class={`bar ${value === 0 ? "level" : pieceClass(pieces[value > 0 ? "first" : "second"])}`}
              x={step * 0.15}
              y={value > 0 ? -length : value < 0 ? 0 : -1.5}
              width={step * 0.7}
              height={length || 3}
              rx="1.5"
            />
            {review.moves[index]?.grade === "mistake" && (
              <text class="slip" x={step / 2} y={value > 0 ? 14 : -6}>
                ?
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
