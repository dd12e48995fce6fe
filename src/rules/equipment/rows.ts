// The shapes of the catalogue's rows. A row holds figures; what figures cannot say is a hook.

/** Short, medium and long range are bands 0, 1 and 2. */
export type Band = 0 | 1 | 2;
export type ByBand = readonly [short: number, medium: number, long: number];

/** `word` is what players call all the weapons of a family. A targeting computer helps those that are `aimed`. */
// biome-ignore format: a table
export const FAMILIES = {
  laser:         { kind: 'energy',     aimed: true,  word: 'lasers' },
  'pulse laser': { kind: 'energy',     aimed: true,  word: 'pulse lasers' },
  ppc:           { kind: 'energy',     aimed: true,  word: 'PPCs' },
  plasma:        { kind: 'energy',     aimed: true,  word: 'plasma weapons' },
  flamer:        { kind: 'energy',     aimed: false, word: 'flamers' },
  'fuel flamer': { kind: 'ballistic',  aimed: false, word: 'vehicle flamers' },
  'machine gun': { kind: 'ballistic',  aimed: false, word: 'machine guns' },
  autocannon:    { kind: 'ballistic',  aimed: true,  word: 'ACs' },
  gauss:         { kind: 'ballistic',  aimed: true,  word: 'gauss rifles' },
  lrm:           { kind: 'missile',    aimed: false, word: 'LRMs' },
  srm:           { kind: 'missile',    aimed: false, word: 'SRMs' },
  mml:           { kind: 'missile',    aimed: false, word: 'MMLs' },
  streak:        { kind: 'missile',    aimed: false, word: 'Streaks' },
  mrm:           { kind: 'missile',    aimed: false, word: 'MRMs' },
  rocket:        { kind: 'missile',    aimed: false, word: 'rocket launchers' },
  atm:           { kind: 'missile',    aimed: false, word: 'ATMs' },
  thunderbolt:   { kind: 'missile',    aimed: false, word: 'Thunderbolt launchers' },
  narc:          { kind: 'missile',    aimed: false, word: 'Narc launchers' },
  tag:           { kind: 'marker',     aimed: false, word: 'TAG' },
  'small arms':  { kind: 'small-arms', aimed: false, word: 'small arms' },
} as const;
export type Family = keyof typeof FAMILIES;

/** Those that Artemis or a Narc pod can guide. */
export const GUIDABLE: readonly Family[] = ['lrm', 'srm', 'mml'];

export const MUNITIONS = [
  'standard',
  'cluster',
  'precision',
  'armour-piercing',
  'inferno',
  'semi-guided',
  'lrm',
  'srm',
  'extended range',
  'high explosive',
] as const;
export type Munition = (typeof MUNITIONS)[number];

/** How a shot flies and lands. A munition may change any of it. */
export interface Ballistics {
  /** For each missile or pellet, or each trooper of a platoon. */
  damage: number | ByBand;
  minimum: number;
  ranges: ByBand;
  toHit?: number | ByBand;
  /** Its column on the cluster table. Without it, a shot hits whole. */
  cluster?: number;
  /** Damage lands in groups of this size; without it, all in one place. */
  group?: number;
  /** Added to the number against a flying VTOL. */
  flak?: number;
  indirect?: boolean;
  /** Dice rolled against infantry, in place of its damage. */
  burst?: number;
  /** Added to its cluster roll. */
  spread?: ByBand;
  /** It has Artemis IV built in. */
  artemis?: boolean;
  /** It fires only if it will hit, and then every missile lands. */
  streak?: boolean;
  /** It scatters, so no targeting computer helps it. */
  pellets?: boolean;
  /** How much of the target's movement modifier it takes away. */
  leads?: number;
  /** It takes away all of that modifier, if the target is tagged. */
  seeksTag?: boolean;
  /** It rolls for criticals through armour, at this modifier. */
  piercing?: number;
  inferno?: boolean;
  /** The dice of heat that it adds to a mech. Anything else takes one die more than that in damage. */
  plasma?: number;
  /** It does half damage within its minimum range. */
  armsLate?: boolean;
  /** What it leaves on its target in place of damage. */
  marks?: 'tag' | 'narc' | 'inarc';
  /** A mech that moved and fires it may fall. */
  recoils?: boolean;
}

export interface Ammo {
  /** For a ton. */
  bv: number;
  /** What a salvo does if its bin blows up, when not the weapon's full damage. */
  blast?: number;
  /** The first is what a bin holds unless it says otherwise. `salvos` are those in a ton. */
  munitions: Partial<Record<Munition, Partial<Ballistics> & { salvos: number }>>;
}

interface Row {
  ammo?: Ammo;
  /** The damage of a critical hit on it, which goes off as ammo would. */
  explodes?: number;
}

/** Firing several shots at once. */
export interface Rate {
  /** A natural to-hit roll of this or less jams it. */
  jamsOn: number;
  /** The highest number at which it is chosen for a player who names no rate. */
  unaskedUpTo: number;
}

export interface Weapon extends Row, Ballistics {
  family: Family;
  heat: number;
  slots: number;
  bv: number;
  /** From two shots upwards. */
  rates?: readonly Rate[];
  /** A jam from its rate of fire can be cleared in battle. */
  unjams?: boolean;
  oneShot?: boolean;
  /** What players type for it, beyond its name, in lower case and with spaces between the forms. */
  typed?: string;
}

