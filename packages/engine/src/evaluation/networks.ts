// Written by `pnpm bench learn pack`: the length and checksum of each network's file.
export const networks: Record<string, [bytes: number, checksum: number]> = {
  'net-bagh-chal': [177067, 0xee02b915],
  'net-buffalo': [350443, 0xa369c463],
  'net-schapendief': [496819, 0x9d2e2d5d],
  'net-schapendief-plain': [248121, 0x8d015e5],
};
