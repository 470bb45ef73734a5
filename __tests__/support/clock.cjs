// Preloaded into the program under test: its calendar stands still at TEST_NOW.
Date.now = () => Date.parse(process.env.TEST_NOW);
