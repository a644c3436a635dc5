// Written by `pnpm bench learn pack`: the length and checksum of each network's file.
export const networks: Record<string, [bytes: number, checksum: number]> = {
  'net-bagh-chal': [149631, 0x42e4a354],
};
