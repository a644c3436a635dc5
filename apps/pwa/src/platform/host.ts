/** The bridge marks the page that it serves, so that on a static host the app need not ask. */
export const servedByBridge = document.querySelector('meta[name="fox-geese-bridge"]') !== null;

export const onThisMachine = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** The folder that the app was opened from. Its games belong to this address. */
export const here = (): string => new URL('.', location.href).href;