/** One shot as it is fired: a weapon's row, with its munition and rate. */
export interface Profile extends Omit<Ballistics, 'damage' | 'toHit'>, Rate {
  weapon: string;
  family: Family;
  munition: Munition;
  /** Shots fired at once, each with its own heat and ammo. */
  rate: number;
  heat: number;
  damage: ByBand;
  toHit: ByBand;
}

/** What a hook is told of a shot. */
export interface ShotFacts {
  profile: Profile;
  /** For the number: a network may make it shorter than the range. */
  band: Band;
  indirect: boolean;
  /** The line of fire touches an enemy's ECM. */
  jammed: boolean;
}

/** What a hook is told of the unit that carries it. */
export interface UnitFacts {
  heat: number;
  /** Its stealth armour is on, and its ECM works. */
  stealthy: boolean;
}

export type Cause = 'energy' | 'melee' | 'fall' | 'other';

export interface HitFacts {
  points: number;
  layer: 'armour' | 'structure';
  cause: Cause;
}

/** Each is asked of every working item that has it. What it adds is shown under the item's name. */
export interface Hooks {
  /** Added to the number of its unit's own shot. */
  toHit?(shot: ShotFacts): number;
  /** Added to the number of a shot at its unit. */
  toBeHit?(shot: ShotFacts, unit: UnitFacts): number;
  /** Added to its unit's own cluster roll. */
  cluster?(shot: ShotFacts): number;
  /** Added to the cluster roll of one hit a round from its arc. That costs the item's heat and ammo. */
  intercept?(shot: ShotFacts): number;
  /** The points that a layer loses to a hit. */
  damageTaken?(hit: HitFacts): number;
  /** Added to each round's heat. */
  heat?(unit: UnitFacts): number;
  /** Added to walking MP. */
  speed?(unit: UnitFacts): number;
  /** What its unit's kicks, punches and melee weapons are multiplied by. */
  strength?(unit: UnitFacts): number;
  /** Added to every piloting roll. */
  piloting?(unit: UnitFacts): number;
}

/** What an item is for. The rules ask for a part, and any row that is one will do. */
export type Part =
  | 'engine'
  | 'gyro'
  | 'cockpit'
  | 'sensors'
  | 'life support'
  | 'shoulder'
  | 'upper arm'
  | 'lower arm'
  | 'hand'
  | 'hip'
  | 'upper leg'
  | 'lower leg'
  | 'foot'
  | 'heat sink'
  | 'jump jet'
  | 'hatchet'
  | 'controller'
  | 'jammer'
  | 'defence'
  | 'fire control'
  | 'c3 master'
  | 'c3 slave'
  | 'c3i'
  | 'booster'
  | 'myomer'
  | 'structure'
  | 'armour'
  | 'case'
  | 'idle'
  | 'weapon'
  | 'ammo';

/** The terms of Battle Value that an item can multiply. `aimed` is each weapon that a targeting computer helps. */
export type Term = 'armour' | 'structure' | 'gyro' | 'tons' | 'aimed' | 'launcher' | 'blade' | 'whole';

/** What an item does to Battle Value. */
export interface Worth {
  /** Added to one half of the sum, or to the other. */
  defence?: number;
  offence?: number | ((tons: number) => number);
  times?: Partial<Record<Term, number>>;
  /** Added to the target movement modifier that its unit is valued at. */
  evasion?: number;
  /** Added to the factor for a vehicle's motive type. */
  motive?: number;
  /** For an array: the machine gun that it links, of either technology. */
  links?: string;
}

export interface Gear extends Row {
  part: Exclude<Part, 'weapon' | 'ammo'>;
  /**
   * The slots of one. `unit` is a single item, whatever slots it fills anywhere.
   * `location` is one for each location. A function is given the mech's tons.
   */
  slots: number | 'unit' | 'location' | ((tons: number) => number);
  /** Criticals skip its slots, and it outlasts their location. */
  solid?: boolean;
  /** The critical hits that destroy it, when more than one. */
  endures?: number;
  /** What each hit on it costs to mend, in small parts such as an actuator. By default 1. */
  worth?: number;
  bv?: Worth;
  /** Morale counts it among the unit's active modules: each by itself, or all of its part as one. */
  active?: 'each' | 'as one';
  /** Made each time that it is used. */
  heat?: number;
  /** Heat lost a round, for a heat sink. */
  cooling?: number;
  /** For an engine that runs hot: its heat standing, what a walk and a run add, and what a jump's is multiplied by. */
  runsHot?: { idle: number; walk: number; run: number; jump: number };
  /** What a jump jet's heat is multiplied by, before the minimum. */
  jumpHeat?: number;
  /** What a gyro adds to piloting rolls, by its hits from the first. */
  wobble?: readonly number[];
  /** For a melee weapon. */
  blade?: { toHit: number; damage(tons: number): number; needsHand: boolean };
  /** Its hooks are for one launcher, in its own location if it can be. */
  servesOne?: boolean;
  ecm?: 'plain' | 'angel';
  /** What a booster's failure damages. */
  strains?: 'legs' | 'engine';
  /** CASE II, which saves the location as well as those inward of it. */
  vents?: boolean;
  stealth?: boolean;
  hooks?: Hooks;
}
