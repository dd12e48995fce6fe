import type { Action } from '../../battle/phases/volleys.js';
import type { SidePlan } from '../../battle/plans/plans.js';
import { type Battle, commanderOf } from '../../battle/state/state.js';
import { type Circumstances, type Declaration, declareFire, postureOf } from '../../rules/attack/declaration.js';
import type { LineOfFire } from '../../rules/attack/lineOfFire.js';
import { aimMeleeOrder } from '../../rules/attack/meleeOrders.js';
import type { Shot } from '../../rules/attack/shot.js';
import { silencedBy } from '../../rules/attack/toHit.js';
import { distance, type Hex } from '../../rules/board/hex.js';
import { type Field, foesOf } from '../../rules/field.js';
import { heatAccount, heatAfter } from '../../rules/heat/heat.js';
import { groupBy } from '../../rules/lists.js';
import { chanceOf, modifier, total } from '../../rules/modifiers.js';
import type { Target } from '../../rules/orders.js';
import { salvosLeft } from '../../rules/units/ammo.js';
import { locationCode } from '../../rules/units/anatomy.js';
import { mountOf } from '../../rules/units/layout.js';
import type { Side, Unit } from '../../rules/units/unit.js';
import { heatEffects } from '../faults.js';
import { targetName } from '../names.js';
import { reasons, reasonWords, whyWords } from '../reasons.js';
import { heldWords, ownReasons, sharedReasons } from '../report/details.js';
import { capitalised, joined, needed, percent } from '../text.js';
import { cappedBy, choiceLines } from './contingencies.js';
import { clearingLines, heatNotes, loadName, shotNotes, volleyNotes } from './equipment.js';
import { heatRisks, pilotingNumber } from './risks.js';

const odds = (number: number) => `**${needed(number)}** (${percent(chanceOf(number))})`;

/** "#1 PPC (RA)", by its number on the record sheet. */
export function weaponLabel(unit: Unit, weapon: number): string {
  const mount = mountOf(unit, weapon);
  return `#${weapon + 1} ${mount.item}${mount.location === 'body' ? '' : ` (${locationCode(unit.design, mount.location)}${mount.rear ? ', rear' : ''})`}`;
}

/** What may yet change a volley's numbers, through no choice of its player's. */
function provisos(battle: Battle, { attacker, victim, indirect }: LineOfFire): string[] {
  const boss = victim && commanderOf(battle, victim.id).waiting;
  const early = attacker.side === 'enemy' && battle.phase === 'orders';
  return [
    ...(boss ? ['👑 These numbers are **provisional**: the BOSS moves after you.'] : []),
    ...(early ? ['These numbers are **provisional**: the players move before this is fired.'] : []),
    ...(indirect ? ['🔭 These numbers are **provisional**: they need the spotter to do as planned.'] : []),
  ];
}

function volleyLines(battle: Battle, shots: Shot[]): string[] {
  const [first] = shots;
  if (!first) return [];
  const { attacker, target, range, side, victim, indirect } = first.line;
  const shared = sharedReasons(shots);
  const struck = victim && victim.kind !== 'infantry' && victim.kind !== 'turret' && `into its ${side}`;
  return [
    `🎯 **${targetName(battle, target)}**, ${joined(', ', `range ${range}`, struck, indirect && 'indirect')}`,
    `*${reasons(shared)}*`,
    ...shots.map((shot) => {
      const { weapon, profile, number, modifiers } = shot;
      const salvos = salvosLeft(attacker, mountOf(attacker, weapon).item, profile.munition);
      return joined(
        ' ',
        weaponLabel(attacker, weapon),
        loadName(attacker, weapon, profile),
        odds(number),
        ownReasons(modifiers, shared),
        salvos <= 3 * profile.rate && `· ${salvos} left`,
        ...shotNotes(shot).map((note) => `· ${note}`),
      );
    }),
    ...volleyNotes(shots),
  ];
}

const heldLine = (unit: Unit, { held }: Declaration) =>
  held.length > 0 &&
  `Held: ${heldWords(held.map(({ weapon, why }) => ({ weapon: mountOf(unit, weapon).item, why })))}.`;

/** Each weapon's number, its reasons and its chance. */
export function declarationLines(battle: Battle, unit: Unit, declaration: Declaration, provisional = true): string[] {
  const { twist, shots, expected } = declaration;
  return [
    twist !== 'none' && (twist === 'flip' ? 'Arms flipped to the rear.' : `Torso twisted ${twist}.`),
    ...[...groupBy(shots, ({ line }) => line.target).values()].flatMap((volley) => [
      ...volleyLines(battle, volley),
      ...(provisional && volley[0] ? provisos(battle, volley[0].line) : []),
    ]),
    heldLine(unit, declaration),
    shots.length > 0 && `Expected damage **${expected.toFixed(1)}**.`,
  ].filter((line) => line !== false);
}

