import { spellSteps } from '../../language/paths/path.js';
import { hexName } from '../../rules/board/hex.js';
import { type Field, unitAt } from '../../rules/field.js';
import { boostedRun } from '../../rules/movement/boosters.js';
import { motiveOf, steepestStep } from '../../rules/movement/ground.js';
import { jumpMp } from '../../rules/movement/jumping.js';
import { type MoveFault, type StepFault, traceMove } from '../../rules/movement/moves.js';
import { speedOf } from '../../rules/movement/speed.js';
import type { Unit } from '../../rules/units/unit.js';
import { targetName, unitName } from '../names.js';
import { reasonWords } from '../reasons.js';
import { joined, plural } from '../text.js';

function stepWords(field: Field, unit: Unit, fault: StepFault): string {
  switch (fault.code) {
    case 'obstacle': {
      const { obstacle, hex, levels } = fault;
      const slope = `${levels > 0 ? 'climbs' : 'drops'} ${plural(Math.abs(levels), 'level')} into ${hexName(hex)}`;
      if (obstacle === 'a slope') return `${slope}; the limit is ${steepestStep(motiveOf(unit))}`;
      if (obstacle === 'a slope, backwards') return `${slope}; no level can be changed backwards`;
      if (obstacle === 'the edge of the map')
        return 'goes off the map; to leave the battle, end the path on the edge with `exit`';
      return `enters ${obstacle} in ${hexName(hex)}, where this unit cannot go`;
    }
    case 'occupied':
      return `enters ${hexName(fault.hex)}, which ${targetName(field, fault.by)} holds`;
    case 'too-low':
      return `flies too low in ${hexName(fault.hex)}; it must be ${plural(fault.climb, 'level')} higher (\`up\`)`;
    case 'too-far':
      return fault.walkOnly
        ? `makes ${fault.mp} MP, but a path that ${fault.walkOnly} cannot be a run, so the limit is ${fault.limit}`
        : `makes ${fault.mp} MP; the limit is ${fault.limit}`;
    case 'prone':
      return 'cannot be done while prone; `stand` first';
    case 'standing':
      return 'is not needed, as it is not prone';
    case 'cannot-stand':
      return 'needs a leg and a gyro';
    case 'no-sidestep':
      return 'is a sidestep, which is only for a quad with all four legs';
    case 'no-gyro':
      return 'is a second turn; with its gyro destroyed it turns only one face a round';
    case 'not-a-mech':
      return 'is only for mechs';
    case 'not-a-vtol':
      return 'is only for VTOLs';
    case 'not-at-edge':
      return 'needs a hex on the edge of the map';
    case 'gone':
      return 'comes after leaving the map';
  }
}

function whyNoJump(unit: Unit): string {
  if (!('jump' in unit.design) || unit.design.jump === 0) return 'has no jump jets';
  return speedOf(unit).jump === 0
    ? 'has lost its jump jets'
    : unit.prone
      ? 'cannot jump while prone'
      : 'cannot jump with its jets under water';
}

/** The cause, and the way out. */
export function moveFaultWords(field: Field, unit: Unit, fault: MoveFault): string {
  switch (fault.code) {
    case 'step': {
      const { index, steps } = fault;
      const legal = steps.slice(0, index);
      const wayOut =
        index > 0 &&
        traceMove(field, unit, { kind: 'ground', steps: legal }).ok &&
        `\`${spellSteps(legal)}\` is legal.`;
      // Getting up may have been added for the player, who would not count it.
      const step = steps[0] === 'stand' && index > 0 ? `After getting up, step ${index}` : `Step ${index + 1}`;
      return joined(
        ' ',
        `${step} (${spellSteps(steps.slice(index, index + 1))}) ${stepWords(field, unit, fault.fault)}.`,
        wayOut,
      );
    }
    case 'landing':
      return `That move ${stepWords(field, unit, fault.fault)}.`;
    case 'jump-too-far':
      return `That jump is ${plural(fault.hexes, 'hex', 'hexes')}; the limit is ${fault.limit}.`;
    case 'jump-too-high':
      return `That jump crosses ground higher than level ${fault.ceiling}, the most that it can clear from here.`;
    case 'cannot-jump':
      return `${unitName(unit)} ${whyNoJump(unit)}. On the ground, give steps such as \`FFRF\`, or a hex: \`to 0507 facing NE\`.`;
    case 'no-route': {
      const to = hexName(fault.to);
      const jumps =
        jumpMp(field.board, unit) > 0 && traceMove(field, unit, { kind: 'jump', to: fault.to, facing: unit.facing }).ok;
      const wayOut = jumps ? `\`jump to ${to}\` is legal.` : '`/map show:reach` shows where it can go.';
      const holder = unitAt(field, fault.to);
      const held = holder && holder.id !== unit.id && `${unitName(holder)} is there now.`;
      return joined(' ', `No route on the ground ends in ${to} like that within ${boostedRun(unit)} MP.`, held, wayOut);
    }
    case 'bad-target':
      return `That attack cannot be made: ${reasonWords(fault.why)}.`;
    case 'immobile':
      return `${unitName(unit)} cannot move: ${unit.shutdown ? 'it is shut down' : unit.unconscious ? 'its pilot is unconscious' : 'it is immobile'}.`;
  }
}
