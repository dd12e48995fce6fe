import fc from 'fast-check';

// Every property test draws the same cases each time, unless it names a seed of its own.
fc.configureGlobal({ seed: 3025 });
