/** No public authority vouches for these, so a site on the internet cannot pass for a computer that has one. */
export const privateRanges = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'];

const numberOf = (address: string): number =>
  address.split('.').reduce((number, part) => 256 * number + Number(part), 0);

export const isPrivate = (address = ''): boolean =>
  /^\d{1,3}(?:\.\d{1,3}){3}$/.test(address) &&
  privateRanges
    .map((range) => range.split('/'))
    .some(([first, bits]) => (numberOf(address) ^ numberOf(first)) >>> (32 - Number(bits)) === 0);
