import { readWeapons } from '../../language/weapons/choice.js';
import { profilesOf } from '../../rules/equipment/profile.js';
import { findUnit } from '../../rules/field.js';
import { indicesOf } from '../../rules/lists.js';
import { salvosFor } from '../../rules/units/ammo.js';
import { mountOf, weaponsOf } from '../../rules/units/layout.js';
import type { Unit } from '../../rules/units/unit.js';
import { loadName } from '../../views/orders/equipment.js';
import { weaponLabel } from '../../views/orders/firePreview.js';
import type { Suggest } from '../options.js';
import { lanceOf } from './ownUnits.js';

/** The munitions and rates that a weapon has the ammo for, if that leaves a choice. */
function loadsOf(unit: Unit, weapon: number): string[] {
  const loads = profilesOf(mountOf(unit, weapon).item)
    .filter(({ munition, rate }) => salvosFor(unit, weapon, munition) >= rate)
    .map((profile) => loadName(unit, weapon, profile).replace('×', 'x'));
  return loads.length > 1 ? loads : [];
}

const squashed = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** From the start of one of its words, and across its spaces: `LB10` is in `LB 10-X AC (LT)`, and `cl` is not. */
const beginsIn = (name: string, word: string) =>
  name.split(' ').some((_, from, parts) => squashed(parts.slice(from).join('')).startsWith(squashed(word)));

function choicesOf(unit: Unit, partial: string) {
  const weapons = indicesOf(weaponsOf(unit.design));
  const choices = [
    ...weapons.map((weapon) => ({ weapon, name: weaponLabel(unit, weapon), value: `${weapon + 1}` })),
    ...weapons.flatMap((weapon) =>
      loadsOf(unit, weapon).map((load) => ({
        weapon,
        name: `${weaponLabel(unit, weapon)} ${load}`,
        value: `#${weapon + 1} ${load}`,
      })),
    ),
  ];
  const words = partial.match(/\S+/g) ?? [];
  // The first word may be a short name, such as RAC, which is no part of the weapon's own.
  const read = readWeapons(words[0] ?? '', unit);
  const called = read.ok && read.value.loadings.length === 0 ? read.value.weapons : [];
  return choices.filter(({ weapon, name }) =>
    words.every((word, place) => beginsIn(name, word) || (place === 0 && called.includes(weapon))),
  );
}

export const suggestWeapons: Suggest = (context, typed, others) => {
  const { game } = context;
  const unit = game && (findUnit(game.battle, others.unit?.toUpperCase() ?? '') ?? lanceOf(context, game)[0]);
  const listed = typed.slice(0, typed.lastIndexOf(',') + 1);
  const each = (unit ? choicesOf(unit, typed.slice(listed.length)) : []).map(({ name, value }) => ({
    name: `${listed} ${name}`.trim(),
    value: `${listed}${value}`,
  }));
  // What was typed comes first, so that Enter never swaps it for a suggestion.
  return [typed.trim() ? { name: typed, value: typed } : { name: 'all', value: 'all' }, ...each];
};
