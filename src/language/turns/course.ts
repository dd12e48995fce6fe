// The move in a turn: a path as `/move` takes it, or a course through hexes.

import { FACING_NAMES, FACINGS, type Facing, type Hex, readHex } from '../../rules/board/hex.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { isVtol, type Unit, type UnitId } from '../../rules/units/unit.js';
import { findByName } from '../names.js';
import { namesOf, type OrderContext } from '../orders/units.js';
import type { TypedPath } from '../paths/moves.js';
import { asksToWalk, goalIn, readPath } from '../paths/path.js';

export interface Course {
  text: string;
  way:
    | TypedPath
    | { kind: 'through'; hexes: Hex[]; facing?: Facing }
    | { kind: 'toward'; unit: UnitId; walking: boolean };
  /** The unit to end facing. */
  facing?: UnitId;
  /** Where the player says that the path ends. */
  ends?: Hex;
}

function unitCalled(text: string, { foes, friends = [] }: OrderContext): UnitId | undefined {
  for (const units of [foes, friends]) {
    const match = findByName(text, units, namesOf);
    if ('found' in match) return match.found.id;
  }
  return undefined;
}

const OWN_VOICE =
  /^(?:(?:ok(?:ay)?|alright)\W+)?(?:i(?:['’]ll| will|['’]m going to| am going to)?\s+|(?:move(?:ment)?|path)\s*:\s*)?/i;
const FACING_UNIT =
  /[\s,]*\b(?:and |then )?(?:(?:turn(?:ing)? to )?fac(?:e|ing)|turn(?:ing)? towards?)\s+(?:towards? )?([^,.;]+)$/i;
const ENDING =
  /[\s,(]*\b(?:and |then )?(?:(?:end(?:s|ing)?|finish(?:ing)?|stop(?:ping)?)(?: up)? (?:in|at|on)|to|into) (?:hex )?(\d{4})\)?/i;
const HEXES = /\b\d{4}\b/g;

/** "0819, 0818, 0918" and "to 0918 via 0818". The words between the hexes must make a path with any one of them. */
function readHexes(text: string, unit: Unit): Result<Course['way']> {
  const typed = (text.match(HEXES) ?? []).flatMap((each) => readHex(each) ?? []);
  const [, beforeVia] = /^(.*?)\b(?:via|through|by way of)\b/i.exec(text) ?? [];
  const leads = beforeVia?.match(HEXES)?.length ?? 0;
  const hexes = [...typed.slice(leads), ...typed.slice(0, leads)];
  const last = text.lastIndexOf(text.match(HEXES)?.at(-1) ?? '');
  const one = `${text.slice(0, last).replace(HEXES, ' ')}${text.slice(last)}`;
  const path = readPath(one.replace(/\b(?:via|through|by way of|from)\b/gi, ' '), unit.facing);
  if (!path.ok) return path;
  if (path.value.kind !== 'route' || path.value.exit || leads > 1)
    return refuse('Waypoints are for a move on the ground that stays on the map.');
  return ok({ kind: 'through', hexes, facing: path.value.facing });
}

function readWay(text: string, unit: Unit, context: OrderContext): Result<Course['way']> {
  if ((text.match(HEXES)?.length ?? 0) > 1) return readHexes(text, unit);
  const hasJets = 'jump' in unit.design && unit.design.jump > 0;
  // To a mech on its feet, "stand and fire" says to stay.
  const stays = !unit.prone && /^stand$/i.test(text);
  const path = readPath(stays ? 'stay' : text, unit.kind === 'infantry' ? undefined : unit.facing, hasJets);
  const goal = path.ok ? undefined : goalIn(text);
  const toward = goal && unitCalled(goal, context);
  return toward ? ok({ kind: 'toward', unit: toward, walking: asksToWalk(text) }) : path;
}

export function readCourse(typed: string, unit: Unit, context: OrderContext): Result<Course> {
  const said = typed.replace(OWN_VOICE, '');
  // Only a VTOL climbs, so "run up to 0816" and "move up 3" are along the ground.
  const text = isVtol(unit)
    ? said
    : said.replace(
        /\b(run|walk|move|go|head|drive) up\b( to\b)?/i,
        (_, verb: string, to?: string) => `${verb} ${to ?? 'forward'}`,
      );
  const [faced = '', name = ''] = FACING_UNIT.exec(text) ?? [];
  const isCompass =
    FACINGS.some((facing) => FACING_NAMES[facing] === name.toUpperCase()) || /^(north|south|left|right)/i.test(name);
  const facing = isCompass ? undefined : unitCalled(name, context);
  const path = facing ? text.slice(0, -faced.length) || 'stay' : text;
  const way = readWay(path, unit, context);
  if (way.ok) return ok({ text: typed, way: way.value, facing });
  const [ending, hex = ''] = ENDING.exec(path) ?? [];
  const steps = ending ? readWay(path.replace(ending, ' '), unit, context) : way;
  return steps.ok && ['steps', 'compass'].includes(steps.value.kind)
    ? ok({ text: typed, way: steps.value, facing, ends: readHex(hex) })
    : way;
}
