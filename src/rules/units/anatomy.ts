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

export const formSchema = z.enum(['biped']);
export type Form = z.infer<typeof formSchema>;

interface Anatomy {
  arms: readonly MechLocation[];
  legs: readonly MechLocation[];
}

const ANATOMY: Record<Form, Anatomy> = {
  biped: { arms: ['RA', 'LA'], legs: ['RL', 'LL'] },
};
const LIMBLESS: Anatomy = { arms: [], legs: [] };

/** A design, or as much of one as says what shape it is. */
interface Shape {
  kind: string;
  form?: Form;
}

const anatomyOf = ({ form }: Shape) => (form ? ANATOMY[form] : LIMBLESS);
export const armsOf = (design: Shape) => anatomyOf(design).arms;
export const legsOf = (design: Shape) => anatomyOf(design).legs;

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
