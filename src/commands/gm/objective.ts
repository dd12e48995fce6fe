import { edited } from '../../battle/edits/edits.js';
import { addObjective } from '../../battle/edits/objectiveEdits.js';
import { asIfArrived } from '../../battle/state/reinforcements.js';
import type { Battle } from '../../battle/state/state.js';
import { mil } from '../../campaign/money.js';
import type { Game } from '../../game/game.js';
import { EDGES } from '../../rules/board/board.js';
import { readHex } from '../../rules/board/hex.js';
import type { Objective } from '../../rules/objectives.js';
import { otherSide, SIDES } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { objectiveWords } from '../../views/names.js';
import { joined } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { money } from '../campaign/options.js';
import { command } from '../define.js';
import { anyUnitNamed, suggestAnyUnit } from '../lookup.js';
import { choice, flag, hex, integer, type OptionValues, optional, type Suggest, text } from '../options.js';
import { done, stepIn } from './stepIn.js';

const USUAL_ROUNDS = 3;

const words = (battle: Battle, objective: Objective) =>
  joined(
    ' ',
    objectiveWords(asIfArrived(battle), objective),
    !objective.decisive && '(a side task)',
    objective.pay ? `(pays ${mil(objective.pay)})` : false,
    objective.state !== 'open' && `(${objective.state})`,
  );

const numbered = (battle: Battle) =>
  battle.objectives.map((objective, place) => `${place + 1}. ${words(battle, objective)}`);

const suggestObjectives: Suggest = ({ game }) => [
  ...(game ? numbered(game.battle) : []).map((name, place) => ({ name, value: String(place + 1) })),
  { name: 'all', value: 'all' },
];

const OPTIONS = {
  kind: optional(
    choice('Reach or hold a hex, destroy a unit or building, or escort a unit off the map', [
      'reach',
      'hold',
      'destroy',
      'escort',
    ]),
  ),
  at: optional(hex('The hex to reach or hold, or the building to destroy')),
  unit: optional(text('The unit to destroy or escort', { suggest: suggestAnyUnit })),
  rounds: optional(integer(`How many rounds in a row to hold it; ${USUAL_ROUNDS} unless given`, 1, 99)),
  edge: optional(choice("Where the escorted unit must leave; the other side's home edge unless given", EDGES)),
  side: optional(choice("Whose objective it is; the players' unless given", SIDES)),
  decisive: optional(flag('Whether it decides the battle; true unless given')),
  pay: optional(money("What a campaign's company is paid for it, win or lose, in Mil")),
  remove: optional(text('The number of an objective to take away, or all', { suggest: suggestObjectives })),
};
type Values = OptionValues<typeof OPTIONS>;

function objectiveFrom(
  game: Game,
  { kind: asked, at: given, unit: named, rounds, edge, side: whose, decisive = true, pay }: Values,
): Objective {
  const at = given ?? readHex(named ?? '');
  if (given !== undefined && named) deny('Give `at` or `unit`, not both.');
  const unit = named && at === undefined ? anyUnitNamed(game, named) : undefined;
  const onUnit = edge || unit?.side === (whose ?? 'players') ? 'escort' : 'destroy';
  const kind = asked ?? (unit ? onUnit : rounds ? 'hold' : 'reach');
  if (rounds && kind !== 'hold') deny('`rounds` goes with `kind:hold`.');
  if (edge && kind !== 'escort') deny('`edge` goes with `kind:escort`.');
  const side = whose ?? (!unit ? 'players' : kind === 'destroy' ? otherSide(unit.side) : unit.side);
  if (pay && side !== 'players') deny("`pay` goes with an objective of the players'.");
  const common = { side, decisive, state: 'open', ...(pay ? { pay } : {}) } as const;
  if (kind === 'destroy')
    return {
      kind,
      ...common,
      target: unit?.id ?? at ?? deny('Say which `unit` to destroy, or `at` which hex the building is.'),
    };
  if (kind === 'escort') {
    const id = unit?.id ?? deny('Say which `unit` to escort.');
    return { kind, ...common, unit: id, edge: edge ?? game.battle.homeEdges[otherSide(side)] };
  }
  if (at === undefined) deny(`Say which hex to ${kind}, with \`at\`.`);
  return kind === 'hold' ? { kind, ...common, at, rounds: rounds ?? USUAL_ROUNDS, held: 0 } : { kind, ...common, at };
}

export const objectiveCommand = command({
  name: 'battle objective',
  description: 'Add, remove or list the objectives, which the Advance order goes for',
  access: GM,
  example: '/battle objective kind:hold at:0909 rounds:3',
  options: OPTIONS,
  run(context, values) {
    const game = openGameOf(context);
    const { remove, ...rest } = values;
    const adds = Object.values(rest).some((value) => value !== undefined);
    let { battle } = game;
    const listing = () => numbered(battle).join('\n') || 'There are no objectives, so the last side standing wins.';
    const notes: string[] = [];
    if (remove) {
      const gone = battle.objectives.filter((_, place) => /^all$/i.test(remove) || place + 1 === Number(remove));
      if (gone.length === 0) deny(`Give \`remove\` the number of an objective.\n${listing()}`);
      notes.push(...gone.map((objective) => `An objective is dropped. ${words(battle, objective)}.`));
      battle = { ...battle, objectives: battle.objectives.filter((objective) => !gone.includes(objective)) };
    }
    if (adds) {
      const objective = objectiveFrom(game, values);
      battle = orDeny(addObjective(battle, objective));
      notes.push(`A new objective. **${words(battle, objective)}**.`);
    }
    if (notes.length === 0) return { content: listing() };
    return done(stepIn(context, game, notes.join('\n'), edited(battle)), [...notes, '', listing()].join('\n'));
  },
});
