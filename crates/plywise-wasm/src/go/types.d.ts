export interface DiagramOptions {
  title?: string;
  caption?: string;
  /** Moves to add as numbered stones. */
  line?: Move[];
  triangles?: string[];
}
