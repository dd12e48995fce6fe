import type { BattleEvent, EventOf } from '../../battle/state/events.js';

export interface ResolvedAttack {
  attack: EventOf<'attack'>;
  /** What its own damage took from its target, without any explosion or fall that followed. */
  dealt: number;
}

export function attacksIn(events: readonly BattleEvent[]): ResolvedAttack[] {
  const attacks: ResolvedAttack[] = [];
  let open: ResolvedAttack | undefined;
  let exploding = false;
  for (const event of events) {
    if (event.type === 'attack') {
      open = { attack: event, dealt: 0 };
      attacks.push(open);
      exploding = false;
    } else if (event.type === 'fell' || event.type === 'step') open = undefined;
    else if (event.type === 'explosion') exploding = true;
    else if (open && event.type === 'building-hit') open.dealt += event.points;
    else if (open && event.type === 'damage' && event.unit === open.attack.target) {
      // An explosion stays inside the armour, so a later hit on armour is the weapon's again.
      if (!exploding || event.structure < event.points) open.dealt += event.points;
    }
  }
  return attacks;
}
