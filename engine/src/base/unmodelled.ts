/** Work that the cost model leaves out, in bytes passed. It only rises: a script pays for the rise during its commands. */
export const unmodelled = { bytes: 0 };
