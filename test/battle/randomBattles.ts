import seedrandom from 'seedrandom';
import { addUnit, newBattle, type Recruit } from '../../src/battle/edits/setup.js';
import type { FireOrder, Orders, UnitOrders } from '../../src/battle/state/orders.js';
import { type Battle, combatantsOf } from '../../src/battle/state/state.js';
import { generateMap, MAP_KINDS } from '../../src/content/maps/generator.js';
import { BUNDLED_DESIGNS } from '../../src/content/units/bundled.js';
import { allHexes, terrainAt } from '../../src/rules/board/board.js';
import { FACINGS } from '../../src/rules/board/hex.js';
import { profilesOf } from '../../src/rules/equipment/profile.js';
import { nearestFoe } from '../../src/rules/field.js';
import { indicesOf } from '../../src/rules/lists.js';
import { boostedRun, boostersOf } from '../../src/rules/movement/boosters.js';
import { chargeRoute, jumpHexes } from '../../src/rules/movement/routes.js';
import { type Ceilings, type Move, meleeAttackSchema, STAY, type Step, twistSchema } from '../../src/rules/orders.js';
import { required } from '../../src/rules/result.js';
import type { Design } from '../../src/rules/units/design.js';
import { weaponsOf } from '../../src/rules/units/layout.js';
import { isOnAllFours, newMachine } from '../../src/rules/units/machine.js';
import { SIDES, type Side, type Unit } from '../../src/rules/units/unit.js';
import {
  type StandingOrder,
  standingOrderSchema,
  type TargetChoice,
  withdrawIfSchema,
} from '../../src/tactics/standingOrder.js';
import { randomMech, randomVehicle } from './randomDesigns.js';

const STEPS: Step[] = ['F', 'F', 'F', 'F', 'F', 'F', 'L', 'L', 'R', 'R', 'B', 'drop', 'up', 'down'];
const SIDESTEPS: Step[] = ['side left', 'side right', 'back left', 'back right'];

/** Makes up a battle and its orders, sensible and senseless, from a seed. */
export class Chaos {
  private readonly random: () => number;

  constructor(private readonly seed: string) {
    this.random = seedrandom(seed);
  }

  chance = (odds: number) => this.random() < odds;
  pick = <T>(items: readonly T[]) => required(items[Math.floor(this.random() * items.length)], 'choice');
  private maybe = <T>(odds: number, make: () => T) => (this.chance(odds) ? make() : undefined);
  private some = <T>(most: number, make: () => T) =>
    Array.from({ length: Math.floor(this.random() * (most + 1)) }, make);

  /** Small and crowded, so that units meet at once. */
  battle(): Battle {
    const rules = {
      enemyControl: this.pick(['computer', 'computer', 'gm'] as const),
      throughArmour: this.pick(['natural-12', 'location-2'] as const),
      disciplineModifier: this.pick(['score', 'roll'] as const),
      strictDiscipline: this.chance(0.5),
      quarter: this.chance(0.7),
    };
    let battle = newBattle({ name: this.seed, board: generateMap(this.pick(MAP_KINDS), this.seed, 10, 10), rules });
    for (let count = 0; count < 12; count++) battle = this.reinforce(battle, count % 2 ? 'enemy' : 'players');
    const hold = { kind: 'hold', side: this.pick(SIDES), at: 505, rounds: 3, held: 0, state: 'open' } as const;
    return { ...battle, objectives: [{ ...hold, decisive: this.chance(0.3) }] };
  }

  private design(kind: string): Design {
    if (kind === 'mech' && this.chance(0.5)) return randomMech(this);
    if (kind === 'vehicle' && this.chance(0.4)) return randomVehicle(this);
    return this.pick(BUNDLED_DESIGNS.filter((each) => each.kind === kind));
  }

