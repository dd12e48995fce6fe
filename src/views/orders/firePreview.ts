import { type Battle, commanderOf } from '../../battle/state.js';
import type { Action } from '../../battle/volleys.js';
import { type Circumstances, type Declaration, declareFire, postureOf } from '../../rules/declaration.js';
import { type Field, foesOf } from '../../rules/field.js';
import { heatAccount, heatAfter, heatEffects } from '../../rules/heat.js';
import { distance, type Hex } from '../../rules/hex.js';
import { groupBy } from '../../rules/lists.js';
import { mountOf, salvosLeft } from '../../rules/machine.js';
import { aimMeleeOrder } from '../../rules/meleeOrders.js';
import { chanceOf } from '../../rules/modifiers.js';
import type { Target } from '../../rules/orders.js';
import { type Shot, silencedBy } from '../../rules/toHit.js';
import type { Side, Unit } from '../../rules/unit.js';
import { targetName } from '../names.js';
import { heldWords, ownReasons, sharedReasons } from '../report/details.js';
import { capitalised, joined, needed, percent, reasons } from '../text.js';
import { heatRisks, pilotingNumber } from './risks.js';

const odds = (number: number) => `**${needed(number)}** (${percent(chanceOf(number))})`;

/** "#1 PPC (RA)", by its number on the record sheet. */
export function weaponLabel(unit: Unit, weapon: number): string {
  const mount = mountOf(unit, weapon);
  return `#${weapon + 1} ${mount.weapon}${mount.location === 'body' ? '' : ` (${mount.location}${mount.rear ? ', rear' : ''})`}`;
}

function volleyLines(battle: Battle, shots: Shot[]): string[] {
  const [first] = shots;
  if (!first) return [];
  const { attacker, target, range, side, victim, indirect } = first.line;
  const shared = sharedReasons(shots);
  const struck = victim && victim.kind !== 'infantry' && victim.kind !== 'turret' && `into its ${side}`;
  const waiting = victim && commanderOf(battle, victim.id).waiting;
  return [
    `🎯 **${targetName(battle, target)}**, ${joined(', ', `range ${range}`, struck, indirect && 'indirect')}`,
    `*${reasons(shared)}*`,
    ...shots.map(({ weapon, number, modifiers }) => {
      const salvos = salvosLeft(attacker, mountOf(attacker, weapon).weapon);
      return joined(
        ' ',
        weaponLabel(attacker, weapon),
        odds(number),
        ownReasons(modifiers, shared),
        salvos <= 3 && `· ${salvos} left`,
      );
    }),
    ...(waiting ? ['👑 These numbers are **provisional**: the BOSS moves after you.'] : []),
  ];
}

const heldLine = (unit: Unit, { held }: Declaration) =>
  held.length > 0 &&
  `Held: ${heldWords(held.map(({ weapon, why }) => ({ weapon: mountOf(unit, weapon).weapon, why })))}.`;

/** Each weapon's number, its reasons and its chance. */
export function declarationLines(battle: Battle, unit: Unit, declaration: Declaration): string[] {
  const { twist, shots, expected } = declaration;
  return [
    twist !== 'none' && (twist === 'flip' ? 'Arms flipped to the rear.' : `Torso twisted ${twist}.`),
    ...[...groupBy(shots, ({ line }) => line.target).values()].flatMap((volley) => volleyLines(battle, volley)),
    heldLine(unit, declaration),
    shots.length > 0 && `Expected damage **${expected.toFixed(1)}**.`,
  ].filter((line) => line !== false);
}

function meleeLines(field: Field, { unit, melee, declaration }: Action): string[] {
  if (!melee) return [];
  const aimed = aimMeleeOrder(field, unit, melee, postureOf(unit, declaration));
  const what = `**${capitalised(melee.attack)}** at ${targetName(field, melee.target)}`;
  if (!aimed.ok) return [`⚠️ ${what} cannot be made from there: ${aimed.error}.`];
  return aimed.value.flatMap(({ number, damage, modifiers, limbs }) => {
    const falls =
      melee.attack === 'kick'
        ? (1 - chanceOf(number)) * (1 - chanceOf(pilotingNumber(unit, { label: 'missed kick', value: 0 })))
        : 0;
    return [
      `👊 ${what} (${limbs.join(', ')}): ${odds(number)}${damage ? ` for ${damage}` : ''} *${reasons(modifiers)}*`,
      ...(falls > 0 ? [`⚠️ **${percent(falls)} risk of a fall** after a miss.`] : []),
    ];
  });
}

