import type { JSX } from "preact";
import { Button, Section, Select } from "../ui/controls";
import { capitalize, count } from "../ui/text";
import { StoneIcon } from "./Board";
import { COLORS } from "./marks";
import type { PageProps } from "./Page";
import { atNode, fromBytes, MAX_GAMES, ofRecord, placeOf, type Source } from "./session";

/** The most faults, warnings or variations that are listed. */
const MAX_LISTED = 200;
const ENCODINGS = ["UTF-8", "GBK", "Big5", "Shift_JIS", "EUC-KR", "windows-1251", "windows-1252"];

/** The open record: its players, the comment here, its variations and its faults. */
export function RecordPanel({
  session,
  source,
  change,
  replace,
  attempt,
}: PageProps & { source: Source }): JSX.Element {
  const { file, record, report, faults } = source;
  const { records } = file;
  const place = placeOf(session);
  const node = record.node(place.node);
  const isInRecord = place.steps.length === 0;
  const about = ["EV", "DT", "RE"].map((name) => record.info(name)).filter(Boolean);
  const visit = (node: number): void => change(atNode(session, node));
  const reread = (encoding: string): void => {
    const read = (): void => replace(fromBytes(file.bytes, undefined, encoding || undefined));
    attempt("The file cannot be read in that encoding", read);
  };
  const moveName = (index: number): string => {
    const { move } = record.node(index);
    return move ? `${capitalize(move.color)} ${move.point}` : "Setup";
  };
  return (
    <Section title="Record">
      {records.length > 1 && (
        <Select
          label={`${records.length === MAX_GAMES ? "The first " : ""}${records.length} games in this file`}
          value={`${records.indexOf(record)}`}
          options={records.map((_, index) => [`${index}`, `Game ${index + 1}`])}
          onChange={(index) =>
            attempt("This game cannot be opened", () => replace(ofRecord(file, Number(index))))
          }
        />
      )}
      <div class="players">
        {COLORS.map((color) => (
          <p key={color}>
            <StoneIcon color={color} /> <span class="unseen">{capitalize(color)}:</span>
            <bdi>{report[color] ?? "No name"}</bdi>
          </p>
        ))}
      </div>
      {about.length > 0 && <p class="note">{about.join(" · ")}</p>}
      {isInRecord && node.comment && <p class="comment">{node.comment}</p>}
      {isInRecord && node.children.length > 1 && (
        <div class="row">
          <span class="note">Variations:</span>
          {node.children.slice(0, MAX_LISTED).map((child) => (
            <Button key={child} onClick={() => visit(child)}>
              {moveName(child)}
            </Button>
          ))}
        </div>
      )}
      {session.steps.length > 0 && (
        <div class="row">
          <Button onClick={() => visit(place.node)}>Back to the record</Button>
        </div>
      )}
      {report.error && <p class="mistake">The game is damaged: {report.error}.</p>}
      <p class="note">
        {count(report.moves, "move")}, and{" "}
        {faults.length > 0 ? count(faults.length, "fault") : "no faults"}.
        {report.rules_assumed && " The record names no rules."}
      </p>
      {faults.length > 0 && (
        <ol class="entries" aria-label="Faults">
          {faults.slice(0, MAX_LISTED).map((fault) => (
            <li key={fault.node}>
              <button
                type="button"
                aria-current={fault.node === place.node}
                onClick={() => visit(fault.node)}
              >
                <b class="mistake">{capitalize(fault.message)}</b>
              </button>
            </li>
          ))}
        </ol>
      )}
      <details class="note">
        <summary>
          Encoding{report.warnings.length > 0 && ` and ${count(report.warnings.length, "warning")}`}
        </summary>
        {report.warnings.slice(0, MAX_LISTED).map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
        <Select
          label="If names look wrong, read the file as"
          value={file.encoding ?? ""}
          options={[["", "It says, or a guess"], ...ENCODINGS.map((name) => [name, name] as const)]}
          onChange={reread}
        />
      </details>
    </Section>
  );
}
