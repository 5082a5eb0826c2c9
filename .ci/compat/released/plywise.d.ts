/* tslint:disable */
/* eslint-disable */
export type Color = "black" | "white";

export interface Move {
    color: Color;
    /** Such as `"D4"`, or `"pass"`. */
    point: string;
}

export interface Intersection {
    point: string;
    stone: Color | null;
    star: boolean;
}

export interface GoState {
    width: number;
    height: number;
    rules: string;
    komi: number;
    to_move: Color;
    /** How many moves have been made, passes included. */
    move: number;
    last_move: Move | null;
    /** The last two moves were passes. */
    is_over: boolean;
    /** The stones that each side has taken. */
    prisoners: Record<Color, number>;
    /** Row by row from the top left. */
    points: Intersection[];
}

export interface Outcome {
    captured: string[];
    /** The mover's own stones, lost by a suicide that the rules allow. */
    self_captured: string[];
    chain_size: number;
    liberties: number;
    /** The opposing chains that are left with one liberty. */
    ataris: { stone: string; chain_size: number; liberty: string }[];
    starts_ko: boolean;
}

export type Illegal =
| { reason: "occupied" | "off-board" | "suicide" | "ko" }
| { reason: "superko"; repeats: number };

export type Preview = {
    point: string;
    /** Its sign in `plywise go analyze`, unless the move is ordinary. */
    sign: string | null;
    /** In a few words, such as "captures 2 stones". */
    summary: string;
} & (({ legal: true } & Outcome) | ({ legal: false } & Illegal));

export interface Chain {
    color: Color;
    stones: string[];
    liberties: string[];
    /** The only liberty, if it is in atari. */
    last_liberty: string | null;
}

export interface PassAlive {
    stones: string[];
    territory: string[];
}

export interface Reading {
    stone: string;
    color: Color;
    to_move: Color;
    verdict: "captured" | "escapes" | "ko" | "unknown";
    /** In a ko, the side that must find the first threat. */
    first_threat: Color | null;
    /** The move by which `to_move` gets its way. */
    first_move: string | null;
    line: Move[];
    nodes: number;
}

export interface Setting {
    width: number;
    height: number;
    rules: string;
    move: number;
    player: Color;
}

export type Story = Setting &
Preview & {
    text: string;
    /** The sentences of `text` that tell of a chain's fate, the weightiest first. */
    remarks: string[];
    line: Move[];
    readings: Reading[];
};

export interface ChainStatus {
    color: Color;
    stones: string[];
    chain_size: number;
    liberties: number;
    last_liberty: string | null;
    pass_alive: boolean;
    can_be_captured: boolean;
    summary: string;
    attack: Reading | null;
    defense: Reading | null;
}

export interface GoAnalysis extends Setting {
    /** Two corners. Of a board with a side above 52, only a part is analysed. */
    area: [string, string];
    points: Preview[];
    chains: ChainStatus[];
}

export interface Score extends Record<Color, number> {
    winner: Color | null;
    /** Such as `"W+6.5"`. */
    result: string;
}

export interface DiagramOptions {
    title?: string;
    caption?: string;
    /** Moves to add as numbered stones. */
    line?: Move[];
    triangles?: string[];
}

export interface RecordNode {
    index: number;
    move: Move | null;
    comment: string | null;
    parent: number | null;
    /** The first carries on the line. */
    children: number[];
}

/** An illegal move, and its `line` and `column` in the file. */
export type Fault = Move &
Illegal & { move: number; main_line: boolean; line: number; column: number };

export type LocatedFault = Fault & { node: number; message: string };

export interface Report {
    file: null;
    /** Its number in the file, from 1. */
    game: number;
    width: number;
    height: number;
    rules: string;
    rules_assumed: boolean;
    komi: number | null;
    black: string | null;
    white: string | null;
    moves: number;
    stones: Record<Color, number>;
    faults: Fault[];
    warnings: string[];
    error: string | null;
}


export type Player = "first" | "second";
export type GameResult = Player | "draw" | "unfinished";
export type Strength = "easy" | "medium" | "hard" | "perfect";
export type Grade = "best" | "slower-win" | "faster-loss" | "mistake";

