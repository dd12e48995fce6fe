// The shapes of the catalogue's rows. A row holds figures; what figures cannot say is a hook.

/** Short, medium and long range are bands 0, 1 and 2. */
export type Band = 0 | 1 | 2;
export type ByBand = readonly [short: number, medium: number, long: number];

/** `word` is what players call all the weapons of a family. */
// biome-ignore format: a table
export const FAMILIES = {
  laser:         { kind: 'energy',     word: 'lasers' },
  ppc:           { kind: 'energy',     word: 'PPCs' },
  flamer:        { kind: 'energy',     word: 'flamers' },
  'fuel flamer': { kind: 'ballistic',  word: 'vehicle flamers' },
  'machine gun': { kind: 'ballistic',  word: 'machine guns' },
  autocannon:    { kind: 'ballistic',  word: 'ACs' },
  lrm:           { kind: 'missile',    word: 'LRMs' },
  srm:           { kind: 'missile',    word: 'SRMs' },
  'small arms':  { kind: 'small-arms', word: 'small arms' },
} as const;
export type Family = keyof typeof FAMILIES;

export const MUNITIONS = ['standard', 'cluster'] as const;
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
}

export interface Ammo {
  /** For a ton. */
  bv: number;
  /** The first is what a bin holds unless it says otherwise. `salvos` are those in a ton. */
  munitions: Partial<Record<Munition, Partial<Ballistics> & { salvos: number }>>;
}

interface Row {
  /** Spellings in MegaMek's files that its name does not lead to. */
  files?: readonly string[];
  ammo?: Ammo;
}

export interface Weapon extends Row, Ballistics {
  family: Family;
  heat: number;
  slots: number;
  bv: number;
  /** What players type for it, beyond its name, in lower case and with spaces between the forms. */
  typed?: string;
}

/** One shot as it is fired: a weapon's row, with its munition and rate. */
export interface Profile extends Omit<Ballistics, 'damage' | 'toHit'> {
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
  band: Band;
  indirect: boolean;
}

/** What a hook is told of the unit that carries it. */
export interface UnitFacts {
  heat: number;
  /** Critical hits on the hook's own item. */
  hits: number;
}

export interface HitFacts {
  points: number;
  layer: 'armour' | 'structure';
}

/** Each is asked of every working item that has it. What it adds is shown under the item's name. */
export interface Hooks {
  /** Added to the number of its unit's own shot. */
  toHit?(shot: ShotFacts): number;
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
  | 'weapon'
  | 'ammo';

export interface Gear extends Row {
  part: Exclude<Part, 'weapon' | 'ammo'>;
  /**
   * The slots of one. `unit` is a single item, whatever slots it fills anywhere.
   * A function is given the mech's tons.
   */
  slots: number | 'unit' | ((tons: number) => number);
  /** The critical hits that destroy it, when more than one. */
  endures?: number;
  /** What each hit on it costs to mend, in small parts such as an actuator. By default 1. */
  worth?: number;
  /** Its Battle Value, and which half of the sum it goes into. */
  bv?: { defence?: number; offence?: number | ((tons: number) => number) };
  /** Morale counts it among the unit's active modules: each by itself, or all of its part as one. */
  active?: 'each' | 'as one';
  /** Made each time that it is used. */
  heat?: number;
  /** Heat lost a round, for a heat sink. */
  cooling?: number;
  hooks?: Hooks;
}
