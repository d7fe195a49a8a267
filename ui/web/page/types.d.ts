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
  /** Picking it explains these. */
  terms?: Option[];
  face?: Face;
  /** Picking it turns to this tab. */
  tab?: string;
  emblem?: string;
}

/** What is printed on a playing card. */
export interface Face {
  /** Its picture, in base 64. */
  png: string;
  colour: string;
  kind: string;
  rule: string;
  figures: [figure: string, label: string][];
  corner: string;
  is_idle: boolean;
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
  saves_as_typed: boolean;
}

export interface Photo {
  kind: "photo";
  id: string;
  label: string;
  /** The id of the one that is there now, if any. */
  picture: string;
  /** The largest file that is opened, and the side that it is cut down to. */
  megabytes: number;
  side: number;
  control: string;
}

export interface Token {
  id: string;
  name: string;
  zone: string;
  side: number;
  side_name: string;
  mark: string;
  emblem: string;
  out: boolean;
  portrait: string | null;
  strain: number;
  wounds: number;
}

export interface Caption {
  text: string;
  /** Only a danger has one. */
  strength: number | null;
  is_fire: boolean;
}

export interface Thing {
  name: string;
  emblem: string;
  zone: string | null;
  carrier: string | null;
}

export interface MapBlock {
  kind: "map";
  ground: string;
  /** It is empty if there are none. */
  effects: string;
  tokens: Token[];
  current: string | null;
  dimmed: string[];
  captions: Record<string, Caption[]>;
  things: Thing[];
  /** The GM's lines, each as x, y, x, y… */
  sketch: number[][];
  own: string;
  target: string;
  lit: string[];
  on_tokens: Record<string, Option>;
  on_zones: Record<string, Option>;
}

export interface Track {
  label: string;
  marks: boolean[];
  about: string;
}

export interface Gauge {
  label: string;
  name: string;
  share: number;
  progress: string;
  about: string;
}

export interface Badge {
  kind: "badge";
  emblem: string;
  portrait: string;
  text: string;
  lit: number;
  stars: number;
  terms: Option[];
}

export type StillBlock =
  | { kind: "words"; text: string; tone: string }
  | { kind: "buttons"; options: Option[]; look: string; title: string }
  | { kind: "pyramid"; tiers: Option[][] }
  | { kind: "stepper"; label: string; value: string; less: Option; more: Option }
  | { kind: "boxes"; label: string; marks: boolean[]; next: number | null; about: string }
  | { kind: "heading"; text: string; aside: string }
  | { kind: "phrases"; options: Option[] }
  | { kind: "tracks"; tracks: Track[] }
  | { kind: "gauges"; gauges: Gauge[] }
  | { kind: "dials"; dials: [name: string, filled: number, size: number][] }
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

export type Block =
  StillBlock | { kind: "article"; parts: Part[] } | Entry | Photo | Badge | MapBlock;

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
  /** It changes with anything above. A tap names the version that it was made on. */
  version: string;
  /** It changes with `others` too. */
  stamp: string;
  /** The keys that `others` tells of. The page adds them itself. */
  otherKeys: string[];
  /** For each of the phone's other keys, or null for one that doesn't work. */
  others: ({ title: string; is_awaited: boolean } | null)[];
}

export interface Plate {
  emblem: string;
  side: number;
  name: string;
  colour: string;
  is_current: boolean;
  is_out: boolean;
  figure: string;
  tracks: boolean[][];
  track_names: string[];
  notes: string[];
  harms: string[];
  portrait: string | null;
}

export interface Tag {
  name: string;
  holder: string;
  free: string;
  colour: string;
}

export interface TvPage {
  title: string;
  subtitle: string;
  /** What is in the middle, and what is at the side. */
  tabs: Tab[];
  plates?: Plate[];
  /** In a scene of talk, the plates are faces under its picture. */
  shows_faces?: boolean;
  tags?: Tag[];
  /** The last roll and the GM's last ping. Each shows for a moment when its number changes. */
  dice?: { number: number; rolls: Roll[] };
  ping?: { number: number; at: Point } | null;
  stamp: string;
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
  level: number;
  centre: Point;
  /** Round the part that its name and tokens may take. */
  box: Box;
  /** The ends of a slender bridge, as x, y, x, y. Any other zone has none. */
  spine: number[];
  /** It is buried, and is seen through an opening in what lies over it. */
  is_cut_away: boolean;
  width: number;
  outline: number[][];
  /** What shows of it, if another zone lies over it. */
  uncovered: number[][] | null;
  figures: (Shape | Prop)[];
}

export interface Effects {
  symbols: Shape[][];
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
