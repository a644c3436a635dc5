// Written by `pnpm bench learn pack`: the length and checksum of each network's file.
export const networks: Record<string, [bytes: number, checksum: number]> = {
  'net-bagh-chal': [178294, 0x61de5210],
  'net-buffalo': [357726, 0x20c0d25e],
  'net-aadu-puli-attam': [81225, 0xd1811357],
  'net-adugo': [58225, 0x9cf8e04f],
  'net-asalto': [120195, 0x54c8435c],
  'net-two-foxes': [126324, 0x84b39050],
  'net-jeu-de-renard': [61292, 0xf6bf49e9],
  'net-catch-the-hare': [38864, 0xf7afd6be],
  'net-renard': [68120, 0xe168b7f5],
  'net-renard-orthogonal': [64703, 0x6c854167],
  'net-renard-diagonal-capture': [64469, 0x1fa24c7],
};
