// Written by `pnpm bench learn pack`: the length and checksum of each network's file.
export const networks: Record<string, [bytes: number, checksum: number]> = {};
