export interface Load {
  heat: number;
  gain: number;
}

const UNREACHED = Number.NEGATIVE_INFINITY;

// Scratch space, as the computer player asks thousands of times a round.
let gains = new Float64Array(64);
let taken = new Uint8Array(1024);

/**
 * The shots that gain most for a heat budget, less the price of the heat that they make.
 * Between equals, the cooler set wins.
 */
export function bestWithin<L extends Load>(
  loads: readonly L[],
  budget: number,
  priceOf: (heat: number) => number = () => 0,
): { fired: L[]; net: number } {
  let all = 0;
  for (const { heat } of loads) all += heat;
  const width = Math.max(0, Math.min(budget, all)) + 1;
  if (gains.length < width) gains = new Float64Array(width);
  if (taken.length < width * loads.length) taken = new Uint8Array(width * loads.length);
  gains.fill(UNREACHED, 0, width);
  taken.fill(0, 0, width * loads.length);
  gains[0] = 0;
  let hottest = 0;
  loads.forEach(({ heat, gain }, index) => {
    hottest = Math.min(width - 1, hottest + heat);
    for (let made = hottest; made >= heat; made--) {
      const added = (gains[made - heat] ?? UNREACHED) + gain;
      if (added <= (gains[made] ?? UNREACHED)) continue;
      gains[made] = added;
      taken[index * width + made] = 1;
    }
  });

  let best = 0;
  let net = gains[0] ?? 0;
  const base = priceOf(0);
  for (let made = 1; made < width; made++) {
    const gain = gains[made] ?? UNREACHED;
    const worth = gain > net ? gain - priceOf(made) + base : UNREACHED;
    if (worth <= net + 1e-9) continue;
    best = made;
    net = worth;
  }
  const fired: L[] = [];
  for (let index = loads.length - 1; index >= 0; index--) {
    const load = loads[index];
    if (!load || !taken[index * width + best]) continue;
    fired.unshift(load);
    best -= load.heat;
  }
  return { fired, net };
}