  reinforce(battle: Battle, side: Side): Battle {
    const kind = this.pick(['mech', 'mech', 'mech', 'mech', 'vehicle', 'vehicle', 'vehicle', 'infantry', 'turret']);
    const design = this.design(kind);
    const star = side === 'players' ? 'pc' : 'boss';
    const role = kind === 'mech' ? this.pick([star, star, 'npc', 'mercenary'] as const) : 'npc';
    const recruit: Recruit = {
      machine: newMachine(design),
      side,
      at: this.maybe(0.7, () => this.pick(allHexes(battle.board))),
      facing: this.pick(FACINGS),
      robot: role === 'npc' && this.chance(0.2),
      modules: kind === 'mech' ? this.some(1, () => this.pick(['controller', 'jammer'] as const)) : [],
      commander: {
        role,
        group: (kind === 'vehicle' || kind === 'infantry') && this.chance(0.6) ? 'Auxiliaries' : null,
        lanceMode: this.pick(['specific', 'general'] as const),
        customTriggers: this.chance(0.3) ? ['boss falls', 'objective lost'] : [],
      },
    };
    const added = addUnit(battle, recruit);
    return added.ok ? added.value.battle : this.reinforce(battle, side);
  }

  /** Mostly the nearest foe, but any will do, the dead included. */
  private foe(battle: Battle, unit: Unit): Unit {
    const any = this.pick(battle.units.filter(({ side }) => side !== unit.side));
    return this.chance(0.6) ? (nearestFoe(battle, unit) ?? any) : any;
  }

  private move(battle: Battle, unit: Unit): Move {
    const foe = this.foe(battle, unit);
    if (this.chance(0.25))
      return chargeRoute(battle, unit, foe) ?? { kind: 'charge', target: foe.id, steps: ['F', 'F'] };
    const landings = jumpHexes(battle, unit);
    if (landings.length > 0 && this.chance(0.6)) {
      if (this.chance(0.5)) return { kind: 'death from above', target: foe.id };
      return { kind: 'jump', to: this.pick(landings), facing: this.pick(FACINGS) };
    }
    // Turning on the spot is a sure way to spend the MP that need a booster.
    const sprints = boostersOf(unit).length > 0 && this.chance(0.6);
    const steps = sprints
      ? Array.from({ length: boostedRun(unit) }, () => this.pick<Step>(['F', 'L', 'R']))
      : this.some(7, () => this.pick(isOnAllFours(unit) && this.chance(0.3) ? SIDESTEPS : STEPS));
    return {
      kind: 'ground',
      steps: [...this.only(unit.prone, 'stand'), ...steps, ...this.only(this.chance(0.1), 'exit')],
    };
  }
  private only = (when: boolean, step: Step) => (when ? [step] : []);

  private standing = (battle: Battle, unit: Unit): StandingOrder => ({
    order: this.pick(standingOrderSchema.shape.order.options),
    target: this.maybe(0.5, () => this.foe(battle, unit).id),
    at: this.maybe(0.2, () => this.pick(allHexes(battle.board))),
    melee: this.maybe(0.3, () => this.pick(['kick', 'push', 'charge', 'death from above'] as const)),
    flank: this.maybe(0.2, () => true),
    ...this.maybe(0.5, () => ({
      ...this.ceilings(),
      targets: this.maybe(0.4, () => this.choices(battle, unit)),
      weapons: this.maybe(0.2, () => weaponsOf(unit.design).flatMap(({ item }) => (this.chance(0.5) ? item : []))),
      alpha: this.maybe(0.2, () => true),
      from: this.maybe(0.3, () => this.foe(battle, unit).id),
      minRange: this.maybe(0.2, () => this.pick([1, 3, 7])),
      maxRange: this.maybe(0.2, () => this.pick([0, 3, 7])),
      outOfRange: this.maybe(0.1, () => true),
      terrain: this.maybe(0.2, () => this.pick(['hill', 'woods', 'cover'] as const)),
      spotFor: this.maybe(0.2, () => this.pick(battle.units).id),
      via: this.maybe(0.3, () => this.some(3, () => this.pick(allHexes(battle.board)))),
      run: this.maybe(0.2, () => false),
      noMelee: this.maybe(0.2, () => true),
      withdrawIf: this.maybe(0.3, () => withdrawIfSchema.element.options),
    })),
  });

