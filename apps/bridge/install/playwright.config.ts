import base from '@fox-geese/testkit/playwright';

export default { ...base, testDir: '.', outputDir: '../test-results', projects: undefined, workers: 2 };
