import { z } from 'zod';

export const mechLocationSchema = z.enum(['HD', 'CT', 'RT', 'LT', 'RA', 'LA', 'RL', 'LL']);
export type MechLocation = z.infer<typeof mechLocationSchema>;
export const MECH_LOCATIONS = mechLocationSchema.options;

const OF_MECHS: ReadonlySet<string> = new Set(MECH_LOCATIONS);
export const isMechLocation = (location: string): location is MechLocation => OF_MECHS.has(location);

export const armourFaceSchema = z.enum([...MECH_LOCATIONS, 'CTR', 'RTR', 'LTR']);
export type ArmourFace = z.infer<typeof armourFaceSchema>;

export const vehicleLocationSchema = z.enum(['front', 'right', 'left', 'rear', 'turret', 'rotor']);
export type VehicleLocation = z.infer<typeof vehicleLocationSchema>;

/** `body` holds a vehicle's or turret's ammo, and a platoon's arms. */
export const locationSchema = z.enum([...MECH_LOCATIONS, ...vehicleLocationSchema.options, 'body']);
export type Location = z.infer<typeof locationSchema>;

export const LOCATION_NAMES: Record<Location | ArmourFace, string> = {
  HD: 'head',
  CT: 'centre torso',
  RT: 'right torso',
  LT: 'left torso',
  RA: 'right arm',
  LA: 'left arm',
  RL: 'right leg',
  LL: 'left leg',
  CTR: 'rear centre torso',
  RTR: 'rear right torso',
  LTR: 'rear left torso',
  front: 'front',
  right: 'right side',
  left: 'left side',
  rear: 'rear',
  turret: 'turret',
  rotor: 'rotor',
  body: 'body',
};

export const formSchema = z.enum(['biped', 'quad']);
export type Form = z.infer<typeof formSchema>;

interface Anatomy {
  arms: readonly MechLocation[];
  legs: readonly MechLocation[];
  /** Those that it kicks with, and the fewest that it can stand on. */
  kicks: readonly MechLocation[];
  standsOn: number;
  /** Its record sheet's own code and name, for a location that a biped's calls something else. */
  renames: Partial<Record<string, readonly [code: string, name: string]>>;
}

const ANATOMY: Record<Form, Anatomy> = {
  biped: { arms: ['RA', 'LA'], legs: ['RL', 'LL'], kicks: ['RL', 'LL'], standsOn: 1, renames: {} },
  // Its front legs are where a biped's arms are, and are hit as those would be.
  quad: {
    arms: [],
    legs: ['RA', 'LA', 'RL', 'LL'],
    kicks: ['RA', 'LA'],
    standsOn: 2,
    renames: {
      RA: ['FRL', 'front right leg'],
      LA: ['FLL', 'front left leg'],
      RL: ['RRL', 'rear right leg'],
      LL: ['RLL', 'rear left leg'],
    },
  },
};
const LIMBLESS: Anatomy = { arms: [], legs: [], kicks: [], standsOn: 0, renames: {} };

/** A design, or as much of one as says what shape it is. */
interface Shape {
  kind: string;
  form?: Form;
}

export const anatomyOf = ({ form }: Shape) => (form ? ANATOMY[form] : LIMBLESS);
export const armsOf = (design: Shape) => anatomyOf(design).arms;
export const legsOf = (design: Shape) => anatomyOf(design).legs;

export const locationCode = (design: Shape, location: Location | ArmourFace): string =>
  anatomyOf(design).renames[location]?.[0] ?? location;
export const locationName = (design: Shape, location: Location | ArmourFace): string =>
  anatomyOf(design).renames[location]?.[1] ?? LOCATION_NAMES[location];

export const slotCount = (design: Shape, location: MechLocation) =>
  location === 'HD' || isLeg(design, location) ? 6 : 12;

const among = (limbs: readonly Location[], location: Location) => limbs.includes(location);
export const isArm = (design: Shape, location: Location) => among(armsOf(design), location);
export const isLeg = (design: Shape, location: Location) => among(legsOf(design), location);

export const INWARD: Partial<Record<MechLocation, MechLocation>> = {
  RA: 'RT',
  RL: 'RT',
  LA: 'LT',
  LL: 'LT',
  RT: 'CT',
  LT: 'CT',
};
export const REAR_FACE: Partial<Record<MechLocation, ArmourFace>> = { CT: 'CTR', RT: 'RTR', LT: 'LTR' };
/** The limb that goes with a side torso. */
export const HANGS_FROM: Partial<Record<MechLocation, MechLocation>> = { RT: 'RA', LT: 'LA' };
