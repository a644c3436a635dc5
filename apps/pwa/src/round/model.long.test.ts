process.env.MODEL_SEEDS ??= '2-20';
await import('./model.test.ts');
