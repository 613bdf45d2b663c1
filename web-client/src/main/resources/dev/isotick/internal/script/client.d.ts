export interface Vec2 { x: number; y: number }
export interface Vec3 { x: number; y: number; z: number }
export interface Quat { x: number; y: number; z: number; w: number }

/** What the engine says of a thing, and then the game's own fields, which win where the names are the same. */
type With<Engine, Fields> = Readonly<Omit<Engine, keyof Fields> & Fields>;

/** An entity as it is drawn now. It is one object from when it is added until it is removed. `owner` is a seat, or -1. */
export type Entity<P extends keyof Prefabs = keyof Prefabs> = {
  [K in P]: With<{ prefab: K; id: number; owner: number; ownerColor: string; mine: boolean }, Prefabs[K]>;
}[P];

/** A name is whatever its player typed: show it as text. */
export type Player = With<{ seat: number; name: string; color: string; computer: boolean; mine: boolean }, PlayerFields>;

/** `subject` is the id that it was emitted about, or 0. */
export type GameEvent<E extends keyof Events> = With<{ subject: number; tick: number }, Events[E]>;

/** The world as this player should see it now, blended between ticks. Angles are in radians. */
export interface View {
  readonly tick: number;
  readonly globals: Readonly<Globals>;
  readonly players: readonly Player[];
  readonly me: Player | null;
  readonly entities: { readonly [P in keyof Prefabs]: readonly Entity<P>[] };
  /** What has come and gone since the frame before. */
  readonly added: readonly Entity[];
  readonly removed: readonly Entity[];
}

export interface Status {
  state: "connecting" | "playing" | "reconnecting" | "closed";
  reason: string | null;
  room: string | null;
  seat: number | null;
  seats: number[];
  sync: "rollback" | "lockstep" | "state" | "offline" | null;
  transport: "websocket" | "webtransport" | null;
  tick: number;
  confirmedTick: number;
  checksums: Record<string, string>;
  rollbacks: number;
  desyncs: number;
  resyncs: number;
  reconnects: number;
  bytesIn: number;
  bytesOut: number;
  rttMs: number;
  entities: number;
  players: { seat: number; name: string }[];
  me: Vec2 | null;
}

type Named<Kind> = { [K in keyof Input]: Input[K] extends Kind ? K : never }[keyof Input];

/** Four keys' codes are a stick too, in the order up, left, down, right: `"KeyI KeyJ KeyK KeyL"`. */
export type StickControl = "arrows" | "wasd" | "gamepad" | "gamepad-right" | "touch" | `${string} ${string} ${string} ${string}`;

/** A key is named by its code, such as `Space` or `KeyE`. `touch:Fire` is a button on a touch screen, with that label. */
export type ButtonControl = Capitalize<string> | `gamepad:${number}` | "mouse:left" | "mouse:right" | "tap" | `touch:${string}`;

/** In CSS pixels from the top left. */
export interface Area { left: number; top: number; right: number; bottom: number }

/** Removes a handler. */
export type Off = () => void;

/** Each name is whatever its player typed: show it as text. */
export interface MatchmakingStatus {
  state: "none" | "waiting" | "matched";
  waitedSeconds: number;
  /** Empty outside a party. */
  partyCode: string;
  members: { name: string; leader: boolean; you: boolean }[];
  /** The rows that were last loaded. */
  leaderboard: { rank: number; name: string; rating: number; you: boolean }[];
  /** Why the last call failed, or why the player is no longer in the queue; or empty. */
  problem: string;
}

/** Each call returns at once, and what it changes comes to `onChange`. A player who is matched joins that room by themselves. */
export interface Matchmaking {
  status(): MatchmakingStatus;
  onChange(handler: (status: MatchmakingStatus) => void): Off;
  /** Learns of a party or a ticket that the player had before, as after a reload. */
  refresh(): void;
  /** A party's leader queues the whole party. */
  queue(name: string, filters?: Partial<Options>): void;
  /** Leaves the queue, or gives up the match that it found. */
  cancel(): void;
  /** Joins the room that the player is matched in once more. */
  rejoin(): void;
  openParty(): void;
  joinParty(codeOrLink: string): void;
  leaveParty(): void;
  loadLeaderboard(queue: string, options?: { aroundMe?: boolean }): void;
}

