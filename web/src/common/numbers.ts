/** Stands for "no cell" and "no entry". */
export const NONE = -1;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function rounded(value: number, decimals: number): string {
  return String(Number(value.toFixed(decimals)));
}
