// The nodes that the page itself makes, and their short names in links. `D4` and `pass` are moves;
// `b-D4`, `w-D4` and `e-D4` set up; `black` and `white` give the turn.

import type { Color } from "plywise";
import { messageOf } from "../errors";
import type { Node } from "../tree";
import { opponentOf } from "./position";
import { type Coordinates, letterOf } from "./sgf";

export function toNode(step: string, mover: Color, coordinates: Coordinates): string {
  if (step === "black" || step === "white") return `PL[${letterOf(step)}]`;
  const [, tool, point] = step.match(/^([bwe])-(?!pass)(.*)/) ?? [];
  const name = tool ? `A${tool.toUpperCase()}` : letterOf(mover);
  return `${name}[${coordinates.letters(point ?? step)}]`;
}

function turnAfter(step: string, mover: Color): Color {
  if (step === "black" || step === "white") return step;
  return step.charAt(1) === "-" ? mover : opponentOf(mover);
}

export function stepError(number: number, step: string, cause: string): Error {
  return new Error(`step ${number} (${step.slice(0, 20)}): ${cause}`);
}

/** Throws the cause if a step means nothing. The root stays as it is. */
export function toNodes(
  steps: Node<string>[],
  first: Color,
  coordinates: Coordinates,
): Node<string>[] {
  const turns = [first];
  return steps.map(({ step, parent }, index) => {
    if (index === 0) return { step, parent };
    const mover = turns[parent] as Color;
    turns.push(turnAfter(step, mover));
    try {
      return { step: toNode(step, mover, coordinates), parent };
    } catch (error) {
      throw stepError(index, step, messageOf(error));
    }
  });
}

/** `undefined` if some node is more than a step. */
export function toSteps(
  nodes: Node<string>[],
  coordinates: Coordinates,
): Node<string>[] | undefined {
  const steps = [{ step: "", parent: -1 }];
  const turns: Color[] = ["black"];
  for (const { step: node, parent } of nodes.slice(1)) {
    const [, name, value = ""] = node.match(/^(A?[BWE]|PL)\[(\w*)\]$/) ?? [];
    const [mover, point] = [turns[parent] as Color, coordinates.point(value)];
    const setup = name?.startsWith("A") && point && `${name.charAt(1).toLowerCase()}-${point}`;
    const step = name === "PL" ? { B: "black", W: "white" }[value] : setup || point;
    if (!step || toNode(step, mover, coordinates) !== node) return undefined;
    steps.push({ step, parent });
    turns.push(turnAfter(step, mover));
  }
  return steps;
}
