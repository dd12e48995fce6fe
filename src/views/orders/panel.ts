import { controllersIn } from '../../battle/command/command.js';
import { firingGround } from '../../battle/plans/plans.js';
import { plannedField } from '../../battle/plans/preview.js';
import { withUnit } from '../../battle/state/turn.js';
import type { Game } from '../../game/game.js';
import { type Button, button, LIMITS, type Reply, type Row, row, select, turnId } from '../../game/message.js';
import { declareFire, postureOf } from '../../rules/attack/declaration.js';
import { FIRED_NOTHING } from '../../rules/attack/melee.js';
import { aimMeleeOrder } from '../../rules/attack/meleeOrders.js';
import { weaponFault } from '../../rules/attack/toHit.js';
import { FACING_NAMES, FACINGS, hexName, neighbour, turned } from '../../rules/board/hex.js';
import { type Field, unitOf } from '../../rules/field.js';
import { indicesOf } from '../../rules/lists.js';
import { chanceOf } from '../../rules/modifiers.js';
import { jumpMp } from '../../rules/movement/jumping.js';
import { traceMove } from '../../rules/movement/moves.js';
import { type Move, meleeAttackSchema, STAY, type Step, type Target } from '../../rules/orders.js';
import { weaponsOf } from '../../rules/units/layout.js';
import { isActive, isImmobile, isVtol, type Unit } from '../../rules/units/unit.js';
import { suggestMoves } from '../../tactics/policy/suggestions.js';
import { plainName } from '../names.js';
import { whyWords } from '../reasons.js';
import { capitalised, percent } from '../text.js';
import { openingWords, weaponLabel } from './firePreview.js';
import { spellMove } from './movePreview.js';
import { type Plan, planEmbed, planOf, planScene } from './plan.js';

export const PANELS = ['move', 'steps', 'jump', 'fire'] as const;
export type Panel = (typeof PANELS)[number];

const CUSTOM_ID_LENGTH = 100;

/** Carries the whole move, as typed, so that a second press changes nothing. `key` keeps a message's ids apart. */
function moveButton(
  { game, unit }: Plan,
  then: Panel,
  key: string | number,
  label: string,
  move: Move,
  style?: 'primary',
): Button {
  const id = turnId(game, 'go', unit.id, then, key, spellMove(move));
  const usable = id.length <= CUSTOM_ID_LENGTH && traceMove(game.battle, unit, move).ok;
  return button(label, id.slice(0, CUSTOM_ID_LENGTH), style, !usable);
}

const panelButton = ({ game, unit }: Plan, label: string, panel: Panel, style?: 'primary') =>
  button(label, turnId(game, 'panel', panel, unit.id), style);

function suggestionRows(plan: Plan): Row[] {
  const { game, unit } = plan;
  const field = withUnit(plannedField(game.battle, game.orders, unit.side), unit);
  const suggestions = suggestMoves(field, unit, controllersIn(game.battle).has(unit.id)).map(
    ({ label, move }, index) => {
      const traced = traceMove(game.battle, unit, move);
      const where = traced.ok
        ? `: ${traced.value.mode === 'still' ? 'stay in' : `${traced.value.mode} to`} ${hexName(traced.value.end.at)}`
        : '';
      return moveButton(plan, 'fire', index, `${label}${where}`, move, 'primary');
    },
  );
  const jumps = jumpMp(game.battle.board, unit) > 0 ? [panelButton(plan, 'Jump…', 'jump')] : [];
  return [
    ...(suggestions.length > 0 ? [row(...suggestions)] : []),
    row(panelButton(plan, 'Step by step…', 'steps'), ...jumps, moveButton(plan, 'fire', 'stay', 'Stand still', STAY)),
  ];
}

function stepRows(plan: Plan): Row[] {
  const { unit, move, trace, given } = plan;
  const steps = given.move && move?.kind === 'ground' ? move.steps : [];
  const stepButton = (label: string, step: Step) =>
    moveButton(plan, 'steps', step, label, { kind: 'ground', steps: [...steps, step] });
  const posture =
    unit.kind === 'mech'
      ? [
          trace.end.prone && steps.at(-1) !== 'drop'
            ? stepButton('Stand up', 'stand')
            : stepButton('Drop prone', 'drop'),
        ]
      : [];
  const flight = isVtol(unit) ? [stepButton('Climb', 'up'), stepButton('Descend', 'down')] : [];
  const undo = moveButton(plan, 'steps', 'undo', 'Undo step', { kind: 'ground', steps: steps.slice(0, -1) });
  return [
    row(stepButton('↰ Left', 'L'), stepButton('↑ Forward', 'F'), stepButton('↱ Right', 'R'), stepButton('↓ Back', 'B')),
    row({ ...undo, disabled: steps.length === 0 }, ...posture, ...flight),
  ];
}

function jumpRows(plan: Plan): Row[] {
  const jump =
    plan.given.move && plan.move?.kind === 'jump'
      ? plan.move
      : ({ kind: 'jump', to: plan.unit.at, facing: plan.unit.facing } as const);
  const [north, northEast, southEast, south, southWest, northWest] = FACINGS.map((direction) =>
    moveButton(plan, 'jump', direction, FACING_NAMES[direction], { ...jump, to: neighbour(jump.to, direction) }),
  );
  const turn = (label: string, faces: number) =>
    moveButton(plan, 'jump', `turn${faces}`, label, { ...jump, facing: turned(jump.facing, faces) });
  return [
    [northWest, north, northEast, turn('↰ Face left', -1)],
    [southWest, south, southEast, turn('↱ Face right', 1)],
  ].map((buttons) => row(...buttons.filter((each) => each !== undefined)));
}

