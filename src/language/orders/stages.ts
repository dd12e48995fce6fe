// What each stage of the grammar hands to the next: tokens, then phrases, then wishes.

import type { Hex } from '../../rules/board/hex.js';
import type { WeaponName } from '../../rules/equipment/catalogue.js';
import type { Twist } from '../../rules/orders.js';
import type { UnitId } from '../../rules/units/unit.js';
import type { StandingOrder, TargetChoice } from '../../tactics/standingOrder.js';
import type { Verb, WordClass } from './lexicon.js';
import type { Mention } from './units.js';

export type Token = { text: string } /** An `else` made of "if B2 is dead" has that foe as `failed`. */ & (
  | { is: WordClass | 'unknown'; failed?: Mention; typed?: string }
  | { is: 'rider'; wish: Wish }
  | { is: 'refused'; why?: string }
  | { is: 'unit'; mention: Mention }
  | { is: 'hex'; hex: Hex; via?: Hex[] }
  | { is: 'number'; value: number }
  | { is: 'weapon'; names: WeaponName[] }
);

/** A noun, with the preposition that led to it. */
export type Thing = Token & { after?: string };

/** One verb and what it acts on. "On me" and "not the Locust" have no verb. */
export interface Phrase {
  verb?: Verb;
  text: string;
  negated: boolean;
  only?: boolean;
  /** A word of degree or manner in it, which is filler unless the phrase forbids something. */
  hedge?: string;
  things: Thing[];
  /** What the sayings in it ask. */
  riders: Wish[];
  link?: Link;
  /** The foe of the "if B2 is dead" that leads to it. */
  failed?: Mention;
  /** Its verb is that of the phrase before. */
  continued?: boolean;
  /** It tells what some other unit does. */
  remark?: boolean;
}

/** How a phrase is joined to the one before. Of several words, the last in this list counts. */
export const LINKS = [',', 'and', 'but', 'or', 'later', 'else'] as const;
export type Link = (typeof LINKS)[number];

type Order = StandingOrder['order'];
export type Details = Omit<StandingOrder, 'order' | 'target' | 'targets' | 'weapons' | 'spare' | 'loadings'>;

/** Weapons as they were typed, and every name that the words could mean. */
export interface Arms {
  arms: string[];
  names: WeaponName[];
}

/** What one phrase asks for. */
export interface Wish {
  text: string;
  /** An order in so many words. Two different ones contradict each other. */
  order?: Order;
  /** The order that is meant unless the rest says otherwise: "cover me", "kick it". */
  leaning?: Order;
  /** Orders that it cannot go with. */
  rulesOut?: Order[];
  details?: Details;
  /** The foe that is meant if no other is named. */
  about?: UnitId;
  fires?: boolean;
  /** It names where to go, so a later "hold" means on arrival. */
  arrives?: boolean;
  barred?: StandingOrder['melee'];
  targets?: TargetChoice[];
  /** The only weapons to fire. */
  using?: Arms;
  spared?: Arms;
  /** It sets a range to keep. */
  paces?: boolean;
  /** That range is from "it". */
  fromTarget?: boolean;
  /** Its blow is struck only if a foe happens to be in reach. */
  ifAdjacent?: boolean;
  twist?: Twist;
  addressed?: UnitId[];
  /** The phrase that it comes from. */
  phrase?: Phrase;
}