/** Column 1 is the leftmost, and row 1 the bottom. */
export interface Cell {
    column: number;
    row: number;
}

/** An empty cell in which `player` would make four. */
export interface Threat extends Cell {
    player: Player;
}

/** A winning drop, and the whole line that it makes. */
export interface WinningLine extends Cell {
    cells: Cell[];
}

export interface Wins {
    count: number;
    columns: number[];
    lines: WinningLine[];
    /** The columns in which another colour would win. */
    block: number[];
    full: number[];
}

export interface Connect4State {
    /** Top first, of `R`, `Y` and `.`. */
    rows: string[];
    /** The columns played since the start, as digits. */
    moves: string;
    /** The number of pieces on the board. */
    ply: number;
    pieces: Record<Player, "R" | "Y">;
    result: GameResult;
    to_move: Player | null;
    last_move: Cell | null;
    /** Where each legal drop lands. */
    drops: Cell[];
    /** A threat is `playable` if a drop lands on it now. */
    threats: (Threat & { playable: boolean })[];
    winning_cells: Cell[];
}

export interface ColumnValue {
    column: number;
    /** For the mover: above 0 wins, and the sooner the higher. */
    score: number;
    /** The score in words: "wins in 5", "draws", "loses at once". */
    verdict: string;
}

/** Scores and verdicts are `null` where no drop is possible. */
export interface Connect4Analysis {
    result: GameResult;
    to_move: Player | null;
    score: number | null;
    verdict: string | null;
    columns: { column: number; score: number | null; verdict: string | null }[];
    best: number[];
    best_line: number[];
    threats: Threat[];
}

export interface GradedMove extends ColumnValue {
    move: number;
    player: Player;
    grade: Grade;
    best_score: number;
    best_verdict: string;
    /** A best column, if the one played is not. */
    better: number | null;
    missed_win: boolean;
    missed_block: boolean;
}

export interface Tally {
    moves: number;
    perfect: number;
    mistakes: number;
}

export interface Review extends Record<Player, Tally> {
    result: GameResult;
    /** The number of the last mistake. */
    turning_move: number | null;
    moves: GradedMove[];
    /** The score after each move, from the first player's side. */
    values: number[];
}



/**
 * A game of Connect Four. Columns count from 1 at the left, and rows from 1 at the bottom.
 */
export class Connect4Game {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A game that goes on from `grid`, with `moves`. Throws if no game could, and says why.
     */
    static fromGrid(grid: Connect4Grid, moves?: string | null): Connect4Game;
    /**
     * The game after `moves`, such as `"4453"`. `size` is `"7x6"` unless given.
     */
    constructor(moves?: string | null, size?: string | null);
    /**
     * Drops a piece. An illegal drop throws, and changes nothing.
     */
    play(column: number): void;
    /**
     * All that can be told without a search.
     */
    state(): Connect4State;
    /**
     * The board as an SVG document.
     */
    toSvg(): string;
    /**
     * Takes back the last move; `false` if there is none.
     */
    undo(): boolean;
    /**
     * A copy of this game after a drop. An illegal drop throws.
     */
    whatIf(column: number): Connect4Game;
}

/**
 * Any arrangement of pieces: floating ones, uneven counts and more colours are all allowed.
 */
export class Connect4Grid {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * One symbol for each colour on the board.
     */
    colors(): string[];
    /**
     * Reads rows of cells, top first, with `.` for an empty one. `size` is `"7x6"` unless given.
     */
    constructor(text: string, size?: string | null);
    /**
     * The rows, top first, with one character a cell.
     */
    rows(): string[];
    /**
     * The drops with which `player` (`"R"`) makes a line of `connect` (4) or more.
     */
    wins(player?: string | null, connect?: number | null): Wins;
}

/**
 * Solves Connect Four exactly. Keep one: its table carries work from call to call.
 *
 * A search given a number of `nodes` returns `undefined` when they run out. Calling it again goes
 * on from what the table holds, so a worker can search in slices and stop between them.
 */
