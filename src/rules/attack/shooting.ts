import type { Board } from '../board/board.js';
import { directionTo, turned } from '../board/hex.js';
import { exposure, hitBuilding, killTroopers, strike } from '../damage/damage.js';
import { clusterHits, meanOver2d6 } from '../damage/tables.js';
import { fullDamage, type Weapon } from '../equipment/weapons.js';
import { unitOf } from '../field.js';
import type { Fight } from '../fight.js';
import { chanceOf } from '../modifiers.js';
import { mountOf, weaponOf } from '../units/machine.js';
import type { Unit } from '../units/unit.js';
import type { Shot } from './toHit.js';

/** How many missiles or troopers go to the cluster table; undefined for a weapon that hits whole. */
const clusterSize = (attacker: Unit, weapon: Weapon) =>
  attacker.kind === 'infantry' ? attacker.troopers : weapon.missiles;

const damageFrom = (weapon: Weapon, hits: number) => Math.max(1, Math.round(hits * weapon.damage));

/** Troopers lost to a weapon other than a machine gun, flamer or small arms, before the doubling in the open. */
const troopersLostTo = (weapon: Weapon) => Math.ceil(fullDamage(weapon) / (weapon.missiles ? 5 : 10));

/** The mean damage of a hit; against infantry, in troopers. */
export function meanDamage(board: Board, attacker: Unit, index: number, victim: Unit | undefined): number {
  const weapon = weaponOf(attacker, index);
  const size = clusterSize(attacker, weapon);
  const mean = size ? meanOver2d6((roll) => damageFrom(weapon, clusterHits(size, roll))) : weapon.damage;
  if (victim?.kind !== 'infantry') return mean;
  const troopers = weapon.burst ? 3.5 * weapon.burst : weapon.kind === 'small-arms' ? mean : troopersLostTo(weapon);
  return troopers * exposure(board, victim.at);
}

export const expectedDamage = (board: Board, { line, weapon, number }: Shot) =>
  chanceOf(number) * meanDamage(board, line.attacker, weapon, line.victim);

/** Spends the shot's ammo, from the bin with least in it so that there is one fewer to explode, and trains the turret. */
export function loadShot(unit: Unit, { weapon, line }: Shot): void {
  const mount = mountOf(unit, weapon);
  const loaded = unit.ammo
    .map((salvos, bin) => ({ salvos, bin }))
    .filter(({ salvos, bin }) => salvos > 0 && unit.design.bins[bin]?.weapon === mount.weapon);
  const [emptiest] = loaded.sort((a, b) => a.salvos - b.salvos);
  if (emptiest) unit.ammo[emptiest.bin] = emptiest.salvos - 1;
  if (unit.kind === 'vehicle' && mount.location === 'turret' && unit.faults.turret === 'free') {
    unit.faults.turretFacing = turned(directionTo(unit.at, line.at), -unit.facing);
  }
}

/** Rolls a declared shot. Its `line.attacker` is the unit as it stood when it declared, since all shots land together. */
export function fireShot(fight: Fight, { weapon: index, line, modifiers, number }: Shot): void {
  const { attacker, target } = line;
  const source = { roll: fight.dice(attacker.id, `weapon ${index + 1}`), by: attacker.id };
  const roll = source.roll('to-hit');
  const hit = roll >= number;
  const kind = line.indirect ? 'indirect' : 'direct';
  const name = mountOf(attacker, index).weapon;
  fight.emit({
    type: 'attack',
    unit: attacker.id,
    target,
    weapon: name,
    kind,
    from: attacker.at,
    to: line.at,
    modifiers,
    number,
    roll,
    hit,
  });
  if (!hit) return;

  const weapon = weaponOf(attacker, index);
  const victim = typeof target === 'string' ? unitOf(fight.field, target) : undefined;
  if (victim?.kind === 'infantry' && weapon.kind !== 'small-arms') {
    killTroopers(fight, victim, weapon.burst ? source.roll('burst', weapon.burst) : troopersLostTo(weapon), source);
    return;
  }
  const size = clusterSize(attacker, weapon);
  let points = weapon.damage;
  if (size) {
    const clusterRoll = source.roll('cluster');
    const hits = clusterHits(size, clusterRoll);
    fight.emit({ type: 'cluster', roll: clusterRoll, hits, of: size });
    points = damageFrom(weapon, hits);
  }
  if (!victim) hitBuilding(fight, line.at, points);
  else if (victim.kind === 'infantry') killTroopers(fight, victim, points, source);
  else {
    const blow = { points, side: line.side, table: 'full', cover: line.sight.cover, natural12: roll === 12 } as const;
    strike(fight, victim, blow, weapon.group ?? points, source);
  }
}
