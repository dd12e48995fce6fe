import { FORECAST_ROUNDS, type Tally } from '../battle/forecast.js';
import { everyUnit } from '../battle/state/reinforcements.js';
import { type Battle, commanderOf } from '../battle/state/state.js';
import { sum } from '../rules/lists.js';
import { designName } from '../rules/units/design.js';
import { isActive, SIDES, type Side, type Unit } from '../rules/units/unit.js';
import { SIDE_NAMES } from './map/scene.js';
import { plural } from './text.js';

/** Keeps a forecast of the largest battle inside one Discord embed. */
const UNITS_LISTED = 12;

function percent(share: number): string {
  if (share > 0 && share < 0.005) return 'under 1%';
  return share < 1 && share >= 0.995 ? 'over 99%' : `${Math.round(100 * share)}%`;
}

/** Half the width of Wilson's 95% interval, which stays honest when one side wins every time. */
function margin(share: number, battles: number): number {
  const z = 1.96;
  return (z * Math.sqrt(battles * share * (1 - share) + (z * z) / 4)) / (battles + z * z);
}

function lossLines(battle: Battle, tally: Tally, side: Side): string[] {
  const chancesOf = ({ id }: Unit) => tally.units[id] ?? { lost: 0, left: 0 };
  const units = everyUnit(battle)
    .filter((unit) => unit.side === side && isActive(unit))
    .sort((a, b) => chancesOf(b).lost - chancesOf(a).lost);
  const losses = sum(units.map((unit) => chancesOf(unit).lost));
  const lines = units.slice(0, UNITS_LISTED).map((unit) => {
    const { lost, left } = chancesOf(unit);
    return `- ${unit.id} ${designName(unit.design)}: lost ${percent(lost)}${left > 0 ? `, leaves the field ${percent(left)}` : ''}`;
  });
  if (units.length > UNITS_LISTED) lines.push(`- and ${units.length - UNITS_LISTED} more, at no greater risk`);
  return ['', `${SIDE_NAMES[side]}: ${losses.toFixed(1)} of ${plural(units.length, 'unit')} lost on average`, ...lines];
}

function skillsLine(battle: Battle): string {
  const { enemySkill } = battle.rules;
  const hasBoss = battle.units.some((unit) => isActive(unit) && commanderOf(battle, unit.id).role === 'boss');
  const boss = hasBoss && enemySkill !== 'veteran' ? ', under a veteran BOSS' : '';
  return `It assumed regular players and a ${enemySkill} enemy${boss}.`;
}

/** Plain text. Designs' names may be users' text, for the caller to escape. */
export function forecastLines(battle: Battle, tally: Tally): string[] {
  const { battles, results, rounds } = tally;
  const chances = [`Players win ${percent(results.players)}`, `enemy wins ${percent(results.enemy)}`];
  if (results.draw > 0) chances.push(`draw ${percent(results.draw)}`);
  if (results.undecided > 0) chances.push(`undecided after ${FORECAST_ROUNDS} rounds ${percent(results.undecided)}`);
  const points = Math.ceil(100 * margin(results.players, battles));
  const spread = rounds.low === rounds.high ? '' : `; 8 in 10 take ${rounds.low} to ${rounds.high}`;
  return [
    `${chances.join(', ')}.`,
    `Length: about ${plural(rounds.median, battle.round > 1 ? 'more round' : 'round')}${spread}.`,
    `From ${plural(battles, 'battle')}, good to about ±${plural(points, 'point')}. The computer played both sides, going for any objectives; people may do better.`,
    skillsLine(battle),
    ...SIDES.flatMap((side) => lossLines(battle, tally, side)),
  ];
}
