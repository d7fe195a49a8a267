// What the server sends. `ui/web/page_data.py` and `map_data.py` make it.

export interface Option {
  id: string;
  text?: string;
  cost?: string;
  about?: string;
  /** Why it can't be picked. */
  closed?: string;
  chosen?: boolean;
  /** What a tap sends. */
  control?: string;
  options?: Option[];
  /** Picking it explains these. Only the page makes such an option. */
  terms?: Option[];
}

export interface Roll {
  faces: string[];
  words: string;
}

export interface Line {
  text?: string;
  tone: string;
  rolls?: Roll[];
}

export interface Entry {
  kind: "entry";
  id: string;
  label: string;
  value: string;
  is_long: boolean;
  longest: number;
  example: string;
  suggestions: string[];
  /** One that has a control is saved when the player leaves it. */
  control: string | null;
}

export interface Token {
  id: string;
  name: string;
  zone: string;
  side: number;
  side_name: string;
  mark: string;
  out: boolean;
  portrait: string | null;
  strain: number;
  wounds: number;
}

export interface MapBlock {
  kind: "map";
  ground: string;
  tokens: Token[];
  current: string | null;
  dimmed: string[];
  own: string;
  target: string;
  lit: string[];
  on_tokens: Record<string, Option>;
  on_zones: Record<string, Option>;
}

export type StillBlock =
  | { kind: "words"; text: string; tone: string }
  | { kind: "buttons"; options: Option[]; look: string; title: string }
  | { kind: "stepper"; label: string; value: string; less: Option; more: Option }
  | { kind: "boxes"; label: string; marks: boolean[]; next: number | null; about: string }
  | { kind: "rolls"; rolls: Roll[] }
  | { kind: "facts"; title: string; rows: [name: string, said: string, about?: string][] }
  | { kind: "story"; entries: Line[][] };

/** Words, or else an element, a link or a picture with what is inside it. */
export type Part =
  | string
  | {
      tag?: keyof HTMLElementTagNameMap;
      option?: Option;
      picture?: string;
      start?: number;
      align?: string;
      parts: Part[];
    };

export type Block = StillBlock | { kind: "article"; parts: Part[] } | Entry | MapBlock;

export interface Tab {
  id: string;
  title: string;
  blocks: Block[];
  foot: Option[];
}

export interface Page {
  title: string;
  subtitle: string;
  figure: string;
  banner: string;
  is_harm: boolean;
  tabs: Tab[];
  prompt: string | null;
  is_awaited: boolean;
  /** Why no move can be made just now. */
  closed: string;
  news: string;
  /** Tells one handout from another. It is empty with none. */
  handout: string;
  /** Tells one player's typing from another's. */
  player: string;
  stamp: string;
  /** For each of the phone's other keys, or null for one that doesn't work. */
  others: ({ title: string; is_awaited: boolean } | null)[];
}

export interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  dashes?: number[];
  is_blunt?: boolean;
  fades?: boolean;
}

/** Each line is x, y, x, y and so on. */
export type Shape = [layer: number, lines: number[][], paint: Paint];
export type Prop = [
  layer: number,
  symbol: number,
  x: number,
  y: number,
  size: number,
  turn: number,
];
export type Point = [x: number, y: number];
export type Box = [left: number, top: number, right: number, bottom: number];

export interface Zone {
  id: string;
  name: string;
  centre: Point;
  width: number;
  outline: number[][];
  figures: (Shape | Prop)[];
}

export interface Ground {
  box: Box;
  has_background: boolean;
  badges: { at: Point; text: string }[];
  symbols: Shape[][];
  zones: Zone[];
}

export type Pick = (option: Option) => void;
