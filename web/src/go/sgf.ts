// A game's nodes as SGF text, such as `B[dd]C[Good.]`. The engine reads users' files and writes
// them as clean FF[4]; only that clean text is taken apart here.

import { type Color, GoGame, GoRecord } from "plywise";
import type { Node } from "../tree";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const MAX_SIDE = LETTERS.length;

const VALUE = /\[([^\]\\]*(?:\\.[^\]\\]*)*)\]/gs;
const PROPERTY = new RegExp(`([^\\s;()[\\]]+)((?:${VALUE.source})+)`, "gs");
const TOKEN = new RegExp(`[;()]|${PROPERTY.source}`, "gs");

export function parse(sgf: string): GoRecord {
  return GoRecord.readAll(new TextEncoder().encode(sgf), "UTF-8", 1)[0] as GoRecord;
}

export function nodesOf(record: GoRecord): Node<string>[] {
  const nodes: Node<string>[] = [];
  const forks: number[] = [];
  let last = -1;
  for (const [token] of record.toSgf().matchAll(TOKEN)) {
    if (token === "(") forks.push(last);
    else if (token === ")") last = forks.pop() ?? -1;
    else if (token === ";") last = nodes.push({ step: "", parent: last }) - 1;
    else (nodes[last] as Node<string>).step += token;
  }
  return nodes;
}

export function write(nodes: Node<string>[]): string {
  const forks = new Set(nodes.flatMap(({ parent }, index) => (parent < index - 1 ? [parent] : [])));
  // The parents of the variations that are open.
  const open: number[] = [];
  const parts = nodes.map(({ step, parent }) => {
    const closed = open.splice(open.findLastIndex((fork) => fork < parent) + 1).length;
    if (forks.has(parent)) open.push(parent);
    return `${")".repeat(closed)}${forks.has(parent) ? "(" : ""};${step}`;
  });
  return `(${parts.join("")}${")".repeat(open.length)})`;
}

/** The node with only the properties whose names `keep` likes. */
export function filtered(node: string, keep: (name: string) => boolean): string {
  return node.replace(PROPERTY, (property, name) => (keep(name) ? property : ""));
}

export function valuesOf(node: string, name: string): string[] {
  const values = filtered(node, (other) => other === name).matchAll(VALUE);
  return Array.from(values, ([, value = ""]) => value.replace(/\\(.)/gs, "$1"));
}

export function withProperty(node: string, name: string, value: string): string {
  return `${filtered(node, (other) => other !== name)}${name}[${value}]`;
}

export function letterOf(color: Color): string {
  return color === "black" ? "B" : "W";
}

/** The node's move, as `B[dd]`; empty if it has none. */
export function moveOf(node: string): string {
  return filtered(node, (name) => name === "B" || name === "W");
}

/** Between a board's names for its points and SGF's. */
export class Coordinates {
  private readonly game: GoGame;
  private readonly toLetters = new Map([["pass", ""]]);
  private readonly toPoint = new Map([["", "pass"]]);

  constructor(size: string) {
    this.game = new GoGame(size);
    const { width, points } = this.game.state();
    for (const [index, { point }] of points.entries()) {
      const letters = LETTERS.charAt(index % width) + LETTERS.charAt(index / width);
      this.toLetters.set(point, letters);
      this.toPoint.set(letters, point);
    }
  }

  /** Throws the cause if `point` names none. */
  letters(point: string): string {
    const name = this.toLetters.has(point.toLowerCase()) ? point.toLowerCase() : point;
    return this.toLetters.get(name) ?? (this.toLetters.get(this.game.whatIf(name).point) as string);
  }

  point(letters: string): string | undefined {
    return this.toPoint.get(letters);
  }

  /** Of a value such as `aa` or `aa:cc`. */
  points(value: string): string[] {
    const [from = "", to = from] = value.split(":");
    const span = (axis: number): string[] => {
      const ends = [from, to].map((corner) => LETTERS.indexOf(corner.charAt(axis)));
      return [...LETTERS.slice(Math.min(...ends), Math.max(...ends) + 1)];
    };
    if (from.length !== 2 || to.length !== 2) return [];
    return span(0).flatMap((column) => span(1).flatMap((row) => this.point(column + row) ?? []));
  }
}

let latest: { size: string; coordinates: Coordinates } | undefined;

export function coordinatesOf(size: string): Coordinates {
  if (latest?.size !== size) latest = { size, coordinates: new Coordinates(size) };
  return latest.coordinates;
}
