import { z } from 'zod';

export const skillSchema = z.enum(['green', 'regular', 'veteran']);
export type Skill = z.infer<typeof skillSchema>;

export const houseRulesSchema = z.object({
  throughArmour: z.enum(['natural-12', 'location-2']).default('natural-12'),
  disciplineModifier: z.enum(['score', 'roll']).default('score'),
  strictDiscipline: z.boolean().default(true),
  /** Off: nobody rolls Discipline or Morale. */
  commandRolls: z.boolean().default(true),
  enemyControl: z.enum(['computer', 'gm']).default('computer'),
  /** How well the computer plays the enemy. A BOSS is always a veteran. */
  enemySkill: skillSchema.default('regular'),
  /** Off: a broken unit with no way out Holds instead of surrendering. */
  quarter: z.boolean().default(true),
  roundLimit: z.int().min(1).nullable().default(null),
  /** Added to every weapon's target number, for night or weather. The label is users' text. */
  modifier: z
    .object({ label: z.string(), value: z.int().min(-6).max(6) })
    .nullable()
    .default(null),
});
export type HouseRules = z.infer<typeof houseRulesSchema>;
export const DEFAULT_RULES: HouseRules = houseRulesSchema.parse({});