  private ceilings = (): Ceilings => ({
    maxHeat: this.maybe(0.3, () => this.pick([0, 8, 20])),
    maxNumber: this.maybe(0.2, () => this.pick([7, 10])),
    maxAmmoNumber: this.maybe(0.2, () => this.pick([7, 10])),
    fireWithin: this.maybe(0.1, () => this.pick([2, 6])),
  });

  private choices = (battle: Battle, unit: Unit) =>
    this.some(3, () =>
      this.pick<TargetChoice>([
        this.foe(battle, unit).id,
        { rule: this.pick(['nearest', 'weakest', 'boss', 'jammer'] as const) },
        { rule: 'target of', friend: this.pick(battle.units).id },
        { rule: 'kind', kind: this.pick(['mech', 'tank', 'infantry'] as const) },
      ]),
    );

  fire(battle: Battle, unit: Unit): FireOrder {
    const buildings = allHexes(battle.board).filter((hex) => terrainAt(battle.board, hex).building);
    const volley = () => ({
      target: buildings.length > 0 && this.chance(0.2) ? this.pick(buildings) : this.foe(battle, unit).id,
      weapons: this.chance(0.3) ? null : indicesOf(weaponsOf(unit.design)).filter(() => this.chance(0.8)),
    });
    return {
      volleys: [volley(), ...this.some(1, volley)],
      loadings: weaponsOf(unit.design).flatMap(({ item }, weapon) => {
        const { munition, rate } = this.pick(profilesOf(item));
        return this.chance(0.4) ? { weapon, munition, rate } : [];
      }),
      backup: this.maybe(0.3, () => this.foe(battle, unit).id),
      twist: this.maybe(0.2, () => this.pick(twistSchema.options)),
      intent: this.maybe(0.2, () => this.standing(battle, unit)),
      ...this.maybe(0.2, this.ceilings),
      ...this.maybe(0.2, () => ({
        volleys: [],
        choice: { targets: this.choices(battle, unit), weapons: volley().weapons },
      })),
    };
  }

  /** For either side, and for the dead too. The rest is left to the computer. */
  orders(battle: Battle): Orders {
    const ordersFor = (unit: Unit): UnitOrders => ({
      move: this.maybe(0.7, () => this.move(battle, unit)),
      fire: this.maybe(0.7, () => this.fire(battle, unit)),
      melee: this.maybe(0.5, () => ({
        attack: this.pick(meleeAttackSchema.options),
        target: this.foe(battle, unit).id,
      })),
      ifAdjacent: this.maybe(0.2, () => ({ attack: this.pick(meleeAttackSchema.options) })),
      spot: this.maybe(0.15, () => this.foe(battle, unit).id),
      standing: this.maybe(0.2, () => this.standing(battle, unit)),
      stealth: this.maybe(0.3, () => this.chance(0.7)),
      eject: this.maybe(0.01, () => true),
      withdraw: this.maybe(0.02, () => true),
      say: this.maybe(0.05, () => 'On my way.'),
    });
    return Object.fromEntries(battle.units.filter(() => this.chance(0.55)).map((unit) => [unit.id, ordersFor(unit)]));
  }

  /** Every player's unit stands still and fires by hand, so that nothing moves before the shots. */
  standoff = (battle: Battle): Orders =>
    Object.fromEntries(
      combatantsOf(battle)
        .filter(({ side }) => side === 'players')
        .map((unit) => [
          unit.id,
          { move: STAY, fire: this.fire(battle, unit), spot: this.maybe(0.3, () => this.foe(battle, unit).id) },
        ]),
    );
}
