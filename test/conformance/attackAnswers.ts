import { z } from 'zod';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { landShot } from '../../src/rules/attack/landing.js';
import { lineOfFire } from '../../src/rules/attack/lineOfFire.js';
import { aimLimbs, FIRED_NOTHING } from '../../src/rules/attack/melee.js';
import { fireShots } from '../../src/rules/attack/shooting.js';
import { aimShot } from '../../src/rules/attack/shot.js';
import { distance } from '../../src/rules/board/hex.js';
import { sightBetween, sightModifier, stanceOf } from '../../src/rules/board/sight.js';
import { munitionSchema, munitionsOf } from '../../src/rules/equipment/catalogue.js';
import { newFight } from '../../src/rules/fight.js';
import { heatAccount } from '../../src/rules/heat/heat.js';
import { required } from '../../src/rules/result.js';
import { binsFor, reload, salvosFor } from '../../src/rules/units/ammo.js';
import { anatomyOf, armourFaceSchema, locationCode } from '../../src/rules/units/anatomy.js';
import { mountOf, weaponsOf } from '../../src/rules/units/layout.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { isStuck } from '../../src/rules/units/mounts.js';
import { copyUnit, newUnit } from '../../src/rules/units/unit.js';
import { board, fieldOf, hex, looseDice, NO_CRITICALS, place, placed, type Questions, question } from './questions.js';

const others = z.array(placed).default([]);
const duel = z.object({ board, attacker: placed, target: placed, friends: others, foes: others });
const firing = duel.extend({ weapon: z.string(), ammo: munitionSchema.optional(), rate: z.int().default(1) });

function lineUp(ask: z.infer<typeof duel>) {
  const [attacker, target] = [place(ask.attacker), place(ask.target, 'B1')];
  const rest = [
    ...ask.friends.map((each, index) => place(each, `A${index + 2}`)),
    ...ask.foes.map((each, index) => place(each, `B${index + 2}`)),
  ];
  return { attacker, target, rest, field: fieldOf(ask.board, attacker, target, ...rest) };
}

/** With the munition asked for, or else the usual one, loaded if the unit has none. */
function aim(ask: z.infer<typeof firing>) {
  const lined = lineUp(ask);
  const { attacker, target, field } = lined;
  const weapon = weaponsOf(attacker.design).findIndex(
    ({ item, location, rear }) =>
      `${item}@${locationCode(attacker.design, location)}${rear ? '(R)' : ''}` === ask.weapon.replace(' (R)', '(R)'),
  );
  const { item } = mountOf(attacker, weapon);
  const munition = ask.ammo ?? munitionsOf(item)[0];
  const [bin] = binsFor(attacker, item);
  if (munition && bin !== undefined && salvosFor(attacker, weapon, munition) === 0) reload(attacker, bin, munition);
  const line = required(lineOfFire(field, attacker, target.id), 'a target');
  const loadings = [{ weapon, munition, rate: ask.rate }];
  return { ...lined, weapon, aimed: aimShot(line, weapon, { twist: ask.attacker.twist, loadings }) };
}

const THICK_ARMOUR = 500;

function volley(ask: z.infer<typeof firing> & { trials: number }) {
  const { attacker, target, rest, weapon, aimed } = aim(ask);
  if (!aimed.ok) throw new Error(aimed.error);
  if (target.kind !== 'mech') throw new Error('not a mech');
  for (const face of armourFaceSchema.options) target.armour[face] = THICK_ARMOUR;
  const dice = looseDice(NO_CRITICALS);
  const sums = { damage: 0, groups: 0, heat: 0, ammo: 0, jams: 0, targetHeat: 0 };
  const loaded = salvosFor(attacker, weapon);
  for (let trial = 0; trial < ask.trials; trial++) {
    const [shooter, victim] = [copyUnit(attacker), copyUnit(target)];
    const fight = newFight(fieldOf(ask.board, shooter, victim, ...rest), dice, (event) => {
      if (event.type !== 'damage') return;
      sums.damage += event.points;
      sums.groups++;
    });
    for (const fired of fireShots(fight, [aimed.value])) landShot(fight, fired);
    const account = heatAccount(ask.board, victim, 0, fight.outsideHeat.get(victim.id));
    sums.targetHeat += account.find(({ reason }) => reason === 'outside-heat')?.value ?? 0;
    sums.heat += fight.weaponHeat.get(shooter.id) ?? 0;
    sums.ammo += Number.isFinite(loaded) ? loaded - salvosFor(shooter, weapon) : 0;
    sums.jams += Number(isStuck(shooter, weapon));
  }
  return Object.fromEntries(Object.entries(sums).map(([name, sum]) => [name, sum / ask.trials]));
}

const BLOWS = { kick: 'kick', 'punch-left': 'punch', 'punch-right': 'punch', weapon: 'hatchet' } as const;

export const ATTACK_QUESTIONS: Questions = {
  sight: question(z.object({ board, from: hex, to: hex }), (ask) => {
    const machine = newMachine(required(bundledDesign('Wasp WSP-1A'), 'a mech'));
    const mech = newUnit(machine, { id: 'A1', side: 'players', at: ask.from, facing: 0 });
    const sight = sightBetween(ask.board, stanceOf(ask.board, mech), stanceOf(ask.board, mech, ask.to));
    return { range: distance(ask.from, ask.to), visible: !sight.blockedBy, modifier: sightModifier(sight) };
  }),

  shot: question(firing, (ask) => {
    const { aimed } = aim(ask);
    return aimed.ok
      ? { possible: true, target: aimed.value.number, side: aimed.value.line.side, why: aimed.value.modifiers }
      : { possible: false, why: aimed.error };
  }),

  volley: question(firing.extend({ trials: z.int() }), volley),

  melee: question(duel.extend({ attack: z.enum(['kick', 'punch-left', 'punch-right', 'weapon']) }), (ask) => {
    const { field, attacker, target } = lineUp(ask);
    const [rightLeg] = anatomyOf(attacker.design).kicks;
    const limb = ({ kick: rightLeg, 'punch-left': 'LA', 'punch-right': 'RA', weapon: undefined } as const)[ask.attack];
    const aimed = aimLimbs(field, attacker, BLOWS[ask.attack], target, FIRED_NOTHING);
    const swing = aimed.ok ? aimed.value.find(({ limbs }) => !limb || limbs.includes(limb)) : undefined;
    return swing
      ? { possible: true, target: swing.number, damage: swing.damage, table: swing.table }
      : { possible: false };
  }),
};
