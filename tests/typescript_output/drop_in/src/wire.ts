import { BadType, DataType, type Wire } from "./types.js";

// enumbridge: begin tables
// enumbridge: end tables

export const describe = (type: DataType): string => configName(type);