/** `player` counts those at this keyboard from 0. An unknown name, or a value of the wrong kind, throws. */
export interface Match {
  onFrame(draw: (view: View) => void): Off;
  /** An event is heard once, as soon as it is predicted, and is then confirmed or cancelled. */
  on<E extends keyof Events>(event: E, handler: (event: GameEvent<E>) => void, when?: "heard" | "confirmed" | "cancelled"): Off;
  /** `seat` is -1 for the host and for a spectator. */
  onMessage<M extends keyof Messages>(
    message: M,
    handler: (contents: Messages[M], sender: { seat: number; name: string; host: boolean }) => void,
  ): Off;
  /** The rules refused an action of this player's, or the host a message. Isotick's own page then no longer shows it. */
  onRefused(handler: (refusal: { name: string; reason: string }) => void): Off;
  /** Has controls work a stick or a button, or send an action once for each press. */
  bind(stick: Named<Vec2>, controls: StickControl | StickControl[], options?: { player?: number }): void;
  bind(button: Named<boolean>, controls: ButtonControl | ButtonControl[], options?: { player?: number }): void;
  bind<A extends keyof Actions>(action: A, controls: ButtonControl | ButtonControl[], options?: { player?: number; args?: Partial<Actions[A]> }): void;
  /** Shows or hides all the touch controls, or the button with a label. */
  showTouch(shown: boolean, label?: string): void;
  usingTouch(): boolean;
  /** Returns a text in the player's language, with each value in place of `{0}`, `{1}` and so on. */
  say(english: string, ...values: (string | number)[]): string;
  /** Holds these inputs until they are set again, or the window loses focus. Even a tap between two ticks counts. It does nothing outside a match. */
  setInput(input: Partial<Input>, player?: number): void;
  /** Returns false if it was not taken: there is no match just now, or too many are waiting. */
  act<A extends keyof Actions>(action: A, args?: Partial<Actions[A]>, player?: number): boolean;
  /** Sends to all, unless told. Returns false if it was not taken. */
  send<M extends keyof Messages>(message: M, contents: Partial<Messages[M]>, to?: "all" | "others" | "host" | number): boolean;
  /** Leaves out the chat of whoever has a name; or with false, lets it through again. */
  mute(name: string, muted?: boolean): void;
  readonly matchmaking: Matchmaking;
  status(): Status;
  /** Null offline, and before the server has answered. */
  invite(): { url: string; code: string } | null;
  /** There is news for the player, such as why they have a new seat. */
  onNotice(handler: (notice: { message: string }) => void): Off;
  /** The others in a public room are waiting, and this player's seat will be given up. 0 takes that back. */
  onIdle(handler: (warning: { secondsLeft: number }) => void): Off;
  /** Sets the name for the matches to come, and for this one if the player came with none. */
  setName(name: string): void;
  /** Once it has closed, plays as before: in the same room if that goes on, or else in the next, with the same people. */
  playAgain(): void;
  /** Gives the seat up, for good. */
  leave(): void;
}

export interface JoinedMatch extends Match {
  /** It was refused, or is over. `message` is for the player. A lost connection is not this: it resumes by itself. */
  onClosed(handler: (why: { reason: string; message: string }) => void): Off;
}

export interface PageMatch extends Match {
  /** Joins from a title screen: any public room, unless told. */
  start(choices?: { code?: string; private?: boolean; offline?: boolean }): void;
  /** The largest part of the screen that the page's own parts and the notches leave. */
  freeArea(): Area;
  /** The free place for a panel that is nearest to where it is wanted. */
  freeSpot(left: number, top: number, width: number, height: number): Area;
}

export interface JoinOptions {
  /** The server's address. Unless told, it is the folder that the page is in. */
  server?: string;
  /** With none of these three, any public room will do. A tab that names a room in which it has a seat gets that back. */
  room?: string;
  code?: string;
  private?: boolean;
  /** Joins nothing until `matchmaking` has found a match. */
  wait?: boolean;
  name?: string;
  credential?: string;
  options?: Partial<Options>;
  /** How many share this keyboard. */
  players?: number;
  spectate?: boolean;
  offline?: boolean;
  transport?: "auto" | "websocket" | "webtransport";
  /** Worsens the link, as in `rtt:150,jitter:30,loss:5`. */
  net?: string;
  /** The folder with the game's assets. Unless told, it is the page's. */
  files?: string;
  /** Tells apart several players of one room in one tab. */
  frame?: string;
  /** The element that shows the game, for the mouse and fingers that are bound. Unless told, it is the whole page. */
  surface?: HTMLElement;
  /** What to show for each English text, as in `words/LANGUAGE.json`. */
  words?: Record<string, string>;
}

/** Joins a match from any page, and leaves the document alone until touch controls are bound. */
export function join(options?: JoinOptions): JoinedMatch;

/** For `view.js`, which runs in Isotick's own page: joins as its address says, with its toolbar, notices and chat. */
export function play(options?: { titleScreen?: boolean }): PageMatch;
