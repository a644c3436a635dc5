import { renderSVG } from 'uqr';

/** The address of a picture of the code. */
export const qrCode = (link: string, ecc: 'L' | 'M' = 'L'): string =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4, ecc }))}`;
