// USB HID, as far as it is the same in a browser and in Node. Only Chessnut's boards use it.

/** A board has several interfaces, and the usage page tells which one carries the messages. */
export const hidBoards = { vendorId: 0x2d80, usagePage: 0xff00 } as const;

export function isHidBoard(vendorId: number, productId: number, usagePage: number | undefined): boolean {
  const family = productId >> 8;
  const isInterface = vendorId === hidBoards.vendorId && usagePage === hidBoards.usagePage;
  return isInterface && family >= 0x80 && family <= 0x86;
}

/** A report, with its id first, is a message's type, length and payload, and then filling. */
export function messageOfReport(report: Uint8Array): Uint8Array {
  return report.subarray(0, 2 + report[1]);
}
