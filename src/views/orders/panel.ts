import { controllersIn } from '../../battle/command/command.js';
import { plannedField } from '../../battle/plans/preview.js';
import { withUnit } from '../../battle/state/turn.js';
import { type Game, isOpenForOrders } from '../../game/game.js';
import { type Button, button, type Reply, type Row, row, select, turnId } from '../../game/message.js';
import { FACING_NAMES, FACINGS, hexName, neighbour, turned } from '../../rules/board/hex.js';
import { jumpMp } from '../../rules/movement/jumping.js';
import { traceMove } from '../../rules/movement/moves.js';
import { type Move, STAY, type Step } from '../../rules/orders.js';
import { canGoStealthy } from '../../rules/units/jamming.js';
import { isOnAllFours } from '../../rules/units/machine.js';
import { isActive, isImmobile, isVtol, type Unit } from '../../rules/units/unit.js';
import { suggestMoves } from '../../tactics/policy/suggestions.js';
import { plainName } from '../names.js';
import { fireRows } from './fireMenus.js';
import { spellMove } from './movePreview.js';
import { type Plan, planEmbed, planOf, planScene } from './plan.js';

export const PANELS = ['move', 'steps', 'jump', 'fire'] as const;
export type Panel = (typeof PANELS)[number];

const CUSTOM_ID_LENGTH = 100;
const MOST_ROWS = 5;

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

/** Carries the state that it sets, so that a second press changes nothing. */
function stealthButton({ game, unit }: Plan, then: Panel): Button {
  const state = unit.stealth ? 'off' : 'on';
  return button(`Turn stealth ${state}`, turnId(game, 'stealth', unit.id, state, then));
}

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
  const sidesteps = isOnAllFours(unit)
    ? [
        row(
          stepButton('↖ Sidestep left', 'side left'),
          stepButton('↗ Sidestep right', 'side right'),
          stepButton('↙ Back left', 'back left'),
          stepButton('↘ Back right', 'back right'),
        ),
      ]
    : [];
  const undo = moveButton(plan, 'steps', 'undo', 'Undo step', { kind: 'ground', steps: steps.slice(0, -1) });
  return [
    row(stepButton('↰ Left', 'L'), stepButton('↑ Forward', 'F'), stepButton('↱ Right', 'R'), stepButton('↓ Back', 'B')),
    ...sidesteps,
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
    ...(isActive(unit) && canGoStealthy(unit) ? [stealthButton(plan, panel)] : []),
    ...(isOpenForOrders(game) && Object.keys(game.seats).length > 0
      ? [button('Ready', turnId(game, 'ready'), 'good')]
      : []),
  ];
  const rows = ROWS[panel](plan);
  // The other panels have room for it, when this one has not.
  const switcher = (rows.length + 2 > MOST_ROWS ? [] : others).map((other) => ({
    label: plainName(other),
    value: other.id,
  }));
  return {
    embeds: [planEmbed(plan)],
    components: [
      ...rows,
      ...(switcher.length > 0 ? [row(select(turnId(game, 'panel', 'move'), 'Order another unit', switcher))] : []),
      ...(onward.length > 0 ? [row(...onward)] : []),
    ],
    picture: { kind: 'preview', scene: planScene(plan) },
  };
}
