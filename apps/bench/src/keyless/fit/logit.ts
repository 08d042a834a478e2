type Features = Record<string, number>;

/** One choice among alternatives that are described by the same features, or of none of them. */
export interface Trial {
  alternatives: { features: Features; right: boolean }[];
  weight: number;
}

/** A trial with a row of numbers for each alternative. */
interface Table {
  rows: Float64Array[];
  right: boolean[];
  weight: number;
}

/** How hard each weight is pulled towards the prior. */
const RIDGE = 0.3;
const PRIOR = 0.5;
const ROUNDS = 25;
/** An alternative this unlikely hardly bends the curve. */
const NEGLIGIBLE = 1e-3;

function dot(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let total = 0;
  for (let place = 0; place < first.length; place++) total += (first[place] ?? 0) * (second[place] ?? 0);
  return total;
}

function addScaled(into: Float64Array | undefined, row: Float64Array | undefined, factor: number): void {
  if (!into || !row || factor === 0) return;
  for (let place = 0; place < row.length; place++) into[place] = (into[place] ?? 0) + factor * (row[place] ?? 0);
}

/** Adds a trial's gradient, and the covariance of its features, which stands in for the curvature. */
function addTrial(
  { rows, right, weight }: Table,
  weights: Float64Array,
  slope: Float64Array,
  curve: Float64Array[],
): void {
  const odds = rows.map((row) => Math.exp(dot(row, weights)));
  const all = odds.reduce((sum, each) => sum + each, 1);
  const wanted = odds.reduce((sum, each, place) => sum + (right[place] ? each : 0), 0);
  const mean = new Float64Array(weights.length);
  for (const [at, row] of rows.entries()) {
    const chance = (odds[at] ?? 0) / all;
    if (right[at]) addScaled(slope, row, (weight * (odds[at] ?? 0)) / wanted);
    addScaled(mean, row, chance);
    if (chance > NEGLIGIBLE)
      for (const [place, each] of row.entries()) addScaled(curve[place], row, weight * chance * each);
  }
  addScaled(slope, mean, -weight);
  if (all > 1 + 10 * NEGLIGIBLE)
    for (const [place, each] of mean.entries()) addScaled(curve[place], mean, -weight * each);
}

/** Solves for Newton's step one weight at a time, keeping each but the bias at zero or above. */
function stepOf(weights: Float64Array, slope: Float64Array, curve: Float64Array[]): Float64Array {
  const step = new Float64Array(weights.length);
  for (let sweep = 0; sweep < 300; sweep++) {
    for (const [place, row] of curve.entries()) {
      const free = (step[place] ?? 0) + ((slope[place] ?? 0) - dot(row, step)) / (row[place] ?? 1);
      step[place] = place === 0 ? free : Math.max(free, -(weights[place] ?? 0));
    }
  }
  return step;
}

/** Fits a conditional logit from a first guess. No weight may turn against its feature. The first is the bias, and is hardly pulled. */
export function fitLogit(trials: Trial[], guess: Features): Features {
  const offered = trials.filter(({ alternatives }) => alternatives.length > 0);
  const names = Object.keys(offered[0]?.alternatives[0]?.features ?? {});
  const tables = offered.map(
    ({ alternatives, weight }): Table => ({
      rows: alternatives.map(({ features }) => Float64Array.from(Object.values(features))),
      right: alternatives.map(({ right }) => right),
      weight,
    }),
  );
  const weights = Float64Array.from(names, (name) => guess[name] ?? 0);
  const ridge = (place: number): number => (place === 0 ? 0.01 : RIDGE);
  for (let round = 0; round < ROUNDS; round++) {
    const slope = weights.map((weight, place) => ridge(place) * (PRIOR - weight));
    const curve = names.map((_, place) => weights.map((_, other) => (other === place ? ridge(place) + 0.5 : 0)));
    for (const table of tables) addTrial(table, weights, slope, curve);
    const step = stepOf(weights, slope, curve);
    const longest = Math.max(...step.map(Math.abs));
    addScaled(weights, step, Math.min(1, 1.5 / longest));
    if (longest < 0.03) break;
  }
  return Object.fromEntries(names.map((name, place) => [name, Number(weights[place]?.toFixed(2))]));
}
