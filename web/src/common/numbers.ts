/** Stands for "no cell" and "no entry". */
export const NONE = -1;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function rounded(value: number, decimals: number): string {
  return String(Number(value.toFixed(decimals)));
}

/** Keeps this many significant `digits`, by the rule of `amount.rs`. */
export function roundedCost(cost: number, digits: number, exponentFrom: number): string {
  if (cost === 0) return "0";
  if (cost >= 1e-4 && cost < exponentFrom) {
    return rounded(cost, Math.max(2, digits - 1 - Math.floor(Math.log10(cost))));
  }
  return Number(cost.toPrecision(digits)).toExponential().replace("+", "");
}