const typedName = (target: Target) => (typeof target === 'number' ? hexName(target) : target);
const menuName = (field: Field, target: Target) =>
  typeof target === 'number' ? `Building in ${hexName(target)}` : plainName(unitOf(field, target));

function meleeOptions({ fire, placed, action, given }: Plan) {
  if (!fire) return [];
  const { field, openings } = fire;
  const posture = { ...(action ? postureOf(placed, action.declaration) : FIRED_NOTHING), firedFrom: [] };
  return openings.flatMap(({ target, range }) =>
    meleeAttackSchema.options.flatMap((attack) => {
      const aimed = range === 1 ? aimMeleeOrder(field, placed, { attack, target }, posture) : undefined;
      const [swing] = aimed?.ok ? aimed.value : [];
      if (!swing) return [];
      const chosen = given.melee?.attack === attack && given.melee.target === target;
      return {
        label: `${capitalised(attack)} ${menuName(field, target)}`,
        value: `${attack} ${typedName(target)}`,
        description: `${percent(chanceOf(swing.number))}, ${swing.damage} damage`,
        default: chosen,
      };
    }),
  );
}

/** Each says what picking it would come to, so one that cannot hit says so before it is picked. */
function weaponOptions(plan: Plan, target: Target) {
  const { side, placed, action, given } = plan;
  const { field, spotters } = firingGround(side, plan);
  const working = indicesOf(weaponsOf(placed.design)).filter((weapon) => !weaponFault(placed, weapon));
  return working.map((weapon) => {
    const chosen = action?.ordered?.shots.find((each) => each.weapon === weapon);
    const volleys = [{ ...given.fire?.volleys[0], target, weapons: [weapon] }];
    const alone = declareFire(field, placed, { ...given.fire, volleys }, { spotters });
    const shot = chosen ?? alone.shots[0];
    return {
      label: `${shot ? '' : '🚫 '}${weaponLabel(placed, weapon)}`,
      value: String(weapon + 1),
      description: shot
        ? `${shot.profile.heat} heat, ${percent(chanceOf(shot.number))}`
        : `Cannot hit: ${whyWords(alone.held.map(({ why }) => why))}`,
      default: chosen !== undefined,
    };
  });
}

function fireRows(plan: Plan): Row[] {
  const { game, unit, fire } = plan;
  if (!fire) return [];
  const order = plan.given.fire;
  const [volley] = order?.volleys ?? [];
  const targets = fire.openings.slice(0, LIMITS.choices - 1).map((opening) => ({
    label: menuName(fire.field, opening.target),
    value: typedName(opening.target),
    description: openingWords(opening),
    default: volley?.target === opening.target,
  }));
  const holdFire = { label: 'Hold fire', value: 'none', default: order?.volleys.length === 0 };
  const weapons = volley ? weaponOptions(plan, volley.target) : [];
  const melee = meleeOptions(plan);
  return [
    row(select(turnId(game, 'target', unit.id), 'Choose a target', [...targets, holdFire])),
    ...(order?.volleys.length === 1 && weapons.length > 1
      ? [row(select(turnId(game, 'weapons', unit.id), 'Choose weapons', weapons, true))]
      : []),
    ...(melee.length > 0
      ? [
          row(
            select(turnId(game, 'melee', unit.id), 'Add a melee attack', [
              ...melee.slice(0, LIMITS.choices - 1),
              { label: 'No melee', value: 'none' },
            ]),
          ),
        ]
      : []),
  ];
}

const ROWS: Record<Panel, (plan: Plan) => Row[]> = {
  move: suggestionRows,
  steps: stepRows,
  jump: jumpRows,
  fire: fireRows,
};

/** A unit's orders so far, with the controls for the next part of the turn. `others` are the player's other units. */
export function orderPanel(game: Game, unit: Unit, wanted: Panel, others: readonly Unit[] = []): Reply {
  const plan = planOf(game, unit);
  const moves = isActive(unit) && !isImmobile(unit) && !(unit.side === 'players' && game.battle.phase !== 'orders');
  const panel = moves ? wanted : 'fire';
  const onward = [
    ...(panel !== 'move' && moves ? [panelButton(plan, panel === 'fire' ? 'Change move' : 'Suggestions', 'move')] : []),
    ...(panel !== 'fire' && plan.fire ? [panelButton(plan, 'Targets', 'fire', 'primary')] : []),
    ...(game.battle.phase === 'orders' && Object.keys(game.seats).length > 0
      ? [button('Ready', turnId(game, 'ready'), 'good')]
      : []),
  ];
  const switcher = others.map((other) => ({ label: plainName(other), value: other.id }));
  return {
    embeds: [planEmbed(plan)],
    components: [
      ...ROWS[panel](plan),
      ...(switcher.length > 0 ? [row(select(turnId(game, 'panel', 'move'), 'Order another unit', switcher))] : []),
      ...(onward.length > 0 ? [row(...onward)] : []),
    ],
    picture: { kind: 'preview', scene: planScene(plan) },
  };
}