function meleeLines(field: Field, { unit, melee, declaration }: Action): string[] {
  if (!melee) return [];
  const aimed = aimMeleeOrder(field, unit, melee, postureOf(unit, declaration));
  const what = `**${capitalised(melee.attack)}** at ${targetName(field, melee.target)}`;
  if (!aimed.ok) return [`⚠️ ${what} cannot be made from there: ${reasonWords(aimed.error)}.`];
  return aimed.value.flatMap(({ number, damage, modifiers, limbs }) => {
    const falls =
      melee.attack === 'kick'
        ? (1 - chanceOf(number)) * (1 - chanceOf(pilotingNumber(unit, modifier('missed-kick', 0))))
        : 0;
    return [
      `👊 ${what} (${limbs.map((limb) => locationCode(unit.design, limb)).join(', ')}): ${odds(number)}${damage ? ` for ${damage}` : ''} *${reasons(modifiers)}*`,
      ...(falls > 0 ? [`⚠️ **${percent(falls)} risk of a fall** after a miss.`] : []),
    ];
  });
}

export function heatLines(field: Field, unit: Unit, weaponHeat: number): string[] {
  if (unit.kind !== 'mech') return [];
  const heat = heatAfter(field.board, unit, weaponHeat);
  const effects = heatEffects(heat).filter((effect) => /MP|to hit/.test(effect));
  const parts = heatAccount(field.board, unit, weaponHeat);
  const account = `🌡️ Heat after this round: **${heat}** *(${reasons(parts)})*`;
  return [
    joined(' ', account, effects.length > 0 && `Next round: ${effects.join(', ')}.`),
    ...heatRisks(unit, heat),
    ...heatNotes(unit, total(parts)),
  ];
}

/** A second target at which nothing fires, though something does at the first. */
export const sparedLines = (field: Field, { shots, spared }: Declaration) =>
  (shots.length > 0 ? spared : []).map(
    ({ target, whys }) =>
      `⚠️ **Nothing fires at ${targetName(field, target)}** (${whyWords(whys)}). Any weapon given to it is held.`,
  );

function shotLines(battle: Battle, { unit, ordered, switched, declaration, unordered }: Action): string[] {
  const silenced = silencedBy(unit);
  if (silenced) return [`It cannot fire: ${reasonWords(silenced)}.`];
  const lines = declarationLines(
    battle,
    unit,
    ordered === declaration ? declaration : { ...declaration, held: cappedBy(declaration) },
  );
  if (switched && switched.to === switched.from) {
    return [
      `⚠️ **The weapons ordered cannot hit ${targetName(battle, switched.from)} from there**: ${whyWords(switched.whys)}.`,
      `Left so, it fires others (${switched.following}):`,
      ...lines,
    ];
  }
  if (switched) {
    const instead = switched.to
      ? `Left so, it turns to ${targetName(battle, switched.to)} (${switched.following}):`
      : 'Nothing else can be hit either, so it holds fire.';
    return [
      `⚠️ **Nothing can hit ${targetName(battle, switched.from)} from there**: ${whyWords(switched.whys)}.`,
      instead,
      ...lines,
    ];
  }
  if (ordered) return lines.length > 0 ? [...lines, ...sparedLines(battle, ordered)] : ['Holding fire.'];
  if (!unordered) return ['No shots ordered, so the computer will choose them.'];
  const [first] = declaration.shots;
  return first
    ? [`No shots ordered. Left so, it takes the best cool ones, at ${targetName(battle, first.line.target)}:`, ...lines]
    : ['No shots ordered, and it has none worth taking from there.', ...lines];
}

/** All that the unit will do in the Fire phase, as ordered so far. */
export function actionLines({ battle, field }: SidePlan, action: Action): string[] {
  const { unit, ordered, unordered, declaration, spotting, failedSpot, eject } = action;
  const settled = ordered !== null || unordered;
  return [
    ...(settled ? choiceLines(battle, action) : []),
    ...shotLines(battle, action),
    ...(settled ? clearingLines(unit, declaration) : []),
    ...(spotting ? [`🔭 Spotting ${targetName(field, spotting)} for friends' LRMs.`] : []),
    ...(failedSpot
      ? [`⚠️ It cannot spot ${targetName(field, failedSpot.target)} from there: ${reasonWords(failedSpot.why)}.`]
      : []),
    ...(settled || action.melee !== action.decision?.melee ? meleeLines(field, action) : []),
    ...(eject ? ['🪂 The pilot **ejects** after Fire.'] : []),
    ...(settled ? heatLines(field, unit, declaration.heat) : []),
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
  const [why] = [...groupBy(declaration.held, (held) => held.why)].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  return `range ${range}, no shot: ${why ? reasonWords(why) : 'no weapons'}`;
}