export function heatLines(field: Field, unit: Unit, weaponHeat: number): string[] {
  if (unit.kind !== 'mech') return [];
  const heat = heatAfter(field.board, unit, weaponHeat);
  const effects = heatEffects(heat).filter((effect) => /MP|to hit/.test(effect));
  const account = `🌡️ Heat after this round: **${heat}** *(${reasons(heatAccount(field.board, unit, weaponHeat))})*`;
  return [joined(' ', account, effects.length > 0 && `Next round: ${effects.join(', ')}.`), ...heatRisks(unit, heat)];
}

/** A second target at which nothing fires, though something does at the first. */
const unhittable = (field: Field, { shots, held }: Declaration) =>
  [...new Set(held.map(({ target }) => target))].flatMap((target) =>
    shots.length === 0 || shots.some(({ line }) => line.target === target)
      ? []
      : `⚠️ **Nothing fires at ${targetName(field, target)}**, so the weapons given to it are held.`,
  );

/** All that the unit will do in the Fire phase, as ordered so far. */
export function actionLines(battle: Battle, field: Field, action: Action): string[] {
  const { unit, ordered, switched, declaration, spotting, failedSpot, eject } = action;
  const silenced = silencedBy(unit);
  const [first] = declaration.shots;
  const unordered = first
    ? `No shots ordered. Left so, it takes the best cool ones, now at ${targetName(field, first.line.target)}.`
    : 'No shots ordered.';
  const instead = switched?.to
    ? `Left so, it turns to ${targetName(field, switched.to)} (${switched.following}):`
    : 'Nothing else can be hit either, so it holds fire.';
  return [
    ...(silenced ? [`It cannot fire: ${silenced}.`] : []),
    ...(switched
      ? [`⚠️ **Nothing can hit ${targetName(field, switched.from)} from there**: ${switched.why}.`, instead]
      : []),
    ...(silenced
      ? []
      : ordered
        ? declarationLines(battle, unit, switched ? { ...declaration, held: [] } : declaration)
        : [unordered]),
    ...(ordered && !switched && !silenced ? unhittable(field, ordered) : []),
    ...(ordered && !switched && !silenced && ordered.shots.length + ordered.held.length === 0 ? ['Holding fire.'] : []),
    ...(spotting ? [`🔭 Spotting ${targetName(field, spotting)} for friends' LRMs.`] : []),
    ...(failedSpot ? [`⚠️ It cannot spot ${targetName(field, failedSpot.target)} from there: ${failedSpot.why}.`] : []),
    ...meleeLines(field, action),
    ...(eject ? ['🪂 The pilot **ejects** after Fire.'] : []),
    ...heatLines(field, unit, declaration.heat),
  ];
}

export interface Opening {
  target: Target;
  at: Hex;
  range: number;
  declaration: Declaration;
  /** The best chance of any weapon; 0 when none can hit. */
  chance: number;
}

/** The buildings that a side has yet to destroy. */
const doomedBuildings = ({ objectives }: Field, side: Side): Hex[] =>
  objectives.flatMap((each) =>
    each.kind === 'destroy' && each.side === side && each.state === 'open' && typeof each.target === 'number'
      ? each.target
      : [],
  );

/** What could be fired at each foe, and each building that is an objective, from where the unit stands. Best first. */
export const openingsOf = (field: Field, unit: Unit, circumstances: Circumstances = {}): Opening[] =>
  [...foesOf(field, unit), ...doomedBuildings(field, unit.side).map((at) => ({ id: at, at }))]
    .map(({ id: target, at }) => {
      const declaration = declareFire(field, unit, { volleys: [{ target, weapons: null }] }, circumstances);
      const chance = Math.max(0, ...declaration.shots.map(({ number }) => chanceOf(number)));
      return { target, at, range: distance(unit.at, at), declaration, chance };
    })
    .sort((a, b) => b.declaration.expected - a.declaration.expected || a.range - b.range);

export function openingWords({ range, declaration, chance }: Opening): string {
  if (chance > 0) return `range ${range}, up to ${percent(chance)}, about ${declaration.expected.toFixed(1)} damage`;
  const [why] = [...groupBy(declaration.held, (held) => held.why)].sort((a, b) => b[1].length - a[1].length)[0] ?? [
    'no weapons',
  ];
  return `range ${range}, no shot: ${why}`;
}
