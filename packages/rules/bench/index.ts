import { runFresh } from '@fox-geese/testkit/bench';

for (const variant of ['classic', 'renard']) runFresh(new URL('playouts.ts', import.meta.url), variant);
for (const games of ['1000', '10000']) runFresh(new URL('records.ts', import.meta.url), games);
