// What later equipment adds to a preview: how a weapon is fired, what that risks, and what else bears on it.

import type { Declaration } from '../../rules/attack/declaration.js';
import { canClear, clearable, clearingModifiers } from '../../rules/attack/shooting.js';
import { expectedHeat, type Shot } from '../../rules/attack/shot.js';
import { GEAR, munitionsOf } from '../../rules/equipment/catalogue.js';
import { MYOMER_HEAT } from '../../rules/equipment/hooks.js';
import type { Profile } from '../../rules/equipment/rows.js';
import type { Field } from '../../rules/field.js';
import { MOST_OUTSIDE_HEAT } from '../../rules/heat/heat.js';
import { defencesOf } from '../../rules/heat/reserve.js';
import { sum } from '../../rules/lists.js';
import { chanceOf, total } from '../../rules/modifiers.js';
import { salvosFor } from '../../rules/units/ammo.js';
import { hooked } from '../../rules/units/hooks.js';
import { canGoStealthy, hasStealth } from '../../rules/units/jamming.js';
import { mountOf, weaponOf } from '../../rules/units/layout.js';
import { working } from '../../rules/units/mounts.js';
import { isNetworked, linkedTo, networksOf } from '../../rules/units/networks.js';
import type { Unit } from '../../rules/units/unit.js';
import { reasonWords } from '../reasons.js';
import { joined, listOf, needed, percent, signed } from '../text.js';
import { heatRisks, pilotingNumber } from './risks.js';

/** The munition or rate of a shot. The usual one is named too, where the unit could have fired another. */
export function loadName(unit: Unit, weapon: number, { munition, rate }: Profile): string {
  const kinds = munitionsOf(mountOf(unit, weapon).item);
  if (weaponOf(unit, weapon).rates) return `×${rate}`;
  if (munition !== 'standard') return munition;
  if (!kinds.some((kind) => kind !== munition && salvosFor(unit, weapon, kind) > 0)) return '';
  return kinds.includes('cluster') ? 'slug' : munition;
}

export const jamChance = ({ jamsOn }: Profile) => 1 - chanceOf(jamsOn + 1);

/** What follows a shot's number and its reasons. */
export function shotNotes({ weapon, profile, cluster, line, recoil, locked }: Shot): string[] {
  const { attacker } = line;
  const spread = cluster.map(({ reason, value }) => `${reasonWords(reason)} ${signed(value)}`).join(', ');
  const falls = recoil && pilotingNumber(attacker, recoil);
  return [
    spread !== '' && `cluster roll: ${spread}`,
    profile.streak === true && (locked ? 'fires only if it hits' : 'Angel ECM makes it roll for missiles'),
    jamChance(profile) > 0 &&
      `⚠️ **${percent(jamChance(profile))} risk of a jam**${weaponOf(attacker, weapon).unjams ? '' : ' for the battle'}`,
    falls !== undefined &&
      chanceOf(falls) < 1 &&
      `⚠️ **${percent(1 - chanceOf(falls))} risk of a fall** (recoil, ${falls}+)`,
  ].filter((note) => note !== false);
}

/** What the target's side does to a volley, beyond its numbers. */
export function volleyNotes(shots: Shot[]): string[] {
  const line = shots[0]?.line;
  if (!line) return [];
  const defences = (line.victim ? defencesOf(line.victim) : []).filter(({ hook }) =>
    shots.some((shot) => hook({ ...shot, indirect: line.indirect, jammed: false }) !== 0),
  );
  const { attacker, ecm, victim } = line;
  const guided = shots.some(({ profile }) => profile.artemis) || hooked(attacker, 'cluster').length > 0;
  const stopped = [guided && 'Artemis', victim?.pods?.length && 'Narc pods'].filter((each) => typeof each === 'string');
  const heat = Math.min(MOST_OUTSIDE_HEAT, sum(shots.map(expectedHeat)));
  const burns = victim?.kind === 'vehicle' && shots.some(({ profile }) => profile.inferno);
  return [
    ...(heat > 0 ? [`🔥 That should add about **${heat.toFixed(1)}** to its heat.`] : []),
    ...(burns ? ['🔥 Infernos do a vehicle no damage, but each that lands rolls for a critical hit.'] : []),
    ...new Set(defences.map(({ item }) => `🛡️ Its ${item} may thin out one missile hit from its arc.`)),
    ...(ecm && stopped.length > 0 ? [`📡 Enemy ECM on the line of fire stops ${listOf(stopped)}.`] : []),
  ];
}

export function clearingLines(unit: Unit, { shots }: Declaration): string[] {
  const [weapon] = clearable(unit);
  if (weapon === undefined) return [];
  const number = total(clearingModifiers(unit));
  const [name, odds] = [mountOf(unit, weapon).item, `**${needed(number)}** (${percent(chanceOf(number))})`];
  return [
    shots.length === 0 && canClear(unit)
      ? `🔧 It tries to clear its jammed ${name}: ${odds}.`
      : `🔧 Its ${name} is jammed. A round with no run, jump or shot (\`/fire none\`) clears it on ${odds}.`,
  ];
}

/** Heat that is not of its own choosing, and heat that it has a use for. */
export function heatNotes(unit: Unit, uncapped: number): string[] {
  const heat = Math.max(0, uncapped);
  const defences = defencesOf(unit);
  const worst = Math.max(0, uncapped + sum(defences.map(({ item }) => GEAR[item].heat ?? 0)));
  const risks = heatRisks(unit, worst).filter((risk) => !heatRisks(unit, heat).includes(risk));
  return [
    worst > heat && joined(' ', `🛡️ If missiles hit it, its anti-missile fire takes that to **${worst}**.`, ...risks),
    working(unit, 'myomer') > 0 &&
      (heat >= MYOMER_HEAT
        ? '💪 Its triple-strength myomer **works** next round: +2 walking MP and double melee damage.'
        : `💪 Its triple-strength myomer needs ${MYOMER_HEAT - heat} more heat to work next round.`),
  ].filter((line) => line !== false);
}

function stealthLine(unit: Unit): string {
  if (!canGoStealthy(unit)) return '🌫️ Its stealth armour cannot work without its ECM.';
  return unit.stealth
    ? '🌫️ Stealth is **on**: shots at it are +1 at medium range and +2 at long, for 10 heat a round. Its ECM covers nobody.'
    : '🌫️ Stealth is **off**. `/stealth on` makes shots at it +1 at medium range and +2 at long, for 10 heat a round.';
}

/** Undefined for a unit with no C3. */
export function networkWords(field: Field, unit: Unit): string | undefined {
  if (!isNetworked(unit)) return undefined;
  const network = networksOf(field, unit.side).find(({ members }) => members.some(({ id }) => id === unit.id));
  if (!network) return 'C3: no network to join';
  const linked = linkedTo(field, unit).map(({ id }) => id);
  const cut = network.members.flatMap(({ id, fate }) => (id === unit.id || fate || linked.includes(id) ? [] : id));
  const links = joined(
    '; ',
    linked.length > 0 && `linked to ${listOf(linked)}`,
    cut.length > 0 && `cut off from ${listOf(cut)}`,
  );
  return `C3: ${links || 'nobody left to link to'}`;
}

/** Its stealth armour and its network, from where it will stand. */
export function electronicsLines(field: Field, unit: Unit): string[] {
  const network = networkWords(field, unit);
  return [...(hasStealth(unit) ? [stealthLine(unit)] : []), ...(network ? [`📡 ${network}.`] : [])];
}