export class Connect4Solver {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The analysis as an SVG document.
     */
    analysisSvg(game: Connect4Game, nodes?: number | null): string | undefined;
    /**
     * Every column's value, and the best play from here.
     */
    analyze(game: Connect4Game, nodes?: number | null): Connect4Analysis | undefined;
    /**
     * The column that a player of this strength picks. One `seed` always gives one answer.
     */
    choose(game: Connect4Game, strength: Strength, seed?: number | null, nodes?: number | null): number | undefined;
    /**
     * Uses an opening book, such as the package's `plywise/7x6.book`. A bad one throws.
     */
    loadBook(bytes: Uint8Array | number[]): void;
    /**
     * A solver with no opening book, for `size` (`"7x6"`), with a table of `tableMib` (64) MiB.
     */
    constructor(size?: string | null, tableMib?: number | null);
    /**
     * Every move of `game`, graded.
     */
    review(game: Connect4Game, nodes?: number | null): Review | undefined;
    /**
     * What a drop into `column` brings the mover. An illegal drop throws.
     */
    whatIf(game: Connect4Game, column: number, nodes?: number | null): ColumnValue | undefined;
}

/**
 * A game of Go under one rule set. A point is `"D4"`, or `"ROW,COLUMN"` from 1 at the top left.
 * Where a `color` may be left out, it is the side to move.
 */
export class GoGame {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Every empty point's preview, and how each chain stands. Each reading may take `nodes`.
     */
    analyze(color?: Color | null, nodes?: number | null): GoAnalysis;
    /**
     * Whether the chain at `stone` is captured, if `color` moves first: by a ladder, a net, a
     * snapback or a small race. The verdict is `unknown` if `nodes` (a million) run out.
     */
    capture(stone: string, color?: Color | null, nodes?: number | null): Reading;
    /**
     * Every chain, row by row from the top left.
     */
    chains(): Chain[];
    /**
     * Whether ataris alone capture the chain at `stone`, if `color` moves first.
     */
    ladder(stone: string, color?: Color | null, nodes?: number | null): Reading;
    /**
     * An empty board of `size` (`"19"`, or such as `"9x13"`), under `rules` (`"japanese"`).
     */
    constructor(size?: string | null, rules?: string | null);
    /**
     * The stones of `color` that no run of opposing moves can capture, and their territory.
     */
    passAlive(color: Color): PassAlive;
    /**
     * Plays at `point`, or `"pass"`. An illegal move throws, and changes nothing.
     */
    play(point: string, color?: Color | null): void;
    /**
     * `whatIf` for every point, row by row from the top left.
     */
    previews(color?: Color | null): Preview[];
    /**
     * The score as the board stands, without the chains of the `dead` stones.
     */
    score(dead?: string[] | null): Score;
    /**
     * Gives the turn to `color`.
     */
    setToMove(color: Color): void;
    /**
     * Puts a stone on `point` outside play, or with no `color` clears it. Nothing is captured.
     */
    setup(point: string, color?: Color | null): void;
    /**
     * The stones, the turn and the prisoners.
     */
    state(): GoState;
    /**
     * `whatIf`, and what would follow, in words and as a line. Each reading may take `nodes`.
     */
    story(point: string, color?: Color | null, nodes?: number | null): Story;
    /**
     * The game as SGF. `info` adds properties to the root, such as `{ PB: "Ann" }`.
     */
    toSgf(info?: Record<string, string>): string;
    /**
     * The board as an SVG document, drawn as in a book.
     */
    toSvg(options?: DiagramOptions): string;
    /**
     * Takes back the last move, setup or change of turn; `false` if there is none.
     */
    undo(): boolean;
    /**
     * What a stone at `point` would do at once, or why it is illegal. Nothing changes.
     */
    whatIf(point: string, color?: Color | null): Preview;
}

/**
 * One game of an SGF file, with its variations. Its nodes are numbered from 0, the root.
 * Where `rules` are left out they are the record's, or else Japanese.
 */
