// What becomes of stones, in one scale for the life solver and for capture reading.

import type { Color, Fate, Move, Reading } from "plywise";
import { capitalize } from "../ui/text";

export interface Outcome extends Fate {
  /** The first move, where one matters. */
  point: string | null;
  line: Move[];
  /** Absent if the life solver found it. */
  reading?: "capture" | "ladder";
}

export const UNKNOWN: Outcome = {
  verdict: "unknown",
  seki: false,
  first_threat: null,
  proved: false,
  gets_out: false,
  point: null,
  line: [],
};

export function ofReading(found: Reading, reading: Outcome["reading"] = "capture"): Outcome {
  const verdicts = { captured: "dead", escapes: "alive", ko: "ko", unknown: "unknown" } as const;
  const { verdict, first_threat, first_move: point, line } = found;
  return { ...UNKNOWN, verdict: verdicts[verdict], first_threat, point, line, reading };
}

export const BEST = 4;

/** From 0, the worst for `side`, to `BEST`. An unknown fate is no better or worse than any. */
export function worth({ verdict, seki, first_threat }: Fate, owner: Color, side = owner): number {
  const ko = first_threat === owner ? 1 : 2;
  const forOwner = { dead: 0, ko, alive: seki ? 3 : BEST, unknown: Number.NaN }[verdict];
  return side === owner ? forOwner : BEST - forOwner;
}

/** Such as "lives in seki". */
export function fateWords(fate: Fate & Pick<Outcome, "reading">): string {
  const { verdict, reading, first_threat } = fate;
  if (verdict === "unknown") return "has an unknown fate";
  if (first_threat) return `is in a ko, and ${capitalize(first_threat)} needs the first threat`;
  if (verdict === "dead") {
    return reading ? `is captured${reading === "ladder" ? " in a ladder" : ""}` : "dies";
  }
  return reading ? "escapes" : fate.gets_out ? "gets out" : fate.seki ? "lives in seki" : "lives";
}

export function certainty({ verdict, proved }: Fate): string {
  return verdict === "unknown" ? "not found in time" : proved ? "proved" : "an estimate";
}

/** As in `plywise go life`: small for an estimate. */
export function fateLetter({ verdict, seki, proved }: Fate): string {
  const letter = { alive: seki ? "S" : "L", dead: "D", ko: "K", unknown: "?" }[verdict];
  return proved ? letter : letter.toLowerCase();
}
