// Preloaded into the program under test: its clock starts at TEST_NOW.
const realNow = Date.now;
const offset = Date.parse(process.env.TEST_NOW) - realNow();
Date.now = () => realNow() + offset;