export class GoRecord {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Plays every variation, and reports as `plywise go check --json` does.
     */
    check(rules?: string | null): Report;
    /**
     * The report's faults, each with its node and in words.
     */
    faults(rules?: string | null): LocatedFault[];
    /**
     * The text of a property of the root, such as `"EV"`.
     */
    info(name: string): string | undefined;
    /**
     * The nodes from the root through node `index` (0) to the end of its variation.
     */
    line(index?: number | null): number[];
    /**
     * The first game in a file's `bytes`, in the encoding that it states or else a guessed one.
     * A damaged game throws.
     */
    constructor(bytes: Uint8Array | number[]);
    /**
     * One node's move, comment and neighbours.
     */
    node(index: number): RecordNode;
    /**
     * Every game in a file, and at least one. A damaged one holds what could be read, and its
     * `check` has an `error`. `encoding`, such as `"GBK"`, overrides the file's. Reading stops
     * after `limit` games.
     */
    static readAll(bytes: Uint8Array | number[], encoding?: string | null, limit?: number | null): GoRecord[];
    /**
     * The game after node `index`, or at the end of the main line. If a move on the way is
     * illegal, it is the game just before that move.
     */
    replay(index?: number | null, rules?: string | null): GoGame;
    /**
     * The record as SGF, to be saved in UTF-8.
     */
    toSgf(): string;
}

/**
 * The names of the rule sets.
 */
export function ruleSets(): string[];

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_connect4game_free: (a: number, b: number) => void;
    readonly __wbg_connect4grid_free: (a: number, b: number) => void;
    readonly __wbg_connect4solver_free: (a: number, b: number) => void;
    readonly __wbg_gogame_free: (a: number, b: number) => void;
    readonly __wbg_gorecord_free: (a: number, b: number) => void;
    readonly connect4game_fromGrid: (a: number, b: number, c: number) => [number, number, number];
    readonly connect4game_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly connect4game_play: (a: number, b: number) => [number, number];
    readonly connect4game_state: (a: number) => any;
    readonly connect4game_toSvg: (a: number) => [number, number];
    readonly connect4game_undo: (a: number) => number;
    readonly connect4game_whatIf: (a: number, b: number) => [number, number, number];
    readonly connect4grid_colors: (a: number) => [number, number];
    readonly connect4grid_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly connect4grid_rows: (a: number) => [number, number];
    readonly connect4grid_wins: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly connect4solver_analysisSvg: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly connect4solver_analyze: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly connect4solver_choose: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly connect4solver_loadBook: (a: number, b: number, c: number) => [number, number];
    readonly connect4solver_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly connect4solver_review: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly connect4solver_whatIf: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly gogame_analyze: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly gogame_capture: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly gogame_chains: (a: number) => any;
    readonly gogame_ladder: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly gogame_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly gogame_passAlive: (a: number, b: any) => [number, number, number];
    readonly gogame_play: (a: number, b: number, c: number, d: number) => [number, number];
    readonly gogame_previews: (a: number, b: number) => [number, number, number];
    readonly gogame_score: (a: number, b: number, c: number) => [number, number, number];
    readonly gogame_setToMove: (a: number, b: any) => [number, number];
    readonly gogame_setup: (a: number, b: number, c: number, d: number) => [number, number];
    readonly gogame_state: (a: number) => any;
    readonly gogame_story: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly gogame_toSgf: (a: number, b: any) => [number, number, number, number];
    readonly gogame_toSvg: (a: number, b: any) => [number, number, number, number];
    readonly gogame_undo: (a: number) => number;
    readonly gogame_whatIf: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly gorecord_check: (a: number, b: number, c: number) => [number, number, number];
    readonly gorecord_faults: (a: number, b: number, c: number) => [number, number, number];
    readonly gorecord_info: (a: number, b: number, c: number) => [number, number];
    readonly gorecord_line: (a: number, b: number, c: number) => [number, number, number];
    readonly gorecord_new: (a: number, b: number) => [number, number, number];
    readonly gorecord_node: (a: number, b: number) => [number, number, number];
    readonly gorecord_readAll: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly gorecord_replay: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly gorecord_toSgf: (a: number) => [number, number];
    readonly ruleSets: () => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
