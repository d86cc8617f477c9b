export const enum DataType {
  float32 = 1,
  /** @deprecated */
  int8 = 3,
  string = 8,
}

export type Wire = "f32" | "i8";

export const Options = { FAST: 1, QUIET: 2 } as const;

export interface Packed {
  code: number;
  bits: number;
}

export interface Input {
  kinds: DataType[];
}

export interface Request {
  kinds: Wire[];
  rank: number;
  signal: AbortSignal;
}

export class BadType extends Error {
  constructor(status: number, message: string) {
    super(`${status}: ${message}`);
  }
}

export const guess = (type: DataType): string => `guess ${type}`;

export const rankOf = (input: Input): number => input.kinds.length;
